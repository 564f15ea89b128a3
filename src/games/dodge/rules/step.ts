import { isSamePoint, type Point } from '../../../core/geometry.ts';
import type { Step } from '../../../core/rules.ts';
import { isWithin, moveChaser, moveMiner, movePatrols, toFine } from './motion.ts';
import {
  countOf,
  culpritOf,
  doorPoints,
  firstPlaces,
  ticksRun,
  type DodgeEvent,
  type DodgeState,
} from './state.ts';
import { parseLevel } from './text.ts';

/** `before` is the final state of the previous level, whose score and lives carry over. */
export function start(text: string, before?: DodgeState): DodgeState {
  const level = parseLevel(text);
  return {
    level,
    status: 'playing',
    cause: null,
    score: before?.score ?? 0,
    lives: before?.lives ?? level.miner.lives,
    taken: level.mushrooms.map(() => false),
    ...firstPlaces(level),
  };
}

const FOOTFALL_TICKS = 14;

export function step(before: DodgeState, input: number): Step<DodgeState, DodgeEvent> {
  if (before.status !== 'playing') return { state: before, events: [] };
  if (before.frozen > 1) return { state: { ...before, frozen: before.frozen - 1 }, events: [] };
  if (before.frozen === 1) {
    return { state: { ...before, ...firstPlaces(before.level) }, events: [{ type: 'restarted' }] };
  }

  // Patrols move during the count-in too, so that the player can study their timing.
  const state = { ...before, tick: before.tick + 1, patrols: movePatrols(before.level, before.patrols) };
  if (ticksRun(state) === 0) return { state, events: [{ type: 'released' }] };
  if (ticksRun(state) < 0) {
    const number = countOf(state);
    return { state, events: number === countOf(before) ? [] : [{ type: 'counted', number }] };
  }
  const events: DodgeEvent[] = [];
  return { state: judge(eat(run(state, input, events), events), events), events };
}

function run(state: DodgeState, input: number, events: DodgeEvent[]): DodgeState {
  const ticks = ticksRun(state);
  const miner = moveMiner(state.miner, input, state.level.miner.speed);
  if (ticks % FOOTFALL_TICKS === 0 && !isSamePoint(miner, state.miner)) events.push({ type: 'stepped' });
  const chasers = state.level.chasers.map((chaser, index) => {
    if (ticks === chaser.sleep + 1) events.push({ type: 'woke', kind: chaser.kind });
    return moveChaser(chaser, state.chasers[index]!, miner, ticks);
  });
  return { ...state, miner, chasers };
}

const reaches = ({ miner, level }: DodgeState, prize: Point) =>
  isWithin(miner, toFine(prize), level.reach.prize);

function eat(state: DodgeState, events: DodgeEvent[]): DodgeState {
  const { mushrooms } = state.level;
  const index = mushrooms.findIndex((mushroom, at) => !state.taken[at] && reaches(state, mushroom));
  if (index < 0) return state;
  const { kind, lives, points } = mushrooms[index]!;
  events.push({ type: 'ate', kind, lives, points });
  const taken = state.taken.with(index, true);
  return { ...state, taken, lives: state.lives + lives, score: state.score + points };
}

/** A tie between the door and a danger goes to the player. */
function judge(state: DodgeState, events: DodgeEvent[]): DodgeState {
  const { door, hit } = state.level;
  if (reaches(state, door)) {
    const points = doorPoints(state);
    events.push({ type: 'won', points });
    return { ...state, status: 'won', score: state.score + points };
  }
  const by = culpritOf(state)?.kind;
  if (!by) return state;
  const points = Math.min(state.score, hit.penalty);
  const hurt = { ...state, lives: state.lives - 1, score: state.score - points };
  const last = hurt.lives === 0;
  events.push({ type: 'hit', by, points, last });
  return last ? { ...hurt, status: 'dead', cause: by } : { ...hurt, frozen: hit.freeze };
}
