// Small recordings that cost much work.
import { lake } from './lakes.ts';
import { textOf } from './quests.ts';
import { dodgeRun, runOf } from './recordings.ts';

const NURSERY = [
  `@#${'S'.repeat(38)}`,
  `##${'S'.repeat(38)}`,
  ...Array(14).fill('S'.repeat(40)),
  'Babies',
].join('\n');

/** A classic screen full of babies, with the player walled in. */
export const babies = (waits: number) =>
  runOf([{ text: NURSERY, moves: 'W'.repeat(waits) }], { mode: 'classic' });

/** One step beside the first boulder brings down thousands, and the next reaches the exit. */
const AVALANCHE = [...Array(64).fill(`#${'O'.repeat(127)}`), '@', '.', 'X', ...Array(61).fill('#')].join(
  '\n',
);
export const avalanches = (count: number) => runOf(Array(count).fill({ text: AVALANCHE, moves: 'DD' }));

/** Blocks bounce round a ring of portals, so a slide runs far before it proves endless. */
const RING = lake(`o@${'B.BB..B...'.repeat(6)}.o X${'.'.repeat(63)}`, {
  '@': 'agents = 1\nbounce = 7',
  B: 'bounce = 5',
});
export const endlessSlides = (count: number) =>
  runOf([{ text: RING, moves: 'R'.repeat(count) }], { mode: 'slide' });

/** Levels of few characters and many squares. */
export const wideLakes = (count: number) =>
  runOf(Array(count).fill({ text: lake('@X').replace('[2, 1]', '[64, 64]'), moves: 'r' }), { mode: 'slide' });

export const FULL_LAKE = lake([`@X${'r'.repeat(62)}`, ...Array(63).fill('r'.repeat(64))].join(' '));

/** A board that is nearly all portals, each of which leads into the next. */
export function portalMaze() {
  const at = (cell: number) => `[${cell % 64}, ${1 + Math.floor(cell / 64)}]`;
  const portals = Array.from(
    { length: 2016 },
    (_, pair) => `[[portal]]\nends = [${at(pair)}, ${at(2016 + ((pair * 5 + 1) % 2016))}]\n`,
  );
  const text = [lake('@X').replace('[2, 1]', '[64, 64]'), ...portals].join('\n');
  return runOf([{ text, moves: 'r' }], { mode: 'slide' });
}

/** As many patrols as a level can have, all bouncing off each other. */
export function crowdedCave(ticks: number) {
  const run = dodgeRun(['bounce']);
  const head = run.levels[0].text.split('\n').slice(0, 5).join('\n');
  const text = `${head}\n${'spider x=200 y=10 range=100 speed=20 phase=5\n'.repeat(75)}`;
  return { ...run, levels: [{ text, moves: `.${ticks}` }] };
}

/** A quest whose harmless enemies try as much as they can before each step. */
export const BUSY_QUEST = textOf({}, (data) => {
  const pattern = Array(30).fill([8, 8]);
  data.attacks.miss = { type: 'strike', damage: 0, windUpTicks: 20, restTicks: 1, cooldownTicks: 1, pattern };
  for (const encounter of data.encounters) encounter.count = 8;
  for (const enemy of Object.values(data.enemies)) {
    enemy.attacks = Array(4).fill('miss');
    enemy.behaviours = Array(6).fill({ type: 'blink', within: 20, distance: 20, cooldownTicks: 1 });
  }
});
