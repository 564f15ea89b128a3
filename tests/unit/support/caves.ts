import { eachTick, parseInputs } from '../../../src/core/inputs.ts';
import { finish } from '../../../src/core/task.ts';
import { engine } from '../../../src/games/dodge/engine.ts';

export const { rules } = engine;

/** A dodge level of these lines. The miner runs a pixel a tick from 20, 100, after a count-in of 3 ticks. */
export const cave = (...lines: string[]) =>
  [
    'level number=1 bounce=0 countIn=3',
    'miner x=20 y=100 speed=64 lives=3',
    'door x=290 y=100 worth=200 hurry=1200',
    'reach danger=9 prize=13 bounce=13',
    'hit freeze=5 penalty=20',
    ...lines,
  ].join('\n');

export const generate = (seed, level, difficulty = 'auto', options = []) =>
  finish(engine.generator.generate({ seed, level, difficulty, options }));

/** Plays inputs from a state or a level's text. `states` has the state after each tick. */
export function run(from, inputs: string) {
  let state = typeof from === 'string' ? rules.start(from) : from;
  const [states, events] = [[], []];
  for (const input of eachTick(parseInputs(inputs))) {
    const step = rules.step(state, input);
    state = step.state;
    states.push(state);
    events.push(...step.events);
  }
  const { status, cause, score } = state;
  return { state, states, events, ...rules.report(state), status, cause, score };
}
