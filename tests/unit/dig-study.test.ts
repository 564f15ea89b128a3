import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DIRECTIONS } from '../../src/core/geometry.ts';
import { replay } from '../../src/games/dig/api.ts';
import { copyBoard } from '../../src/games/dig/rules/board.ts';
import { boardAfter } from '../../src/games/dig/rules/rules.ts';
import { advance } from '../../src/games/dig/rules/turn.ts';
import { graphOf } from '../../src/games/dig/solver/game-graph.ts';
import { IDEAS, ideasIn } from '../../src/games/dig/solver/ideas.ts';
import { study } from '../../src/games/dig/solver/study.ts';
import { anyLevel, SEEDED } from './support/arbitraries.ts';

const board = (rows) => boardAfter(rows.replaceAll(' ', '\n'));
const studied = (rows) => study(board(rows), 10_000);

/** The length of the shortest win, by trying every single step. Undefined if there are too many positions. */
function plainPar(start) {
  const boards = new Map([['', start]]);
  for (const position of boards.values()) {
    if (position.status === 'won') return position.moves;
    if (boards.size > 4000) return undefined;
    for (const move of DIRECTIONS) {
      const next = copyBoard(position);
      if (!advance(next, move) || next.status === 'dead') continue;
      const key = String.fromCharCode(...next.cells);
      if (!boards.has(key)) boards.set(key, next);
    }
  }
  return Infinity;
}

describe('the study of a board', () => {
  it('finds the shortest win, or that there is none, as trying every step does', () => {
    fc.assert(
      fc.property(anyLevel, (text) => {
        const par = plainPar(boardAfter(text));
        const graph = graphOf(boardAfter(text), 3000);
        fc.pre(par !== undefined && graph !== undefined);
        expect(graph.root.toWin).toBe(par);
        const solution = study(boardAfter(text), 3000)?.solution;
        if (par === Infinity) expect(solution).toBeUndefined();
        else expect(replay(text, solution)).toMatchObject({ status: 'won', moves: par });
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });

  it('gives up past its budget', () => {
    expect(graphOf(board('@*.*.*X *.*.*.*'), 20)).toBeUndefined();
  });

  it('counts the releases, runs and chain that no win avoids', () => {
    expect(studied('@..OOO*X ###...##')).toMatchObject({ releases: 1, runs: 3, chain: 3 });
    expect(studied('@..OOO.X .##...#* .######. ........')).toMatchObject({ releases: 0, runs: 0, chain: 0 });
  });

  it('calls a win unfair if it needs the body to block a sidestep', () => {
    expect(studied('@:O*X #./## #.###').isFair).toBe(false);
    expect(studied('@.O*X ##.##').isFair).toBe(true);
  });

  it("calls a win unfair if the queue's other order would lose it", () => {
    // The boulder falls first, into the arrow's way. The other way round, the arrow would kill.
    expect(studied('.OX.# >@..# ###..')).toMatchObject({ solution: 'RU', isFair: false });
    expect(studied('##O## >.@.. ##..X').isFair).toBe(true);
  });
});

describe('an idea', () => {
  // For each: a board on which every win contains it, and the same with one square changed, on which a win does without.
  const EXAMPLES = {
    bury: [
      '@####### .#O..### ...#.### .#.#...# ...###.# ##*###.X',
      '@####### .#...### ...#.### .#.#...# ...###.# ##*###.X',
    ],
    ramp: ['#O### @.##X #.... #...<', '#.### @.##X #.... #...<'],
    shield: ['..@#O .#>*. ....# ##X##', '..@.O .#>*. ....# ##X##'],
    door: ['@### .### .### ...# ##.# ##*< #X.#', '@### .### .### ...# ##.# #.*< #X.#'],
    relay: ['###O### >*...## #.##### #...@.X', '###.### >*...## #.##### #...@.X'],
    side: ['#O# #@. .*. ##. ##X', '#.# #@. .*. ##. ##X'],
    clearing: ['#@####### #..*..... >.../##X#', '#@.###### #..*..... >.../##X#'],
    lane: ['..@#O .#>** ..... ##X##', '..@#. .#>** ..... ##X##'],
    brake: ['#O#@ #... ..## ..## .:.X', '#.#@ #... ..## ..## .:.X'],
    shelf: ['###O ##.* #@.. >... ##.. ###X', '###. ##.* #@.. >... ##.. ###X'],
    stages: ['##O## @..## ##..# ##..# ##*.X', '##.## @..## ##..# ##..# ##*.X'],
    pit: ['@O# .O# #.X #.# #.#', '@.# .O# #.X #.# #.#'],
    jam: ['#>*\\#X## >...*... #...@###', '#.*\\#X## >...*... #...@###'],
    split: ['###O#### ###..@## #X#..### .....*<< ###*..##', '###O#### ###..@## #X...### .....*<< ###*..##'],
    bridge: ['###O### ##@.##X >...... ###...<', '###.### ##@.##X >...... ###...<'],
    nudge: ['*### ...# #::< ##.@ #..# #X##', '.### ...# #::< ##.@ #..# #X##'],
    doorstop: ['##O# @..# #..# #..X #.*#', '##.# @..# #..# #..X #.*#'],
    asleep: ['#O..< #.#@X ###.# ###.# ###.# ....# *####', '#...< #.#@X ###.# ###.# ###.# ....# *####'],
    keepsake: ['#>*\\#X## >...*... #...@###', '#.*\\#X## >...*... #...@###'],
    reload: ['#>*\\#X## >...*... #...@###', '#.*\\#X## >...*... #...@###'],
    underpass: ['#@###### >...O... ####.#X#', '#@###### ....O... ####.#X#'],
    lid: ['###OO #@.*O #.... >.... ##..# ###.# ###X#', '###.O #@.*O #.... >.... ##..# ###.# ###X#'],
    trapdoor: ['#O.X## .:.### *....< ####@#', '#..X## .:.### *....< ####@#'],
    midair: ['X#### .##.. .>..O ##@#.', 'X#### .###. .>..O ##@#.'],
  };

  it.each(IDEAS)('%s is needed by its example, and not by a board without it', (idea) => {
    const [needing, lacking] = EXAMPLES[idea].map((rows) => ideasIn(studied(rows).needs));
    expect(needing).toContain(idea);
    expect(lacking).not.toContain(idea);
  });
});
