import { readFileSync } from 'node:fs';
import data from '@mdn/browser-compat-data' with { type: 'json' };
import { Linter } from 'eslint';
import ts from 'typescript-eslint';
import { expect, it } from 'vitest';
import { OLDEST } from '../../scripts/browsers.js';
import { browserSupport } from '../../scripts/lint/browser-support.js';

it('the lint names the browsers that lack a global, a static member or a method', () => {
  const code = `
    AbortSignal.any([]);
    URL.canParse('a');
    [1].toSorted();
    document.querySelector('canvas')?.checkVisibility();
    requestIdleCallback(() => document.body.focus());
    navigator.share();
    const own = { any: 1, toSorted: 2 };
    export const fine: OffscreenCanvas | number = own.any + own.toSorted;`;
  const options = { oldest: { safari: 15.4, samsunginternet_android: 24 }, optional: ['Navigator.share'] };
  const projectService = { allowDefaultProject: ['sample.ts'] };
  const config = {
    files: ['*.ts'],
    languageOptions: { parser: ts.parser, parserOptions: { projectService } },
    plugins: { browsers: { rules: { support: browserSupport } } },
    rules: { 'browsers/support': ['error', options] },
  };
  expect(new Linter().verify(code, config, 'sample.ts').map(({ message }) => message)).toEqual([
    'AbortSignal.any is not in Safari 15.4.',
    'URL.canParse is not in Safari 15.4, Samsung Browser 24.',
    'Array.toSorted is not in Safari 15.4.',
    'Element.checkVisibility is not in Safari 15.4.',
    'requestIdleCallback is not in Safari 15.4.',
  ]);
});

it('the features that the notice looks for came with exactly the oldest browsers', () => {
  const source = readFileSync('src/shell/old-browser.ts', 'utf8');
  const features = Array.from(
    source.matchAll(/'(\w+)' in (\w+)/g),
    ([, name, owner]) => data.api[owner][`${name}_static`],
  );
  const firstWithAll = (browser) =>
    Math.max(...features.map(({ __compat }) => Number([__compat.support[browser]].flat()[0].version_added)));
  expect(Object.fromEntries(Object.keys(OLDEST).map((name) => [name, firstWithAll(name)]))).toEqual(OLDEST);
});

it.each(['README.md', 'docs/embedding.md'])('%s states the versions that the lint checks', (file) => {
  const { chrome, firefox, safari, samsunginternet_android: samsung } = OLDEST;
  expect(readFileSync(file, 'utf8')).toContain(
    `Chrome or Edge ${chrome}, Firefox ${firefox}, Safari ${safari} or Samsung Internet ${samsung}`,
  );
});
