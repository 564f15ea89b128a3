import type { Demo } from '../../stage/game.ts';
import type { DigEvent } from './rules/events.ts';
import { BOULDER } from './rules/tiles.ts';

/** How a move shows that it uses each rule. */
const SIGNS = {
  boulder: (event) => event.type === 'moved' && event.runner === BOULDER,
  arrow: (event) => event.type === 'moved' && event.runner !== BOULDER,
  bomb: (event) => event.type === 'bomb-burst',
  log: (event) => event.type === 'deflected' && event.by !== BOULDER,
  hop: (event) => event.type === 'deflected' && event.by === BOULDER && event.runner !== BOULDER,
  // One runner has stopped, and another sets off.
  chain: (event, at, events) => event.type === 'moved' && events[at - 1]?.type === 'stopped',
} satisfies Record<string, (event: DigEvent, at: number, events: readonly DigEvent[]) => boolean>;

const demo = (lesson: keyof typeof SIGNS, moves: string, ...rows: string[]): Demo<DigEvent> => ({
  caption: `dig.lesson.${lesson}`,
  level: rows.join('\n'),
  moves,
  isUsedBy: (events) => events.some(SIGNS[lesson]),
});

/** The animated examples in the help dialog. */
export const DEMOS = [
  demo('boulder', 'RRR', '##O##', '@:::X', '##.##'),
  demo('arrow', 'DD', '#@###', '>:...', '#:X##'),
  demo('bomb', 'RR', '#O###', '@::X#', '#!###'),
  demo('log', 'RR', '#O###', '@::X#', '#..##', '#\\.##'),
  demo('hop', 'DD', '#@...', '>:.O#', '#:X##'),
  demo('chain', 'DD', '#@#OO#', '>:....', '#:X..#'),
];
