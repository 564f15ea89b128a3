// Each world's decoration. Anything that could be mistaken for a game piece is drawn only on rock.
import type { Point } from '../../../core/geometry.ts';
import { isNear } from '../../../stage/effects/effects.ts';
import { noise } from '../../../stage/effects/noise.ts';
import { unlit } from '../../../stage/light.ts';
import { COLOURS } from '../../../stage/palette.ts';
import { TILE, type Painter } from '../../../stage/scene.ts';
import { eachCell } from '../../../stage/tiles/squares.ts';
import type { TileBoard } from '../../../stage/tiles/tile-board.ts';
import { sheet } from './sheet.ts';

export interface Moment {
  readonly world: number;
  /** Shuffles the decoration, so that no two mazes have the same. */
  readonly level: number;
  /** The frame counter of idle animation, or 0 while that is off. */
  readonly beat: number;
}

/** The specks in each world's air: their colours, and how far they drift in a beat. */
const AIR: readonly { colours: readonly string[]; drift: Point }[] = [
  { colours: ['#9be564', '#fff6c9'], drift: { x: 1, y: 0.5 } },
  { colours: ['#e6b46a', '#c98c4c'], drift: { x: 0, y: 1 } },
  { colours: ['#5fe0f5', '#1f7f86'], drift: { x: 0, y: -1.5 } },
  { colours: ['#ffdc3d', '#ff7a52'], drift: { x: 1, y: -3 } },
  { colours: ['#ff8fc7', '#ffffff'], drift: { x: -0.5, y: 0.5 } },
  { colours: ['#9be564', '#1f7f86'], drift: { x: -0.5, y: -0.5 } },
];

/** The colour of each world's lamps. */
const LAMPS = [COLOURS.lime, COLOURS.amber, COLOURS.cyan, COLOURS.amber, COLOURS.pink, COLOURS.lime];
const LAMP_RADIUS = 46;

const SKY = '#2f8fe0';
const VISTA = { width: 96, height: 32 };
const DEPTHS_HEIGHT = 48;
/** Decoration is scattered per square plot of this size, so that its density is the same in any view. */
const PLOT = 4 * TILE;

const has = (name: string) => name in sheet.sprites;

/** A painter that takes a world's own version of a sprite, where it has one. */
export function inWorld(painter: Painter, world: number): Painter {
  return {
    visible: painter.visible,
    lights: painter.lights,
    sprite: (name, ...rest) => painter.sprite(has(`${name}-${world}`) ? `${name}-${world}` : name, ...rest),
    fill: (...area) => painter.fill(...area),
  };
}

/** Draws the decoration that goes behind the pieces. `painter` must come from `inWorld`. */
export function drawScenery(painter: Painter, board: TileBoard, moment: Moment): void {
  drawRockLife(painter, board, moment);
  if (moment.world === 2) drawShoring(painter, board);
  drawLight(painter, board, moment);
  drawDepths(painter, board.size.height + TILE / 2, moment);
}

/** Calls `draw` with the left edge of each copy of a picture that repeats across the view. */
function across({ visible }: Painter, draw: (x: number) => void): void {
  eachCell({ ...visible, y: 0, height: 1 }, (column) => draw(column * VISTA.width), VISTA.width);
}

/** Draws the view above the maze. */
export function drawVista(painter: Painter, { world, beat }: Moment): void {
  const { visible } = painter;
  const bottom = -TILE / 2;
  const top = bottom - VISTA.height;
  if (visible.y >= 0) return;
  if (world === 1) painter.fill({ ...visible, height: top - visible.y }, SKY);
  across(painter, (x) => {
    painter.sprite('vista', x, top);
    if (world === 1) painter.sprite('turf', x, bottom - 2);
    else painter.sprite('rim', x, top - 1, { flipX: true });
  });
  if (world === 2)
    painter.sprite('cart', visible.x - 22 + ((40 + beat * 5) % (visible.width + 120)), bottom - 20, {
      frame: beat,
    });
}

function drawDepths(painter: Painter, top: number, { world, beat }: Moment): void {
  if (!has(`depths-${world}`)) return;
  across(painter, (x) => {
    painter.sprite('depths', x, top, { frame: beat >> 1 });
    painter.sprite('rim', x, top + DEPTHS_HEIGHT - 5, { flipY: true });
    const { x: swum, back } = pace(beat + x, 30);
    if (world === 3) painter.sprite('fish', x + 2 * swum, top + 20, { frame: beat, flipX: back });
  });
}

/** A position that moves back and forth over `length` pixels, one pixel a beat. */
function pace(beat: number, length: number): { x: number; back: boolean } {
  const step = ((beat % (2 * length)) + 2 * length) % (2 * length);
  return { x: length - Math.abs(step - length), back: step >= length };
}

function isRockAll(board: TileBoard, left: number, top: number, width: number, height: number): boolean {
  for (let y = top; y < top + height; y++)
    for (let x = left; x < left + width; x++) if (board.at(x, y) !== 'rock') return false;
  return true;
}

