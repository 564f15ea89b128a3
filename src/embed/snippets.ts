import type { Attribute } from '../shell/attributes.ts';

/** What is needed to build a link or an embed snippet for a game. */
export interface Embedding {
  /** The URL of the folder that holds the built files, ending in a slash. */
  readonly folder: string;
  readonly attributes: Readonly<Partial<Record<Attribute | 'lang', string>>>;
  /** A level file to carry along. */
  readonly level?: string;
}

function escapeAttribute(value: string): string {
  return value.replace(/[&"<>]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)!};`);
}

function formatAttributes(attributes: Readonly<Record<string, string>>): string {
  return Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escapeAttribute(value)}"`)
    .join('');
}

/**
 * Text that cannot go inline in a script element, where nothing can be escaped: markup that would end it or
 * swallow the page, and anything but plain ASCII, which would depend on the page's encoding.
 */
const UNSAFE_IN_SCRIPT = /<\/?script|<!--|[^\n -~]/i;

/** Gives the widget its space before the script arrives, so that the page does not shift. */
export const RESERVED_SPACE = 'display: block; height: min(640px, 90svh);';

/** `style` is further CSS declarations for the widget. */
export function tagSnippet(
  { folder, attributes, level }: Embedding,
  { script = 'maze-dig-game.js', style = '' } = {},
): string {
  const inline = level !== undefined && !UNSAFE_IN_SCRIPT.test(level);
  const src: Record<string, string> =
    level === undefined || inline
      ? {}
      : { src: `data:text/plain,${encodeURIComponent(level.replace(/\p{Surrogate}/gu, ''))}` };
  // Drop blank lines, at which Markdown and WordPress would break the level. The editor's levels do not need them.
  const text = level?.trimEnd().replace(/\n\n+/g, '\n');
  const child = inline ? `\n<script type="text/plain">\n${text}\n</script>\n` : '';
  return [
    `<script${formatAttributes({ src: folder + script })} defer></script>`,
    `<style>maze-dig-game { ${`${RESERVED_SPACE} ${style}`.trim()} }</style>`,
    `<maze-dig-game${formatAttributes({ ...attributes, ...src })}>${child}</maze-dig-game>`,
  ].join('\n');
}

/** Puts a level in a URL fragment, which no server sees or limits. `*` and `_` are escaped for chat programs. */
export function levelFragment(level: string): string {
  return `#${new URLSearchParams({ text: level }).toString().replaceAll('*', '%2A').replaceAll('_', '%5F')}`;
}

/** The game on a page of its own. */
export function playLink({ folder, attributes, level }: Embedding): string {
  const query = new URLSearchParams(attributes).toString();
  const fragment = level === undefined ? '' : levelFragment(level);
  return `${folder}embed.html${query && `?${query}`}${fragment}`;
}

export function iframeSnippet(embedding: Embedding): string {
  const attributes = {
    src: playLink(embedding),
    title: 'Maze Dig',
    width: '700',
    height: '640',
    allow: 'fullscreen; gamepad; clipboard-write; web-share',
    ...(embedding.attributes.loading === 'lazy' && { loading: 'lazy' }),
    style: 'max-width: 100%; max-height: 100svh; border: 0',
  };
  return `<iframe${formatAttributes(attributes)}></iframe>`;
}
