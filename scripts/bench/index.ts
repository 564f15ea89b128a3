// `npm run bench` runs every benchmark; `npm run bench -- page` runs those named.
import { cpus } from 'node:os';

const BENCHMARKS: Readonly<Record<string, () => Promise<boolean>>> = {
  mazes: async () => (await import('./mazes.ts')).benchMazes(),
  verify: async () => (await import('./verify.ts')).benchVerify(),
  slide: async () => (await import('./slide.ts')).benchSlide(),
  dodge: async () => (await import('./dodge.ts')).benchDodge(),
  quest: async () => (await import('./quest.ts')).benchQuest(),
  start: async () => (await import('./start.ts')).benchStart(),
  waits: async () => (await import('./waits/index.ts')).benchWaits(),
  page: async () => (await import('./page.ts')).benchPage(),
  figures: async () => (await import('./figures.ts')).benchFigures(),
  days: async () => (await import('./page.ts')).benchDays(),
};

const named = process.argv.slice(2);
const stranger = named.find((name) => !(name in BENCHMARKS));
if (stranger)
  throw new Error(`"${stranger}" is no benchmark; choose from ${Object.keys(BENCHMARKS).join(', ')}.`);

console.log(
  `Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model ?? 'an unknown processor'}`,
);
for (const [name, run] of Object.entries(BENCHMARKS)) {
  if (named.length > 0 && !named.includes(name)) continue;
  console.log();
  if (!(await run())) process.exitCode = 1;
}
console.log(process.exitCode ? '\nA target was missed.' : '\nEvery target is met.');
