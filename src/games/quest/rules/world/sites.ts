// Where the new map's buildings stand.
import type { Rect } from '../../../../core/geometry.ts';
import { Rng } from '../../../../core/rng.ts';
import type { QuestData } from '../data.ts';
import { pointsOf } from '../grid.ts';
import type { Building } from '../state.ts';
import { ROOM, TILES } from '../tiles.ts';
import { plansOf } from './rooms.ts';

export const LAND_HEIGHT = 20;
/** The columns at a view's left that are kept for the start, or for a river. */
export const BANK = 6;
/** Half of the largest allowed `leastGap`, so that buildings in neighbouring views can be placed independently. */
const MARGIN = 2;

/** The first building has a view to itself, and the others come in twos. */
const viewOf = (id: number) => (id + 1) >> 1;

export const hasRiver = (view: number): boolean => view > 0 && view % 2 === 0;

/** The number of tiles between two rectangles. */
export const clearance = (a: Rect, b: Rect): number =>
  Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);

export function placeBuildings(seed: string, data: QuestData): Building[] {
  const rng = new Rng(`${seed}/buildings`);
  const plans = plansOf(data);
  const sitesFor = (id: number): Rect[] => {
    const rows = data.buildings[plans[id]!.building]!;
    const size = { width: rows[0]!.length, height: rows.length };
    const view = viewOf(id);
    const left = view === 0 ? BANK + 3 : hasRiver(view) ? BANK : MARGIN;
    const width = ROOM.width - MARGIN - size.width - left + 1;
    const corners = pointsOf({
      x: view * ROOM.width + left,
      y: 2,
      width,
      height: LAND_HEIGHT - 5 - size.height,
    });
    return rng.shuffled(corners).map((corner) => ({ ...corner, ...size }));
  };
  // A pair always exists: even the largest two fit one above the other. The first is never right of the second.
  const pairFrom = (firsts: Rect[], seconds: Rect[]): Rect[] => {
    const partnerOf = (first: Rect) =>
      seconds.find((second) => second.x >= first.x && clearance(first, second) >= data.land.leastGap);
    const first = firsts.find(partnerOf)!;
    return [first, partnerOf(first)!];
  };
  const sites = sitesFor(0).slice(0, 1);
  for (let id = 1; id < plans.length; id += 2)
    sites.push(
      ...(id + 1 < plans.length ? pairFrom(sitesFor(id), sitesFor(id + 1)) : sitesFor(id).slice(0, 1)),
    );

  return plans.map(({ enemy, difficulty, building: pattern }, id) => {
    const site = sites[id]!;
    const rows = data.buildings[pattern]!;
    const door = { x: site.x + rows.at(-1)!.indexOf(TILES.door), y: site.y + site.height - 1 };
    const emblem = {
      x: door.x,
      y:
        site.y +
        Math.max(
          0,
          rows.findIndex((row) => row.includes(TILES.roof)),
        ),
    };
    return { ...site, id, enemy, difficulty, pattern, door, wayIn: 'U', emblem };
  });
}
