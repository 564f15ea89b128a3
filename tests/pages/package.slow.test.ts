import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { serveFolder } from '../../scripts/static-server.ts';
import { generate } from '../../src/games/dig/api.ts';
import { documentOf, expectPlayable, newTab, stateOf, tag } from './support/site.ts';

const scratch = mkdtempSync(join(tmpdir(), 'maze-dig-'));
afterAll(() => rmSync(scratch, { recursive: true }));

// npm passes its settings to scripts, and this checkout's must not reach another project's install.
// Nor must Vitest's NODE_ENV, which would build with Lit's development code.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV$|npm_(package|lifecycle|config_local))/.test(name),
  ),
);
const run = (command, cwd) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** A repository of the files as they are now, committed or not. */
function copyOfCheckout(name) {
  const folder = join(scratch, name);
  for (const file of run('git ls-files --cached --others --exclude-standard', '.').trim().split('\n')) {
    if (existsSync(file)) cpSync(file, join(folder, file));
  }
  run(
    'git init -q && git add . && git -c user.name=Test -c user.email=test@example.com commit -qm Copy',
    folder,
  );
  return folder;
}

/** Packs what is built already. The install from git shows that the package builds itself. */
function tarball() {
  const folder = copyOfCheckout('packed');
  cpSync('dist', join(folder, 'dist'), { recursive: true });
  run('npm pkg delete scripts.prepare', folder);
  return join(folder, run('npm pack --silent', folder).trim().split('\n').at(-1));
}

const APP = `import 'maze-dig-game';
import type { MazeDigGame, Snapshot } from 'maze-dig-game';
import { generate } from 'maze-dig-game/dig';

const game: MazeDigGame = document.createElement('maze-dig-game');
game.seed = 'packed';
game.difficulty = 'hard';
game.addEventListener('maze-dig-ready', ({ detail }) => {
  const snapshot: Snapshot = detail;
  document.title = String(snapshot.text === generate({ seed: 'packed', difficulty: 'hard' }).text);
});
document.addEventListener('maze-dig-error', ({ detail }) => console.error(detail.code));
document.body.append(game);
const { lives, mushrooms, healthPotions, agents, rows } = game.state;
export const ofModes: (number | undefined)[] = [lives, mushrooms?.length, healthPotions, agents?.length, rows?.length];
`;

describe.each([
  ['npm pack', tarball],
  ['a git URL', () => `git+${pathToFileURL(copyOfCheckout('cloned'))}`],
])('installed from %s', (name, source) => {
  const app = join(scratch, name.replaceAll(' ', '-'));

  beforeAll(() => {
    mkdirSync(app);
    writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
    writeFileSync(join(app, 'main.ts'), APP);
    run(`npm install --prefer-offline --no-audit "${source()}"`, app);
  }, 400_000);

  it('imports in Node', () => {
    const program = `import 'maze-dig-game'; import { generate } from 'maze-dig-game/dig'; console.log(generate({ seed: 1 }).solution)`;
    expect(run(`node --input-type=module -e "${program}"`, app).trim()).toBe(generate({ seed: 1 }).solution);
  });

  it('has types for the element and its events, and a manifest', () => {
    writeFileSync(
      join(app, 'wrong.ts'),
      APP.replace("= 'hard'", "= 'brutal'").replace('detail.code', 'detail.score'),
    );
    const entries = ['slide', 'classic', 'verify'].map((name) => `import 'maze-dig-game/${name}';`);
    const verified = `import type { Verified } from 'maze-dig-game/verify'; export let gold: Verified['gold'];`;
    writeFileSync(join(app, 'entries.ts'), [...entries, verified].join('\n'));
    const tsc = `node "${resolve('node_modules/typescript/bin/tsc')}" --noEmit --strict --module nodenext main.ts entries.ts wrong.ts`;
    let errors = '';
    try {
      run(tsc, app);
    } catch (error) {
      errors = error.stdout;
    }
    expect(errors.match(/^\S.*?\(\d+/gm)).toEqual(['wrong.ts(7', 'wrong.ts(12']);

    const manifest = JSON.parse(
      readFileSync(join(app, 'node_modules/maze-dig-game/dist/custom-elements.json'), 'utf8'),
    );
    const [{ tagName, attributes, members }] = manifest.modules[0].declarations;
    expect(tagName).toBe('maze-dig-game');
    const board = manifest.modules[0].declarations[1];
    expect([board.tagName, ...board.attributes.map(({ name }) => name)]).toEqual([
      'maze-dig-board',
      'src',
      'level',
      'moves',
      'start',
    ]);
    expect([...attributes, ...members].map(({ name }) => name)).toEqual(
      expect.arrayContaining(['move-limit', 'moveLimit', 'hint']),
    );
  });

  it('plays in a plain page', async () => {
    const script = '<script src="node_modules/maze-dig-game/dist/maze-dig-game.js"></script>';
    writeFileSync(join(app, 'plain.html'), documentOf(script + tag('seed="42"')));
    const page = await newTab();
    await page.goto(pathToFileURL(join(app, 'plain.html')).href);
    await expectPlayable(page);
    expect((await stateOf(page)).text).toBe(generate({ seed: 42 }).text);
  });

  it('plays in a Vite app', async () => {
    writeFileSync(join(app, 'index.html'), documentOf('<script type="module" src="./main.ts"></script>'));
    await build({ root: app, configFile: false, logLevel: 'error' });
    const server = await serveFolder(join(app, 'dist', 'assets'));
    onTestFinished(() => server.close());
    const page = await newTab();
    await page.goto(server.put('index.html', readFileSync(join(app, 'dist', 'index.html'))));
    await expectPlayable(page);
    expect(await page.title()).toBe('true');
  });
});
