// Writes the tag's types for React, Vue and Svelte, from the manifest.
import { readFileSync, writeFileSync } from 'node:fs';
import { generateJsxTypes } from '@wc-toolkit/jsx-types';

const FOLDER = 'dist/types';
const INDEX = './src/index.js';

interface Element {
  members: { kind: string; name: string; attribute?: string; type?: { text: string } }[];
  events: { name: string; type: { text: string } }[];
}

const manifest = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8')) as {
  modules: [{ declarations: [Element] }];
};
const [element] = manifest.modules[0].declarations;
// The manifest's names for these types would need imports. `strings` takes any part of what it gives.
for (const member of element.members)
  if (member.kind === 'field' && !member.attribute)
    member.type = { text: `Partial<MazeDigGame['${member.name}']> | null` };
for (const event of element.events) event.type = { text: `HTMLElementEventMap['${event.name}']` };

const generated = generateJsxTypes(manifest as unknown as Parameters<typeof generateJsxTypes>[0], {
  fileName: '',
  globalTypePath: INDEX,
  useCemTypes: true,
});
// The rest would declare the tag in nine libraries at once, with a `ref` that refuses React's `useRef`.
const [props] = /^[^]+?(?=^declare module)/m.exec(generated ?? '') ?? [];
if (!props) throw new Error('@wc-toolkit/jsx-types no longer writes what this script expects.');
writeFileSync(`${FOLDER}/props.d.ts`, props);

/** Vue's name for the listener of `@maze-dig-ready` is `onMazeDigReady`. */
const vueListeners = element.events.map(({ name, type }) => {
  const listener = `on-${name}`.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  return `  ${listener}?: (event: ${type.text}) => void;`;
});

/** Each lays the generated props over the framework's own for any HTML element. */
const FRAMEWORKS = {
  react: `import type { DetailedHTMLProps, HTMLAttributes } from 'react';

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'maze-dig-game': Over<DetailedHTMLProps<HTMLAttributes<MazeDigGame>, MazeDigGame>>;
    }
  }
  interface CSSProperties extends CustomCssProperties {}
}`,
  vue: `import type { HTMLAttributes, PublicProps } from 'vue';

interface Listeners {
${vueListeners.join('\n')}
}

declare module 'vue' {
  interface GlobalComponents {
    'maze-dig-game': new () => MazeDigGame & { $props: Over<HTMLAttributes & PublicProps & Listeners> };
  }
}`,
  svelte: `import type { HTMLAttributes } from 'svelte/elements';

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'maze-dig-game': Over<HTMLAttributes<MazeDigGame>>;
  }
}`,
};

for (const [name, declaration] of Object.entries(FRAMEWORKS)) {
  writeFileSync(
    `${FOLDER}/${name}.d.ts`,
    `import type { MazeDigGame } from '${INDEX}';
import type { CustomCssProperties, MazeDigGameProps } from './props.js';
${declaration}

type Over<Own> = Omit<Own, keyof MazeDigGameProps> & MazeDigGameProps;
`,
  );
}
