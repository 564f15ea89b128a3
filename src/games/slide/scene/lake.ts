// The setting: a lake on a pillar in a cavern of the mine, which spills over all its edges.
import { isNear } from '../../../stage/effects/effects.ts';
import { noise } from '../../../stage/effects/noise.ts';
import { COLOURS } from '../../../stage/palette.ts';
import { TILE, type Painter } from '../../../stage/scene.ts';
import { shifted } from '../../../stage/shifted.ts';
import { gloomOf, type Gloom } from '../../../stage/tiles/gloom.ts';
import { centreOf, eachCell } from '../../../stage/tiles/squares.ts';
import { drawTerrain } from '../../../stage/tiles/terrain.ts';
import { cellAt, GONE } from '../rules/board.ts';
import type { Level } from '../rules/level.ts';
import { portalName } from '../things.ts';
import { ahead, drawPlate, drawPointer } from './brushwork.ts';

/** The cavern extends at most this many squares above and to each side of the lake. */
const GAP = 3;
const RIPPLE_BEATS = 12;
const RIPPLE_FRAMES = 4;

export class Lake {
  readonly #gloom: Gloom;

  constructor(readonly level: Level) {
    this.#gloom = gloomOf(this.#isRock);
  }

  draw(painter: Painter, beat: number): void {
    const groundAt = (x: number, y: number) => (this.#isRock(x, y) ? 'rock' : 'open');
    drawTerrain(shifted(painter, -GAP * TILE, -GAP * TILE), groundAt, this.#gloom);
    const { level } = this;
    const isWater = (x: number, y: number) => cellAt(level, x, y) !== GONE;
    painter.fill(painter.visible, COLOURS.ink, 0.3);
    painter.fill({ x: 0, y: 0, width: level.width * TILE, height: level.height * TILE }, COLOURS.blue);
    eachCell(painter.visible, (x, y) => {
      const [left, top] = [x * TILE, y * TILE];
      if (isWater(x, y)) drawWater(painter, x, y, beat);
      else if (isWater(x, y - 1))
        painter.sprite('falls', left, top, { frame: beat + x * 3, flipX: x % 3 === 0 });
      else if (isWater(x, y + 1)) painter.sprite('far-spill', left, top + TILE - 5, { frame: beat + x });
      else if (isWater(x - 1, y)) painter.sprite('spill', left, top, { frame: beat + y });
      else if (isWater(x + 1, y))
        painter.sprite('spill', left + TILE - 6, top, { frame: beat + y, flipX: true });
    });
    this.#drawPortals(painter, beat);
  }

  #drawPortals(painter: Painter, beat: number): void {
    this.level.portals.forEach(({ ends, facing }, index) => {
      ends.forEach((end, side) => {
        const centre = centreOf(end);
        if (!isNear(painter, centre, TILE)) return;
        painter.sprite(index % 2 ? 'green-portal' : 'portal', end.x * TILE, end.y * TILE, { frame: beat });
        drawPlate(painter, portalName(index), centre.x, centre.y - 4, COLOURS.ink);
        const way = facing?.[side];
        if (way) drawPointer(painter, 'portal', ahead(centre, way, 10), way);
      });
    });
  }

  /** The cavern's ragged roof and sides; it has no floor. Coordinates are offset by `GAP`, to start from 0. */
  readonly #isRock = (x: number, y: number): boolean => {
    const ragged = (along: number, side: number) => Number(noise(along >> 1, side) < 0.5);
    return y < 1 + ragged(x, 1) || x < ragged(y, 2) || x >= this.level.width + 2 * GAP - ragged(y, 3);
  };
}

/** The squares are chequered, so that the eye can follow a row or count along it. */
function drawWater(painter: Painter, x: number, y: number, beat: number): void {
  const [left, top] = [x * TILE, y * TILE];
  painter.fill({ x: left, y: top, width: TILE, height: TILE }, COLOURS.ink, (x + y) % 2 ? 0.3 : 0.2);
  const frame = (beat + Math.floor(noise(x, y) * RIPPLE_BEATS * 2)) >> 1;
  if (frame % RIPPLE_BEATS >= RIPPLE_FRAMES) return;
  painter.sprite('ripple', left + Math.floor(noise(y, x) * 8), top + 2 + Math.floor(noise(x + 9, y) * 10), {
    frame,
    opacity: 0.55,
  });
}
