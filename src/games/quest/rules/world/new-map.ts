import type { QuestData } from '../data.ts';
import type { Pickup, World } from '../state.ts';
import { pixelsOf, ROOM, TILES } from '../tiles.ts';
import { BANK, LAND_HEIGHT, placeBuildings } from './sites.ts';
import { makeView, roadRow, type View } from './view.ts';

const VIEWS_KEPT = 8;

export function makeNewMap(seed: string, data: QuestData): World {
  const buildings = placeBuildings(seed, data);
  // A small cache is enough: a view depends only on the seed and its index, so it regenerates the same.
  const kept: { index: number; view: View }[] = [];
  const viewAt = (index: number): View => {
    const slot = index % VIEWS_KEPT;
    if (kept[slot]?.index !== index) kept[slot] = { index, view: makeView(seed, index, data, buildings) };
    return kept[slot].view;
  };

  const y = roadRow(seed, 0);
  const weapon: Pickup = { id: 0, item: data.player.weapon, amount: 1, ...pixelsOf({ x: BANK, y }) };
  const purses = Array.from({ length: data.land.purses }, (_, index): Pickup => {
    const { nook } = viewAt(index);
    const place = pixelsOf({ x: index * ROOM.width + nook.x, y: nook.y });
    return { id: index + 1, item: 'gold', amount: data.land.purse, ...place };
  });
  return {
    map: 'new',
    width: Infinity,
    height: LAND_HEIGHT,
    buildings,
    start: { x: 3, y },
    pickups: [weapon, ...purses],
    tileAt: (column, row) =>
      column < 0 || row < 0 || row >= LAND_HEIGHT
        ? TILES.tree
        : viewAt(Math.floor(column / ROOM.width)).tiles[row * ROOM.width + (column % ROOM.width)]!,
  };
}
