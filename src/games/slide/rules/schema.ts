import * as v from 'valibot';
import { isDate } from '../../../core/daily.ts';
import { MAX_TIP_LENGTH } from '../../../core/limits.ts';
import { FACINGS, type Document, type Facing } from './document.ts';
import { KINDS, MAX_AGENTS, MAX_BOARD_SIDE, MAX_RANGE, type Kind } from './level.ts';

const whole = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.safeInteger(), v.minValue(least), v.maxValue(most));
const pair = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.length(2));
const quoted = (names: object) => Object.keys(names).map((name) => `"${name}"`);

// A square off the grid passes here, to be refused with a message that knows the grid's size.
const square = pair(whole(Number.MIN_SAFE_INTEGER));
const flag = v.optional(v.boolean());
const range = v.optional(v.union([v.picklist(['none', 'fast']), whole(1, MAX_RANGE)]));
const count = v.optional(whole(0, MAX_AGENTS));
const moveCount = v.optional(v.union([v.literal('none'), whole(1)]));
const fitsTip = (text: string) => Array.from(text).length <= MAX_TIP_LENGTH;

export const BLOCK = v.object({
  at: square,
  kind: v.optional(v.picklist(Object.keys(KINDS) as Kind[])),
  passable: flag,
  slide: range,
  stops: flag,
  breaks: flag,
  bounce: range,
  agents: count,
  goal: count,
});

export const PORTAL = v.object({
  ends: pair(square),
  facing: v.optional(pair(v.picklist(Object.keys(FACINGS) as Facing[]))),
});

export const DOCUMENT = v.object({
  title: v.optional(v.string()),
  author: v.optional(v.string()),
  tip: v.optional(v.pipe(v.string(), v.check(fitsTip))),
  date: v.optional(v.pipe(v.string(), v.check(isDate))),
  moves: moveCount,
  par: moveCount,
  dimension: pair(whole(1, MAX_BOARD_SIDE)),
  block: v.optional(v.array(BLOCK)),
  portal: v.optional(v.array(PORTAL)),
}) satisfies v.GenericSchema<Document>;

const FLAG = 'write true or false, without quotes';
const RANGE = `write "none", "fast" or a number of squares from 1 to ${MAX_RANGE}`;
const COUNT = `write a number of agents up to ${MAX_AGENTS}, without quotes`;
const MOVE_COUNT = 'write a whole number from 1 without quotes, or remove the line';
const TEXT = 'write text in double quotes';

/** What to do about each key, if it is missing or its value is wrong. */
export const REMEDIES: Readonly<Record<string, string>> = {
  title: TEXT,
  author: TEXT,
  tip: `${TEXT}, of at most ${MAX_TIP_LENGTH} characters`,
  date: 'write YYYY-MM-DD, such as 2027-03-25, or remove the line',
  moves: MOVE_COUNT,
  par: MOVE_COUNT,
  dimension: `write dimension = [columns, rows], each from 1 to ${MAX_BOARD_SIDE}, above the first [[block]]`,
  block: 'open each block with a line [[block]], in double brackets',
  portal: 'open each portal with a line [[portal]], in double brackets',
  at: 'write at = [column, row], in whole numbers from 0',
  kind: `use one of ${quoted(KINDS).join(', ')}`,
  passable: FLAG,
  slide: RANGE,
  stops: FLAG,
  breaks: FLAG,
  bounce: RANGE,
  agents: COUNT,
  goal: COUNT,
  ends: 'write two squares, as in ends = [[2, 0], [4, 2]]',
  facing: `write one of ${quoted(FACINGS).join(', ')} for each end, as in facing = ["left", "up"]`,
};
