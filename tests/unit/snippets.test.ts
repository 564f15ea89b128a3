import fc from 'fast-check';
import { expect, it } from 'vitest';
import { iframeSnippet, playLink, tagSnippet } from '../../src/embed/snippets.ts';
import { exampleIn } from '../pages/support/docs.ts';

const folder = 'https://example.org/game/';
const holding = (level) => ({ folder, attributes: {}, level });
const unescape = (value) => value.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code));
const levelIn = (link) => new URLSearchParams(new URL(link).hash.slice(1)).get('text');

it('writes a plain level where it can be read and edited, with no blank line for Markdown to break', () => {
  expect(tagSnippet({ folder, attributes: { sound: 'off' }, level: 'title: <b>&\n\n@<!X\n' })).toBe(
    [
      '<script src="https://example.org/game/maze-dig-game.js" defer></script>',
      '<style>maze-dig-game { display: block; height: min(640px, 90svh); }</style>',
      '<maze-dig-game sound="off">',
      '<script type="text/plain">',
      'title: <b>&\n@<!X',
      '</script>',
      '</maze-dig-game>',
    ].join('\n'),
  );
});

it('keeps attributes as text', () => {
  const embedding = { folder, attributes: { seed: '"><é&' } };
  expect(tagSnippet(embedding)).toContain('<maze-dig-game seed="&#34;&#62;&#60;&#233;&#38;">');
  expect(new URL(playLink(embedding)).searchParams.get('seed')).toBe('"><é&');
});

it('allows an iframe all that the game uses, as the docs do', () => {
  for (const iframe of [iframeSnippet({ folder, attributes: {} }), exampleIn('portals', '<iframe')])
    expect(iframe).toContain('allow="fullscreen; gamepad; clipboard-write; web-share"');
});

it('makes the iframe of a lazy game lazy too', () => {
  expect(iframeSnippet({ folder, attributes: { loading: 'lazy' } })).toContain(' loading="lazy"');
  expect(iframeSnippet({ folder, attributes: {} })).not.toContain('loading');
});

it('carries any title whole, in ASCII, and lets none end its element', () => {
  const piece = fc.constantFrom(
    '</SCRIPT>',
    '<script>',
    '<!--',
    '"',
    '&amp;',
    '%41',
    '+',
    '#',
    '*',
    'é',
    '迷',
    '💎',
    '\x1b',
    'a',
  );
  const carries = fc.property(fc.string({ unit: piece, maxLength: 4 }), (title) => {
    const level = `title: ${title}\n\n@*\\<X\n`;
    const [tag, iframe, link] = [tagSnippet, iframeSnippet, playLink].map((make) => make(holding(level)));
    expect(tag + iframe + link).toMatch(/^[\n -~]+$/);
    expect(link).not.toMatch(/[*_\s]/);
    expect(levelIn(link)).toBe(level);
    expect(levelIn(unescape(/src="([^"]*)"/.exec(iframe)[1]))).toBe(level);

    const inline = /text\/plain">\n(.*?)<\/script/is.exec(tag)?.[1];
    const url = /src="data:text\/plain,([^"]*)"/.exec(tag)?.[1];
    expect(inline ?? decodeURIComponent(unescape(url))).toBe(inline ? level.replace('\n\n', '\n') : level);
    expect(inline ?? '').not.toMatch(/<script|<!--/i);
  });
  fc.assert(carries, { seed: 1, numRuns: 300 });
});
