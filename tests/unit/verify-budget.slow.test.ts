// The edges of verify's budget, which take as much work to reach as it allows.
import { expect, it } from 'vitest';
import { playQuest, STYLES } from '../../scripts/bench/quest-bot/bot.ts';
import { eachTick, extendInputs, formatInputs } from '../../src/core/inputs.ts';
import { engine as dig } from '../../src/games/dig/engine.ts';
import { engine as dodge } from '../../src/games/dodge/engine.ts';
import { engine as quest } from '../../src/games/quest/engine.ts';
import { engine as slide } from '../../src/games/slide/engine.ts';
import { MOST_RUN_SLICES } from '../../src/replay/budget.ts';
import { encodeRecording } from '../../src/replay/code.ts';
import { verify } from '../../src/replay/verify.ts';
import * as heavy from './support/heavy-runs.ts';
import { textOf } from './support/quests.ts';
import { runOf } from './support/recordings.ts';

/** Walks into the first building of the busy quest, and stands there. */
function busyQuest(ticks) {
  const { holds } = playQuest(quest.rules.start(textOf()), STYLES.unarmed);
  const walk = [];
  let state = quest.rules.start(heavy.BUSY_QUEST);
  for (const input of eachTick(holds)) {
    if (state.room) break;
    state = quest.rules.step(state, input).state;
    extendInputs(walk, input);
  }
  return runOf([{ text: heavy.BUSY_QUEST, moves: `${formatInputs(walk)}.${ticks}` }], { mode: 'quest' });
}

it.each([
  ['a screen full of babies', () => heavy.babies(2000)],
  ['avalanches', () => heavy.avalanches(60)],
  ['endless slides', () => heavy.endlessSlides(200_000)],
  ['many wide levels', () => heavy.wideLakes(4000)],
  ['busy enemies', () => busyQuest(200_000)],
  ['too many levels', () => runOf(Array(5001).fill({ text: '@X', moves: 'R' }))],
  ['a level of blank lines', () => runOf([{ text: `${'\r'.repeat(400_000)}@X`, moves: 'R' }])],
])('the work of verify is refused for %s', async (_, run) => {
  await expect(verify(encodeRecording(run()), { expect: 'any' })).rejects.toMatchObject({
    name: 'ReplayError',
    code: 'too-large',
    message: expect.any(String),
  });
});

it.each(Object.entries({ dig, slide, dodge }))(
  'the work of verify allows 500 of the hardest levels of %s',
  (_, { generator }) => {
    const levels = [40, 41, 42];
    const slices = levels.flatMap((level) => [
      ...generator.generate({ seed: 'long', level, difficulty: 'hard', options: [] }),
    ]);
    expect((500 * slices.length) / levels.length).toBeLessThan(MOST_RUN_SLICES);
  },
);
