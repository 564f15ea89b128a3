// `npx tsx scripts/record-quest.ts` has the bot record the winning game that the tests play. Run it after tuning.
import { writeFileSync } from 'node:fs';
import { formatInputs } from '../src/core/inputs.ts';
import { levelText } from '../src/games/quest/generator/generate.ts';
import { questRules } from '../src/games/quest/rules/rules.ts';
import { playQuest, STYLES } from './bench/quest-bot/bot.ts';

const seed = 'lantern';
const difficulty = 'auto';
const start = questRules.start(levelText({ seed, level: 1, difficulty, options: [] }));
const { state, holds } = playQuest(start, STYLES.sensible);
if (state.status !== 'won') throw new Error(`The bot did not win on the seed "${seed}".`);
writeFileSync(
  'tests/fixtures/quest-game.json',
  `${JSON.stringify({ seed, difficulty, moves: formatInputs(holds) })}\n`,
);
