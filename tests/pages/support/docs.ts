import { readFileSync } from 'node:fs';

/** The code of the example in a page of the docs that holds these words. */
export const exampleIn = (page, words) =>
  Array.from(
    readFileSync(`docs/${page}.md`, 'utf8').matchAll(/^```\w+\n([^]*?)^```/gm),
    ([, code]) => code,
  ).find((code) => code.includes(words));
