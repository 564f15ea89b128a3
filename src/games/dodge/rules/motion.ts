// How everything moves. Points here are in `FINE` steps, and every result is a whole number.
import { clamp, type Point } from '../../../core/geometry.ts';
import { INPUT } from '../../../core/inputs.ts';
import { COURSES, FIELD, FINE, type Chaser, type Level, type Patrol } from './level.ts';

/** The miner's middle keeps this many pixels from the rock. */
const EDGE = 8;
/** A patrol bounces only if it can go back by this many pixels. */
const ELBOW_ROOM = 4;

/** A patrol under way. */
export interface Runner extends Point {
  /** 1 on the way out, and -1 on the way back. */
  readonly heading: 1 | -1;
}

export const toFine = ({ x, y }: Point): Point => ({ x: x * FINE, y: y * FINE });
export const toPixels = ({ x, y }: Point): Point => ({ x: x / FINE, y: y / FINE });

export function isWithin(first: Point, second: Point, pixels: number): boolean {
  const across = first.x - second.x;
  const down = first.y - second.y;
  return across * across + down * down < pixels * pixels * FINE * FINE;
}

/** The speed along each axis on a diagonal. 45/64 is just under 1/√2. */
const slanted = (speed: number) => (speed * 45) >> 6;

export function moveMiner({ x, y }: Point, input: number, speed: number): Point {
  const across = (input & INPUT.R ? 1 : 0) - (input & INPUT.L ? 1 : 0);
  const down = (input & INPUT.D ? 1 : 0) - (input & INPUT.U ? 1 : 0);
  const stride = across && down ? slanted(speed) : speed;
  return {
    x: clamp(x + across * stride, EDGE * FINE, (FIELD.width - EDGE) * FINE),
    y: clamp(y + down * stride, EDGE * FINE, (FIELD.height - EDGE) * FINE),
  };
}

/** `ticks` have passed since the count-in. */
export function moveChaser({ speed, sleep }: Chaser, from: Point, miner: Point, ticks: number): Point {
  if (ticks <= sleep) return from;
  const across = miner.x - from.x;
  const down = miner.y - from.y;
  const long = Math.max(Math.abs(across), Math.abs(down));
  const short = Math.min(Math.abs(across), Math.abs(down));
  // Approximates the distance without a square root. It never underestimates, so a chaser never exceeds its speed.
  const distance = Math.max(speed, long + Math.ceil((short * 27) / 64));
  return {
    x: from.x + Math.trunc((across * speed) / distance),
    y: from.y + Math.trunc((down * speed) / distance),
  };
}

/** How far along its track a patrol is. */
export function progressOf(patrol: Patrol, { x, y }: Point): number {
  return COURSES[patrol.kind].x ? x - patrol.x * FINE : y - patrol.y * FINE;
}

/** The patrol at a given distance along its track. Overshooting an end reflects it and reverses its heading. */
export function runnerAt(patrol: Patrol, progress: number, heading: 1 | -1): Runner {
  const end = patrol.range * FINE;
  if (progress > end) return runnerAt(patrol, 2 * end - progress, -1);
  if (progress < 0) return runnerAt(patrol, -progress, 1);
  const course = COURSES[patrol.kind];
  return { x: patrol.x * FINE + course.x * progress, y: patrol.y * FINE + course.y * progress, heading };
}

export function firstRunners({ patrols }: Level): Runner[] {
  return patrols.map((patrol) => runnerAt(patrol, Math.floor((patrol.range * FINE * patrol.phase) / 50), 1));
}

/** The patrols one tick later. They take no notice of the miner. */
export function movePatrols(level: Level, runners: readonly Runner[]): Runner[] {
  const obstacles = level.bounce
    ? level.spikes.map(toFine).concat(runners.map(({ x, y }) => ({ x, y })))
    : [];
  const touch = level.reach.bounce * FINE;
  const near = touch + ELBOW_ROOM * FINE;
  return level.patrols.map((patrol, index) => {
    const runner = runners[index]!;
    const course = COURSES[patrol.kind];
    const stride = course.x && course.y ? slanted(patrol.speed) : patrol.speed;
    const progress = progressOf(patrol, runner);
    let { heading } = runner;
    let [blockedAhead, blockedBehind] = [false, false];
    const { x, y } = runner;
    // This loop is most of a tick's work, so it measures each distance only once.
    for (const other of obstacles) {
      const across = other.x - x;
      const down = other.y - y;
      const squared = across * across + down * down;
      if (squared >= near * near) continue;
      const lead = (across * course.x + down * course.y) * heading;
      blockedAhead ||= lead > 0 && squared < touch * touch;
      blockedBehind ||= lead < 0;
    }
    const retreat = progress - heading * ELBOW_ROOM * FINE;
    // With no room to go back it passes through, since turning would make it jitter and waiting could deadlock.
    const hasRoom = !blockedBehind && retreat >= 0 && retreat <= patrol.range * FINE;
    if (blockedAhead && hasRoom) heading = heading > 0 ? -1 : 1;
    return runnerAt(patrol, progress + heading * stride, heading);
  });
}
