// Stands in for the server of docs/news.md. It knows only the people who play in this browser.
import * as v from 'valibot';

const KEY = 'morning-seam';
const TABLE = v.object({
  /** A player is an index into this. */
  names: v.pipe(v.array(v.string()), v.minLength(1)),
  /** Who is playing now. */
  player: v.number(),
  /** Each player's first win of a day, in the order in which they came. */
  wins: v.array(v.object({ date: v.string(), player: v.number(), moves: v.number() })),
});
export type Table = v.InferOutput<typeof TABLE>;

export function loadTable(): Table {
  try {
    return v.parse(TABLE, JSON.parse(localStorage.getItem(KEY) ?? ''));
  } catch {
    return { names: [''], player: 0, wins: [] };
  }
}

export function saveTable(table: Table): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(table));
  } catch {
    // Without storage, the table lasts as long as the page.
  }
}

/** Enters a win unless the player has one that day, and returns the day's wins, the best first. */
export function enter({ wins, player }: Table, date: string, moves: number): Table['wins'] {
  if (!wins.some((win) => win.date === date && win.player === player)) wins.push({ date, player, moves });
  return wins.filter((win) => win.date === date).sort((first, second) => first.moves - second.moves);
}
