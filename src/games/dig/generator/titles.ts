import { BOOK } from './book.ts';
import daily from './daily.json';
import { ENDING_TITLE } from './generate.ts';

/** Every title that a maze can have. Some come more than once. */
export const TITLES: readonly string[] = [
  ...Object.values(BOOK).flatMap((shelf) => shelf.map(({ title }) => title)),
  ...[...daily.rota, ...daily.spares].map(([title]) => title as string),
  ENDING_TITLE,
];
