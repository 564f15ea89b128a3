import { exec } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { publint } from 'publint';
import { compile } from 'svelte/compiler';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { serveFolder } from '../../scripts/static-server.ts';
import { generate } from '../../src/games/dig/api.ts';
import { documentOf, expectPlayable, movesOf, newTab, stateOf } from './support/site.ts';

const scratch = mkdtempSync(join(tmpdir(), 'maze-dig-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const installed = join(scratch, 'node_modules/maze-dig-game');
const { dependencies, files, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const tarball = join(scratch, `maze-dig-game-${version}.tgz`);

const run = (command, cwd = scratch) =>
  new Promise<{ failed: boolean; output: string }>((done) =>
    exec(command, { cwd }, (error, stdout, stderr) => done({ failed: !!error, output: stdout + stderr })),
  );
const tool = (name) => `"${resolve('node_modules/.bin', name)}"`;

// The tarball is unpacked beside links to this checkout's packages, which is far quicker than an install.
beforeAll(async () => {
  const source = join(scratch, 'source');
  for (const name of [...files, 'package.json', 'README.md', 'LICENSE'])
    cpSync(name, join(source, name), { recursive: true });
  mkdirSync(installed, { recursive: true });
  const pack = `npm pkg delete scripts.prepare && npm pack --pack-destination ..`;
  const unpack = `tar -xzf "${tarball}" --strip-components=1 -C "${installed}"`;
  expect(await run(`${pack} && ${unpack}`, source)).toMatchObject({ failed: false });
  const frameworks = ['react', 'react-dom', '@types/react', '@types/react-dom', 'vue', 'svelte'];
  for (const name of [...Object.keys(dependencies), ...frameworks]) {
    const link = join(scratch, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link, 'junction');
  }
});

describe('the tarball', () => {
  it('passes publint', async () => {
    const { messages } = await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer } });
    // It takes the script's other files for CommonJS, since each is a function with a parameter named `exports`.
    const isMistaken = ({ code, args }) =>
      code === 'FILE_INVALID_FORMAT' && /\/dist\/maze-dig-game-[\w-]+\.js$/.test(args.actualFilePath);
    expect(messages.filter((message) => message.type !== 'suggestion' && !isMistaken(message))).toEqual([]);
  });

  it('has types that resolve, by @arethetypeswrong/cli', async () => {
    const { failed, output } = await run(
      `${tool('attw')} "${tarball}" --profile esm-only --no-definitely-typed`,
    );
    expect(failed, output).toBe(false);
  });

  it('holds every file that its README links to', () => {
    const links = readFileSync(join(installed, 'README.md'), 'utf8').match(/(?<=\]\()(?!https?:)[^)#]+/g);
    expect(links).toContain('docs/embedding.md');
    expect(links.filter((link) => !existsSync(join(installed, link)))).toEqual([]);
  });
});

/** The apps are the examples in the docs. */
const exampleIn = (language) =>
  new RegExp(`\`\`\`${language}\n([^]+?)\`\`\``).exec(readFileSync('docs/frameworks.md', 'utf8'))[1];

const svelte = {
  name: 'svelte',
  transform: (code, filename) => (filename.endsWith('.svelte') ? compile(code, { filename }).js : undefined),
};

describe.each([
  {
    name: 'React',
    extension: 'tsx',
    main: `import { createElement } from 'react'; import { createRoot } from 'react-dom/client';
      createRoot(document.querySelector('main')).render(createElement(App));`,
    check: `${tool('tsc')}`,
    plugins: [],
  },
  {
    name: 'Vue',
    extension: 'vue',
    main: `import { createApp } from 'vue'; createApp(App).mount('main');`,
    check: `${tool('vue-tsc')}`,
    plugins: [vue({ template: { compilerOptions: { isCustomElement: (tag) => tag === 'maze-dig-game' } } })],
  },
  {
    name: 'Svelte',
    extension: 'svelte',
    main: `import { mount } from 'svelte'; mount(App, { target: document.querySelector('main') });`,
    check: `${tool('svelte-check')} --output machine --tsconfig tsconfig.json`,
    plugins: [svelte],
  },
])('a $name app', ({ name, extension, main, check, plugins }) => {
  const app = join(scratch, name);
  const write = (file, text) => writeFileSync(join(app, file), text);
  const source = exampleIn(extension);

  beforeAll(() => {
    mkdirSync(app);
    write('package.json', '{ "type": "module" }');
    write(`App.${extension}`, source);
  });

  it('type-checks, unless a value or the use of an event is wrong', async () => {
    write(`BadValue.${extension}`, source.replace('"hard"', '"brutal"'));
    write(`BadEvent.${extension}`, source.replace('detail.moves', 'detail.code'));
    const compilerOptions = {
      strict: true,
      noEmit: true,
      module: 'esnext',
      moduleResolution: 'bundler',
      target: 'es2022',
      jsx: 'react-jsx',
    };
    const vueCompilerOptions = { strictTemplates: true };
    write(
      'tsconfig.json',
      JSON.stringify({ compilerOptions, vueCompilerOptions, include: [`*.${extension}`] }),
    );
    const { output } = await run(check, app);
    const blamed = [...output.matchAll(/^(\S+)\(\d+,\d+\): error|ERROR "(.+?)"/gm)].map(([, a, b]) => a ?? b);
    expect(blamed.sort(), output).toEqual([`BadEvent.${extension}`, `BadValue.${extension}`]);
  });

  it('plays, hears events, and switches the sound with a boolean', async () => {
    write('main.js', `import App from './App.${extension}'; ${main}`);
    write('index.html', documentOf('<main></main><script type="module" src="./main.js"></script>'));
    await build({ root: app, configFile: false, logLevel: 'error', plugins, build: { minify: false } });
    const server = await serveFolder(join(app, 'dist', 'assets'));
    onTestFinished(() => server.close());
    const page = await newTab();
    await page.goto(server.put('index.html', readFileSync(join(app, 'dist', 'index.html'))));
    await expectPlayable(page);
    expect((await stateOf(page)).text).toBe(generate({ seed: 42, difficulty: 'hard' }).text);
    await expect.poll(() => page.textContent('output')).toBe(String(await movesOf(page)));

    const sound = () => page.evaluate(() => games()[0].sound);
    expect(await sound()).toBe('off');
    await page.check('main > input');
    await expect.poll(sound).toBe('on');
    await page.click('main > button');
    await expect.poll(() => movesOf(page)).toBe(0);
  });
});
