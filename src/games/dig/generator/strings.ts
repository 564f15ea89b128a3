// The keys of the titles. In English a title is its own text, so only the check of translations needs these.
import { BOOK } from './book.ts';
import { dailyTitles } from './daily.ts';
import { ENDING_TITLE } from './generate.ts';

const TITLES = [
  ...Object.values(BOOK).flatMap((shelf) => shelf.map(({ title }) => title)),
  ...dailyTitles(),
  ENDING_TITLE,
];

export const titles = Object.fromEntries(TITLES.map((title) => [`dig.title.${title}`, title]));
