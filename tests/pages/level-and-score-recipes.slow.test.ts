// Follows the docs on level files, the command line and checking a score, in a project that has the package.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from 'vitest';
import { generate, GENERATOR_VERSION, replay } from '../../src/games/dig/api.ts';
import { encodeRecording } from '../../src/replay/code.ts';
import { verify } from '../../src/replay/verify.ts';
import { runOf } from '../unit/support/recordings.ts';
import { exampleIn } from './support/docs.ts';
import { win } from './support/levels.ts';
import { projectWithPackage } from './support/project.ts';
import { newTab, play, publish, ready, site, stateOf, visit } from './support/site.ts';

const PACK = exampleIn('levels', 'Mind your head');

const { scratch, installed, run } = projectWithPackage('.', []);
const save = (name, text, mode?) => writeFileSync(join(scratch, name), text, { mode });
const shell = (command) =>
  run(command, scratch, { ...process.env, PATH: scratch + delimiter + process.env.PATH });

function winOf(seed, difficulty) {
  const { text, solution } = generate({ seed, difficulty });
  return encodeRecording(
    runOf([{ text, moves: solution }], { seed, difficulty, generator: GENERATOR_VERSION }),
  );
}

beforeAll(() => {
  save('maze-dig', `#!/bin/sh\nexec node "${installed}/dist/lib/cli.js" "$@"`, 0o755);
  save('pack.txt', PACK);
  save('lake.toml', exampleIn('slide', 'First push'));
  save('code.txt', winOf('42', 'auto'));
});

async function open(body) {
  const page = await newTab();
  await page.goto(publish(body));
  await ready(page);
  return page;
}

describe('a level pack', () => {
  it('plays from src, and each par earns three stars', async () => {
    site.put('pack.txt', PACK);
    const page = await open(exampleIn('levels', 'src="pack.txt"'));
    await win(page, 'RRRR');
    await play(page, 'ULDD');
    expect(await stateOf(page)).toMatchObject({ level: 2, status: 'won', progress: [3, 3] });
  });

  it('can be a file of the book', async () => {
    const tag = exampleIn('workshop', 'src=');
    const [, path] = /src="(.*?)"/.exec(tag);
    site.put(basename(path), readFileSync(join(installed, 'dist', path)));
    const page = await visit(tag);
    expect(await stateOf(page)).toMatchObject({ status: 'playing', seed: null });
  });

  it('stops a build only if it is broken', async () => {
    const { scripts } = JSON.parse(exampleIn('command-line', 'prebuild'));
    save('package.json', JSON.stringify({ scripts: { ...scripts, build: 'echo built' } }));
    const good = await shell('npm run -s build');
    save('pack.txt', PACK.replace('@:*:X', '@:*#X'));
    const broken = await shell('npm run -s build');
    save('pack.txt', PACK);
    expect(good).toEqual({ failed: false, output: expect.stringContaining('built') });
    expect(broken).toEqual({ failed: true, output: expect.stringContaining('cannot be won') });
    expect(broken.output).not.toContain('built');
  });
});

it.each(['check pack.txt\npack', 'echo', 'maze-dig solve', 'maze-dig generate', 'maze-dig verify'])(
  'the command line prints what the docs show for %j',
  async (words) => {
    for (const step of exampleIn('command-line', words).split(/^\$ /m).slice(1)) {
      const [, command, shown] = /(.*)\n([^]*)/.exec(step);
      const { output } = await shell(command);
      // A slow machine reports its progress.
      expect(output.replace(/^\w.* level \d+ of \d+\n/gm, '')).toBe(shown);
    }
  },
);

it.each(['mazes', 'slide', 'classic'])('the program of %s.md prints what its comments say', async (name) => {
  const program = exampleIn(name, 'console.log');
  const shown = Array.from(program.matchAll(/^console\.log.*\/\/ (.*\n)/gm), ([, line]) => line).join('');
  save('program.mjs', program);
  expect(await shell('NO_COLOR=1 FORCE_COLOR=0 node program.mjs')).toEqual({ failed: false, output: shown });
});

it("the server gives the score of the page's run, and nothing for another game or a damaged code", async () => {
  const page = await open(exampleIn('replays', "fetch('/scores'"));
  await page.route('**/scores', (route) => route.fulfill());
  const { text, solution } = generate({ seed: 'spring-cup', difficulty: 'normal' });
  const [request] = await Promise.all([page.waitForRequest('**/scores'), play(page, solution)]);
  const codes = [request.postData(), winOf('spring-cup', 'easy'), request.postData().slice(0, -9), ''];
  const calls = `console.log(JSON.stringify(await Promise.all(${JSON.stringify(codes)}.map(scoreOf))));`;
  save('server.mjs', exampleIn('replays', 'scoreOf') + calls);
  const { output } = await shell('node server.mjs');
  expect(JSON.parse(output)).toEqual([replay(text, solution).score, null, null, null]);
});

it('a code that is made by hand in the documented format is a run', async () => {
  const code = `1-${deflateSync(exampleIn('replays', '["dig"')).toString('base64url')}`;
  expect(await verify(code, { expect: { text: '@:*X\n' } })).toMatchObject({ status: 'won', score: 1 });
});

it("dodge's inputs wait out the count-in, and then move the player", async () => {
  const page = await visit('<maze-dig-game mode="dodge" seed="42"></maze-dig-game>');
  const before = await stateOf(page);
  await page.evaluate(`{ const [game] = games(); ${exampleIn('real-time', 'game.play')} }`);
  const { ticks, player } = await stateOf(page);
  expect(ticks).toBe(114);
  expect(player.x).toBeGreaterThan(before.player.x + 30);
});