/** Decorates the rock. Each plot may get a relic, a lamp over a passage, a crawler and two small inlays. */
function drawRockLife(painter: Painter, board: TileBoard, { world, level, beat }: Moment): void {
  const side = PLOT / TILE;
  const plot = (column: number, row: number) => {
    const luck = (salt: number) => noise(column + 31 * level, 97 * row + salt);
    const [left, top] = [column * side, row * side];
    const squares = Array.from({ length: side * side }, (_, index) => {
      // Seven shares no factor with sixteen, so this visits every square, in a scattered order.
      const place = (7 * index + Math.floor(luck(0) * 16)) % 16;
      return { x: left + (place % side), y: top + Math.floor(place / side) };
    });
    const taken = new Set<Point>();
    /** Claims the plot's first free, all-rock area of this size in squares that `suits`. Returns it in pixels. */
    const place = (width: number, height: number, suits: (square: Point) => boolean) => {
      const covered = ({ x, y }: Point) =>
        squares.filter(
          (other) => other.x >= x && other.x < x + width && other.y >= y && other.y < y + height,
        );
      const found = squares.find(
        (square) =>
          isRockAll(board, square.x, square.y, width, height) &&
          suits(square) &&
          covered(square).filter((other) => !taken.has(other)).length === width * height,
      );
      if (found) for (const square of covered(found)) taken.add(square);
      return found && { x: found.x * TILE, y: found.y * TILE };
    };
    const isDeep = (size: number) => (square: Point) =>
      isRockAll(board, square.x - 1, square.y - 1, size + 2, size + 2);
    const isCeiling = ({ x, y }: Point) =>
      board.at(x, y + 1) !== 'rock' && isRockAll(board, x - 1, y - 1, 3, 2);

    const relic = (column + 2 * row + level) % 3 === 0 && luck(1) < 0.6 && place(2, 2, isDeep(2));
    if (relic) painter.sprite('relic', relic.x, relic.y, { frame: beat >> 1 });
    const lamp = luck(2) < 0.55 && place(1, 1, isCeiling);
    if (lamp) {
      const flicker = (beat + column) % 3 ? 1 : 1.15;
      const middle = { x: lamp.x + TILE / 2, y: lamp.y + TILE / 2 };
      painter.lights?.add({
        ...middle,
        radius: LAMP_RADIUS,
        colour: LAMPS[world - 1]!,
        strength: 0.95 * flicker,
      });
      painter.sprite('light', lamp.x - TILE, lamp.y - TILE, { opacity: 0.14 * flicker * unlit(painter) });
      painter.sprite('lamp', lamp.x, lamp.y - 2, { frame: beat + column });
    }
    const crawler = luck(3) < 0.25 && place(2, 1, isDeep(1));
    if (crawler) {
      const { x, back } = pace(beat + 5 * column, TILE);
      painter.sprite('crawler', crawler.x + x, crawler.y + 3, { frame: beat, flipX: back });
    }
    for (const salt of [4, 5]) {
      const inlay = luck(salt) < 0.6 && place(1, 1, isDeep(1));
      if (inlay) painter.sprite('inlay', inlay.x, inlay.y, { frame: luck(salt + 2) * 60 });
    }
  };
  // A lamp just out of view still shines into it.
  const { x, y, width, height } = painter.visible;
  const reach = LAMP_RADIUS - TILE / 2;
  eachCell({ x: x - reach, y: y - reach, width: width + 2 * reach, height: height + 2 * reach }, plot, PLOT);
}

function drawShoring(painter: Painter, board: TileBoard): void {
  eachCell(painter.visible, (x, y) => {
    if (board.at(x, y) !== 'rock' || noise(x >> 2, y) > 0.6) return;
    // A thin wall stays bare, so that it still reads as rock.
    const isOpen = (right: number, down: number) =>
      board.at(x + right, y + down) !== 'rock' && board.at(x - right, y - down) === 'rock';
    if (isOpen(0, 1)) painter.sprite('beam', x * TILE, y * TILE + 10);
    else if (isOpen(1, 0)) painter.sprite('post', x * TILE + 11, y * TILE);
    else if (isOpen(-1, 0)) painter.sprite('post', x * TILE, y * TILE);
  });
}

/** Sunbeams and water reflections. They go behind the pieces, which must look the same in every world. */
function drawLight(painter: Painter, board: TileBoard, { world, level, beat }: Moment): void {
  for (const share of world === 1 ? [0.15, 0.6] : [])
    painter.sprite('sunbeam', share * board.size.width, -TILE / 2, { opacity: 0.09 * unlit(painter) });
  const ripple = (column: number, row: number) => {
    if (noise(column + level, row) < 0.3)
      painter.sprite('ripples', column * PLOT, row * PLOT, { frame: beat, opacity: 0.07 * unlit(painter) });
  };
  if (world === 3) eachCell(painter.visible, ripple, PLOT);
}

/** Draws in front of the pieces: drifting specks, and creatures that fly over the rock. */
export function drawAir(painter: Painter, board: TileBoard, { world, level, beat }: Moment): void {
  const { colours, drift } = AIR[world - 1]!;
  const wrap = (offset: number) => ((offset % PLOT) + PLOT) % PLOT;
  eachCell(
    painter.visible,
    (column, row) => {
      const luck = (salt: number) => noise(column + 17 * level, 89 * row + salt);
      const [left, top] = [column * PLOT, row * PLOT];
      // Specks that stood still would look like dirt on the screen.
      colours.forEach((colour, speck) => {
        const x = left + wrap(luck(speck) * PLOT + drift.x * beat);
        const y = top + wrap(luck(speck + 2) * PLOT + drift.y * beat);
        if (beat > 0 && luck(speck + 4) < 0.6) painter.fill({ x, y, width: 1, height: 1 }, colour, 0.8);
      });
      if (luck(6) > 0.3 || !isRockAll(board, left / TILE, top / TILE + 1, 4, 2)) return;
      const { x, back } = pace(beat + 7 * row, 16);
      const at = { x: left + 3 * x, y: top + TILE + 10 + 6 * Math.sin(beat / 2) };
      if (isNear(painter, at, TILE)) painter.sprite('flier', at.x, at.y, { frame: beat, flipX: back });
    },
    PLOT,
  );
}
