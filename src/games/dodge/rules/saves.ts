import * as v from 'valibot';
import { FIELD, FINE, type Level } from './level.ts';
import { progressOf, runnerAt } from './motion.ts';
import { culpritOf, isHit, type DodgeState } from './state.ts';

const whole = (most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.safeInteger(), v.minValue(0), v.maxValue(most));
const listOf = <Item extends v.GenericSchema>(item: Item, beside: readonly unknown[]) =>
  v.pipe(v.array(item), v.length(beside.length));

function schemaFor(level: Level) {
  const place = { x: whole(FIELD.width * FINE), y: whole(FIELD.height * FINE) };
  return v.object({
    status: v.picklist(['playing', 'won', 'dead']),
    score: whole(),
    lives: whole(),
    tick: whole(),
    frozen: whole(level.hit.freeze),
    miner: v.object(place),
    patrols: listOf(v.object({ ...place, heading: v.picklist([1, -1]) }), level.patrols),
    chasers: listOf(v.object(place), level.chasers),
    taken: listOf(v.boolean(), level.mushrooms),
  });
}

export function save({ status, score, lives, tick, frozen, miner, patrols, chasers, taken }: DodgeState) {
  return { status, score, lives, tick, frozen, miner, patrols, chasers, taken };
}

export function revive(level: Level, saved: unknown): DodgeState {
  const state = { ...v.parse(schemaFor(level), saved), level, cause: null };
  const onTrack = level.patrols.every((patrol, index) => {
    const runner = state.patrols[index]!;
    const { x, y } = runnerAt(patrol, progressOf(patrol, runner), runner.heading);
    return x === runner.x && y === runner.y;
  });
  const dead = state.status === 'dead';
  const culprit = culpritOf(state);
  if (!onTrack || dead !== (state.lives === 0) || (isHit(state) && !culprit)) {
    throw new RangeError('This saved game does not fit its level.');
  }
  return { ...state, cause: dead ? culprit!.kind : null };
}
