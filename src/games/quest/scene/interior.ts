import { noise } from '../../../stage/effects/noise.ts';
import { unlit, type Ambience } from '../../../stage/light.ts';
import { COLOURS } from '../../../stage/palette.ts';
import { TILE, type Painter } from '../../../stage/scene.ts';
import { eachCell, sideFrame, type SquareTest } from '../../../stage/tiles/squares.ts';
import { buildingOf, wareAt, waresOf } from '../rules/queries.ts';
import { DOOR_TICKS, type Room } from '../rules/state.ts';
import { pixelsOf, ROOM, TILES, VIEW, type Tile } from '../rules/tiles.ts';
import { bob, heroPlace, middleOf, type Moment } from './moment.ts';
import { DIGIT_PITCH, drawNumber } from './numbers.ts';
import { hasSprite } from './sheet.ts';
import { drawPatch, drawTexture, drawWall, drawWater } from './tiling.ts';

/** By difficulty. */
const LOOKS = ['shop', 'cellar', 'grotto', 'crypt'];
const DUNGEON = { grade: 0.3, brightness: 0.62, air: 'still', airColour: COLOURS.ink } as const;
/** By difficulty too. */
const AMBIENCES: readonly Ambience[] = [
  { ...DUNGEON, tone: COLOURS.amber, grade: 0.1, brightness: 0.8 },
  { ...DUNGEON, tone: COLOURS.blue },
  { ...DUNGEON, tone: COLOURS.teal },
  { ...DUNGEON, tone: COLOURS.violet },
];
const HERO_LAMP = { radius: 96, colour: COLOURS.sand, strength: 0.85, castsShadows: true };
const LITTER_SHARE = 0.09;
const GATE_OPEN = 5;
/** The bars come down behind the player in this time. */
const SLAM_TICKS = 14;
const TORCH_COLUMNS = [2, 7, 12, 17];
const HANGING_COLUMNS = [4, 5, 14, 15];

export function drawInterior(painter: Painter, moment: Moment, room: Room): void {
  const { state, beat } = moment;
  const { id, enemy, difficulty } = buildingOf(state)!;
  const look = LOOKS[difficulty]!;
  const litter = `litter-${enemy ?? 'none'}`;
  const is =
    (...tiles: Tile[]): SquareTest =>
    (x, y) =>
      tiles.includes(room.rows[y]?.[x] as Tile);
  const [isWall, isCounter] = [is(TILES.wall, TILES.door), is(TILES.counter)];

  drawTexture(painter, `floor-${look}`);
  drawPatch(painter, 'carpet', is(TILES.carpet));
  drawWater(painter, 'pool', is(TILES.water), beat);
  const inside = { x: TILE, y: TILE, width: VIEW.width - 2 * TILE, height: (ROOM.height - 2) * TILE };
  painter.fill({ ...inside, height: 4 }, COLOURS.ink, 0.35);
  painter.fill({ ...inside, y: TILE + 4, width: 3 }, COLOURS.ink, 0.35);
  room.rows.forEach((row, y) => {
    Array.from(row).forEach((tile, x) => {
      const [left, top] = [x * TILE, y * TILE];
      if (isWall(x, y)) drawWall(painter, look, isWall, x, y);
      else if (tile === TILES.floor && noise(x + id * ROOM.width, y) < LITTER_SHARE && hasSprite(litter))
        painter.sprite(litter, left + 3, top + 4, {
          frame: noise(y, x) * 3,
          flipX: x % 2 === 0,
          opacity: 0.7,
        });
      else if (tile === TILES.counter)
        painter.sprite('counter', left, top, { frame: sideFrame(isCounter, x, y) >> 2 });
      else if (tile === TILES.pillar) painter.sprite('shadow', left + 3, top + 13, { opacity: 0.4 });
    });
  });
  const isPillar = is(TILES.pillar);
  painter.lights?.add({ ...HERO_LAMP, ...middleOf(heroPlace(moment)) });
  painter.lights?.fallOn({
    ambience: AMBIENCES[difficulty]!,
    beat,
    origin: { x: 0, y: 0 },
    isWall: is(TILES.wall, TILES.pillar),
  });
  eachCell(painter.visible, (x, y) => {
    if (isPillar(x, y))
      painter.sprite(`prop-${look}`, x * TILE, y * TILE, { frame: Number(noise(x, y) < 0.4) });
  });
  drawFittings(painter, look, room, beat);
  drawGate(painter, room);
  if (look === 'shop') drawWares(painter, moment);
  // A room is slightly shorter than the view, so fill the gaps above and below it.
  const { x, y, width } = painter.visible;
  painter.fill({ x, y, width, height: -y }, COLOURS.ink);
  painter.fill({ x, y: ROOM.height * TILE, width, height: TILE }, COLOURS.ink);
}

function drawFittings(painter: Painter, look: string, { door }: Room, beat: number): void {
  const isCold = look === 'crypt';
  const isFree = (column: number) => door.y > 0 || door.x !== column;
  for (const column of TORCH_COLUMNS.filter(isFree)) {
    const radius = 50 + 2 * ((beat + column) % 2);
    painter.lights?.add({
      x: (column + 0.5) * TILE,
      y: 12,
      radius,
      colour: isCold ? COLOURS.cyan : COLOURS.amber,
      strength: 1.1,
    });
    painter.sprite('torchlight', column * TILE - 12, 2, { opacity: (isCold ? 0.06 : 0.12) * unlit(painter) });
    painter.sprite(isCold ? 'torch-cold' : 'torch', column * TILE + 4, 3, { frame: beat + column });
  }
  for (const column of HANGING_COLUMNS.filter(isFree)) {
    if (look === 'shop') painter.sprite('shelf', column * TILE, 4);
    else if (column % 2 === 0) painter.sprite('banner', column * TILE + 10, 3);
  }
}

function drawGate(painter: Painter, { door, stage, opened, ticks }: Room): void {
  const openness = stage === 'cleared' ? opened / DOOR_TICKS : Math.max(0, 1 - ticks / SLAM_TICKS);
  const { x, y } = pixelsOf(door);
  painter.sprite('gate', x, y, { frame: Math.round(openness * GATE_OPEN) });
}

function drawWares(painter: Painter, moment: Moment): void {
  const { state, beat } = moment;
  const wares = waresOf(state);
  const chosen = wareAt(state)?.item;
  const middle = pixelsOf(wares[wares.length >> 1]!.at);
  painter.sprite('keeper', middle.x + TILE * 1.5, middle.y - TILE + 1, { frame: beat >> 2 });
  painter.sprite('cat', middle.x - TILE * 1.5, middle.y - 2, { frame: beat >> 3 });
  painter.sprite('scales', middle.x + TILE * 4, middle.y - 4);
  for (const { item, price, at, soldOut } of wares) {
    const { x, y } = pixelsOf(at);
    if (soldOut) continue;
    const top = y - 9 - (item === chosen ? 2 + bob(moment) : 0);
    painter.sprite(item, x, top);
    if (item === chosen) painter.sprite('reach-hit', x, top);
    const digits = String(price);
    const width = (digits.length + 1) * DIGIT_PITCH + 4;
    const left = x + (TILE - width) / 2;
    painter.fill({ x: left, y: y + 7, width, height: 9 }, COLOURS.ink);
    painter.sprite('coin', left + 1, y + 8);
    drawNumber(
      painter,
      digits,
      { x: x + TILE / 2 + 3, y: y + 7 },
      price > state.player.gold ? 'red' : 'white',
    );
  }
}
