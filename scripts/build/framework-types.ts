// Writes the tags' types for React, Vue and Svelte, from the manifest.
import { readFileSync, writeFileSync } from 'node:fs';
import { generateJsxTypes } from '@wc-toolkit/jsx-types';

const FOLDER = 'dist/types';
const INDEX = './src/index.js';

interface Element {
  name: string;
  tagName: string;
  members: { kind: string; name: string; attribute?: string; type?: { text: string } }[];
  events: { name: string; type: { text: string } }[];
}

const manifest = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8')) as {
  modules: [{ declarations: Element[] }];
};
const elements = manifest.modules[0].declarations;
for (const { name, members, events } of elements) {
  // The manifest's names for these types would need imports. `strings` takes any part of what it gives.
  for (const member of members)
    if (member.kind === 'field' && !member.attribute)
      member.type = { text: `Partial<${name}['${member.name}']> | null` };
  for (const event of events) event.type = { text: `HTMLElementEventMap['${event.name}']` };
}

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
const vueListeners = ({ events }: Element) =>
  events.map(({ name, type }) => {
    const listener = `on-${name}`.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    return `${listener}?: (event: ${type.text}) => void`;
  });

/** A line for each tag, whose type `over` makes by laying the generated props over the framework's own. */
const tags = (typeOf: (element: Element, over: (own: string) => string) => string) =>
  elements
    .map(
      (element) => `'${element.tagName}': ${typeOf(element, (own) => `Over<${own}, ${element.name}Props>`)};`,
    )
    .join('\n    ');

const FRAMEWORKS = {
  react: `import type { DetailedHTMLProps, HTMLAttributes } from 'react';

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      ${tags(({ name }, over) => over(`DetailedHTMLProps<HTMLAttributes<${name}>, ${name}>`))}
    }
  }
  interface CSSProperties extends CustomCssProperties {}
}`,
  vue: `import type { HTMLAttributes, PublicProps } from 'vue';

declare module 'vue' {
  interface GlobalComponents {
    ${tags((element, over) => `new () => ${element.name} & { $props: ${over(`HTMLAttributes & PublicProps & { ${vueListeners(element).join('; ')} }`)} }`)}
  }
}`,
  svelte: `import type { HTMLAttributes } from 'svelte/elements';

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    ${tags(({ name }, over) => over(`HTMLAttributes<${name}>`))}
  }
}`,
};

for (const [name, declaration] of Object.entries(FRAMEWORKS)) {
  writeFileSync(
    `${FOLDER}/${name}.d.ts`,
    `import type { MazeDigBoard, MazeDigGame } from '${INDEX}';
import type { CustomCssProperties, MazeDigBoardProps, MazeDigGameProps } from './props.js';
${declaration}

type Over<Own, Props> = Omit<Own, keyof Props> & Props;
`,
  );
}
