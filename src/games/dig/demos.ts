import type { Demo } from '../../stage/game.ts';

const demo = (lesson: string, moves: string, ...rows: string[]): Demo => ({
  caption: `dig.lesson.${lesson}`,
  level: rows.join('\n'),
  moves,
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
