import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { publint } from 'publint';
import { compile } from 'svelte/compiler';
import { build } from 'vite';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { serveFolder } from '../../scripts/static-server.ts';
import { generate } from '../../src/games/dig/api.ts';
import { projectWithPackage } from './support/project.ts';
import { documentOf, expectPlayable, movesOf, newTab, stateOf } from './support/site.ts';

const { scratch, installed, tarball, run } = projectWithPackage('.', [
  'react',
  'react-dom',
  '@types/react',
  '@types/react-dom',
  'vue',
  'svelte',
]);
const tool = (name) => `"${resolve('node_modules/.bin', name)}"`;

describe('the tarball', () => {
  it('passes publint', async () => {
    const { messages } = await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer } });
    // It takes the scripts for CommonJS, since each chunk in them is a function with a parameter named `exports`.
    const isMistaken = ({ code, args }) =>
      code === 'FILE_INVALID_FORMAT' && /\/dist\/maze-dig-game[\w-]*\.js$/.test(args.actualFilePath);
    expect(messages.filter((message) => message.type !== 'suggestion' && !isMistaken(message))).toEqual([]);
  });

  it('has types that resolve, by @arethetypeswrong/cli', async () => {
    const { failed, output } = await run(
      `${tool('attw')} "${tarball}" --profile esm-only --no-definitely-typed`,
    );
    expect(failed, output).toBe(false);
  });

  it('holds every file that its docs link to or name', () => {
    const tracked = execSync('git ls-files', { encoding: 'utf8' }).trim().split('\n');
    // Other paths are examples, or what a command writes.
    const isOurs = (path) =>
      path.startsWith('dist/') ||
      tracked.some((file) => `/${file}/`.includes(`/${path.replace(/\/$/, '')}/`));
    const pages = readdirSync(installed, { recursive: true }).filter((name) => name.endsWith('.md'));
    const pointers = pages.flatMap((page) => {
      const prose = readFileSync(join(installed, page), 'utf8').replace(/^```[^]*?^```/gm, '');
      const links = prose.match(/(?<=\]\()(?!https?:)[^)#]+/g) ?? [];
      const paths = prose.match(/(?<=`)[\w.-]+(\/[\w.-]*)+(?=`)/g) ?? [];
      const targets = [...links.map((link) => join(dirname(page), link)), ...paths.filter(isOurs)];
      return targets.map((target) => ({ page, target }));
    });
    expect(pointers).toContainEqual({ page: 'README.md', target: join('docs', 'embedding.md') });
    expect(pointers).toContainEqual({ page: join('docs', 'editor.md'), target: 'dist/editor.html' });
    expect(pointers.filter(({ target }) => !existsSync(join(installed, target)))).toEqual([]);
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
    plugins: [
      vue({ template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith('maze-dig-') } } }),
    ],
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
    const withFigure = (attributes) =>
      source.replace('<output>', `<maze-dig-board ${attributes}></maze-dig-board><output>`);
    write(`Figure.${extension}`, withFigure('src="level.txt" moves="RR" start="1"'));
    write(`BadFigure.${extension}`, withFigure(extension === 'vue' ? ':moves="1"' : 'moves={1}'));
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
    expect(blamed.sort(), output).toEqual(
      ['BadEvent', 'BadFigure', 'BadValue'].map((file) => `${file}.${extension}`),
    );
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
