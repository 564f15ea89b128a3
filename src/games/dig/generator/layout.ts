import { clamp, type Rect } from '../../../core/geometry.ts';
import type { Rng } from '../../../core/rng.ts';
import { cellAt } from '../rules/board.ts';
import type { Recipe } from './recipes.ts';

/** A gap in the wall between two rooms. Cells are those of the whole board. */
export interface Door {
  readonly cell: number;
  /** The step from the door into the room `to`. */
  readonly inward: number;
  readonly from: Room;
  readonly to: Room;
}

export interface Room {
  readonly floor: number[];
  /** The door by which the player first comes in. The first room has none. */
  entrance?: Door;
  /** The door towards the exit, if the room is on the way there. */
  onward?: Door;
  /** Doors to dead ends. */
  readonly branches: Door[];
}

/** Rooms joined as a tree. */
export interface Layout {
  readonly rooms: readonly Room[];
  readonly last: Room;
  /** Other places where a door would fit. */
  readonly spareDoors: readonly Door[];
}

/** With its wall. */
const LEAST_SIDE = 4;

/** Divides the board into rooms of unlike shapes. Undefined if one of them can have no door. */
export function layOut(rng: Rng, recipe: Recipe): Layout | undefined {
  const stride = recipe.width + 2;
  const { rooms, roomAt } = divide(rng, recipe);
  const doors: Door[] = [];
  for (let cell = 0; cell < roomAt.length; cell++) {
    for (const inward of [1, -1, stride, -stride]) {
      const [from, to] = [roomAt[cell - inward], roomAt[cell + inward]];
      const along = stride + 1 - Math.abs(inward);
      if (from && to && from !== to && !roomAt[cell - along] && !roomAt[cell + along]) {
        doors.push({ cell, inward, from, to });
      }
    }
  }
  // A beginner looks for the start at the top left.
  const first = recipe.lesson ? roomAt.find((room) => room)! : rng.pick(rooms);
  return connect(rng, rooms, first, rng.shuffled(doors), stride);
}

function divide(rng: Rng, recipe: Recipe): { rooms: Room[]; roomAt: (Room | undefined)[] } {
  const { width, height } = recipe;
  const plots = cutUp(rng, recipe);
  // Reading the plots through two wobbles puts jogs in their straight walls.
  const [shiftX, shiftY] = [wobble(rng, height + 1), wobble(rng, width + 1)];
  const plotAt = (column: number, row: number) => {
    const [left, top] = [Math.min(column, width - 1), Math.min(row, height - 1)];
    const x = clamp(left + shiftX[top]!, 0, width - 1);
    const y = clamp(top + shiftY[left]!, 0, height - 1);
    return plots.findIndex((p) => x >= p.x && x < p.x + p.width && y >= p.y && y < p.y + p.height);
  };
  const rooms = plots.map((): Room => ({ floor: [], branches: [] }));
  const roomAt: (Room | undefined)[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const plot = plotAt(x, y);
      const neighbours = [plotAt(x + 1, y), plotAt(x, y + 1), plotAt(x + 1, y + 1)];
      if (neighbours.some((other) => other !== plot)) continue;
      const cell = cellAt({ stride: width + 2 }, x, y);
      roomAt[cell] = rooms[plot];
      rooms[plot]!.floor.push(cell);
    }
  }
  return { rooms, roomAt };
}

/** Splits the largest plot across its length, until there are enough. */
function cutUp(rng: Rng, { width, height, rooms }: Recipe): Rect[] {
  const plots: Rect[] = [{ x: 0, y: 0, width: width + 1, height: height + 1 }];
  while (plots.length < rooms) {
    const plot = plots.sort((a, b) => a.width * a.height - b.width * b.height).pop()!;
    const upright = plot.width * 100 > plot.height * rng.between(110, 170) || plot.height < 2 * LEAST_SIDE;
    const [start, side] = upright ? (['x', 'width'] as const) : (['y', 'height'] as const);
    const margin = Math.min(
      plot[side] >> 1,
      Math.max(LEAST_SIDE + Number(upright), Math.floor(plot[side] / 3)),
    );
    const cut = rng.between(margin, plot[side] - margin);
    plots.push({ ...plot, [side]: cut }, { ...plot, [start]: plot[start] + cut, [side]: plot[side] - cut });
  }
  return plots;
}

function wobble(rng: Rng, length: number): number[] {
  const shifts: number[] = [];
  for (let shift = rng.between(-1, 1); shifts.length < length; shift = shift ? 0 : rng.pick([-1, 1])) {
    for (let run = rng.between(3, 6); run > 0; run--) shifts.push(shift);
  }
  return shifts;
}

const LEAST_FLOOR = 6;

/** Grows a tree depth first, so that it winds, and puts the exit in its deepest room. */
function connect(rng: Rng, rooms: Room[], first: Room, doors: Door[], stride: number): Layout | undefined {
  const depths = new Map([[first, 0]]);
  let spareDoors = doors;
  let last = first;
  const trail = [first];
  for (let room = trail.at(-1); room; room = trail.at(-1)) {
    const door = spareDoors.find(({ from, to }) => from === room && !depths.has(to));
    if (!door) {
      trail.pop();
      continue;
    }
    spareDoors = spareDoors.filter(({ cell }) => !isNear(cell, door.cell, stride));
    room.branches.push(door);
    door.to.entrance = door;
    depths.set(door.to, depths.get(room)! + 1);
    if (depths.get(door.to)! > depths.get(last)!) last = door.to;
    trail.splice(rng.chance(75) ? trail.length : 0, 0, door.to);
  }
  if (depths.size < rooms.length || rooms.some(({ floor }) => floor.length < LEAST_FLOOR)) return undefined;
  for (let door = last.entrance; door; door = door.from.entrance) {
    door.from.onward = door;
    door.from.branches.splice(door.from.branches.indexOf(door), 1);
  }
  return { rooms, last, spareDoors };
}

/** Whether two cells are at most two squares apart, each way. */
export function isNear(a: number, b: number, stride: number): boolean {
  return (
    Math.abs((a % stride) - (b % stride)) <= 2 && Math.abs(a - (a % stride) - b + (b % stride)) <= 2 * stride
  );
}
