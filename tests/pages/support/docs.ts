import { readFileSync } from 'node:fs';

/** The code of every example in a page of the docs. */
export const examplesIn = (page) =>
  Array.from(readFileSync(`docs/${page}.md`, 'utf8').matchAll(/^```\w+\n([^]*?)^```/gm), ([, code]) => code);

/** The code of the first example in a page of the docs that holds these words. */
export const exampleIn = (page, words) => examplesIn(page).find((code) => code.includes(words));
