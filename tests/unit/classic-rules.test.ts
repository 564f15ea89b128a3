import { describe, expect, it } from 'vitest';
import { replay } from '../../src/games/classic/api.ts';
import { classicRules } from '../../src/games/classic/rules/rules.ts';

/** A picture has `|` between rows and `.` for empty. All round it is wall. */
function screen(picture: string, limit = '') {
  const rows = picture.replaceAll('.', ' ').split('|');
  return [...Array.from({ length: 16 }, (_, y) => (rows[y] ?? '').padEnd(40, '#')), 'Test', limit].join('\n');
}

function play(picture: string, moves: string, limit = '') {
  const { rows, ...rest } = replay(screen(picture, limit), moves);
  const after = picture.split('|').map((row, y) => rows[y].slice(0, row.length));
  return { ...rest, picture: after.join('|').replaceAll(' ', '.') };
}

function cases(table) {
  for (const [name, before, moves, picture, more] of table) {
    const status = picture.includes('?') ? 'dead' : picture.includes('@') ? 'playing' : expect.any(String);
    it(name, () => expect(play(before, moves)).toMatchObject({ picture, status, ...more }));
  }
}

describe('the player', () => {
  cases([
    ['scores for soil, diamonds and capsules', '@:*C', 'RRR', '...@', { score: 16 }],
    ['dies on a bomb, and disturbs nothing', 'O.|@!', 'RR', 'O.|.?', { cause: 'bomb', moves: 1 }],
    ['is kept from the exit by a diamond', '*@X', 'R', '*@X', { moves: 1 }],
    ['is kept from the exit by a cage', '+@X', 'R', '+@X'],
    ['wins by any exit, and stops everything', '.O.|X@X', 'LR', '.O.|X.X', { status: 'won', score: 250 }],
    ['disturbs nothing by waiting or bumping', '.O|@.', 'WLD', '.O|@.', { moves: 3 }],
    ['pushes a boulder, which then falls', '@O.|##.', 'R', '.@.|##O'],
    ['pushes a balloon, which then rises', '.##|.^@', 'L', '^##|.@.'],
    ['pushes an arrow, which then flies', '##@|##<|...', 'D', '##.|##@|<..'],
    ['cannot push a boulder up', '.|O|@', 'U', '.|O|@'],
    ['cannot push an arrow along', '@>.', 'R', '@>.'],
    ['cannot push two', '@OO.', 'R', '@OO.'],
    ['cannot push into soil', '@O:', 'R', '@O:'],
    ['pushes a boulder onto the monster', '@OM', 'R', '.@O', { score: 100 }],
    ['cannot push an arrow onto the monster', '@|<|M', 'D', '@|<|M'],
    ['cannot push a balloon onto the monster', '@^M', 'R', '@^M'],
    ['is blocked by the monster, which then eats him', '@M', 'R', '?M', { cause: 'monster' }],
    ['dies by walking into a baby', '@S', 'R', '.?', { cause: 'baby' }],
  ]);
});

describe('the move limit', () => {
  it('lets the last move be made, and kills at the next', () => {
    expect(play('@...', 'RW', '2')).toMatchObject({ status: 'playing', moves: 2 });
    expect(play('@...', 'RWR', '2')).toMatchObject({ cause: 'moves', moves: 2, picture: '.?..' });
  });

  it('grows by 250 with a capsule, if there is one', () => {
    expect(classicRules.start(screen('@C', '1'), 'R')).toMatchObject({ moves: 1, moveLimit: 251 });
    expect(classicRules.start(screen('@C'), 'R').moveLimit).toBeNull();
  });
});

describe('a teleport', () => {
  cases([
    ['works once, and disturbs both squares left', 'OO#A|@T##', 'R', '..#@|OO##', { score: 20 }],
    ["disturbs the arrival's corners", '@T#O.O|###...|###.A.', 'R', '..#...|###...|###O@O'],
    ['only vanishes without an arrival', '.O|@T', 'R', '.O|@.', { score: 0 }],
    ['goes to the last arrival in column order', '@T#A|A##A', 'R', '..#.|.##@'],
    ['destroys a mover', 'T@OA', 'RLL', '...@'],
    ['destroys the monster, unscored', '@T#AM', 'WR', '..#@.', { score: 20 }],
    ['puts him under a baby, which misses its turn', '@T#SA.', 'WR', '..#.S.', { status: 'playing' }],
    ['leaves him there when the baby goes on', '@T#SA.', 'WRW', '..#.@S'],
  ]);
});

describe('movers', () => {
  cases([
    ['hang until disturbed', '@..O|....', 'WR', '.@.O|....'],
    ['rest harmlessly on the player', '.O|@:', 'RW', '.O|.@'],
    ['kill him in flight, and stay', 'O|@|.', 'D', '.|O|?', { cause: 'boulder' }],
    ['kill him as arrows', '.@<', 'L', '?<.', { cause: 'arrow' }],
    ['never kill him as balloons', '.|@|^', 'U', '@|^|.'],
    ['a boulder slides left off /', '.O#|.@.|...|./.', 'R', '..#|..@|...|O/.'],
    ['a boulder slides right off \\', '.O#|.@.|...|.\\.', 'L', '..#|@..|...|.\\O'],
    ['a boulder rolls left off a boulder', '.O#|.@.|...|.O.', 'R', '..#|..@|...|OO.'],
    ['or else right', '.O#|.@.|:..|.O.', 'R', '..#|..@|:..|.OO'],
    ['a slide needs its landing', '.O#|.@.|...|:/.', 'R', '..#|..@|.O.|:/.'],
    ['< slides down off /', '#...#|#/.@<|#...#', 'U', '#..@#|#/...|#<..#'],
    ['< slides up off \\', '#...#|#\\.@<|#...#', 'D', '#<..#|#\\...|#..@#'],
    ['> slides up off /', '#...|>@./|#...', 'D', '#..>|.../|#@..'],
    ['> slides down off \\', '#...|>@.\\|#...', 'U', '#@..|...\\|#..>'],
    ['an arrow goes over a boulder', '#...|>@.O|#...', 'D', '#..>|...O|#@..'],
    ['or else under it', '#..#|>@.O|#...', 'U', '#@.#|...O|#..>'],
    ['a balloon slides right off /', './.|...|.@.|#^#', 'L', './^|...|@..|#.#'],
    ['a balloon slides left off \\', '.\\.|...|.@.|#^#', 'R', '^\\.|...|..@|#.#'],
    ['a balloon goes left round a boulder', '.O.|...|.@.|#^#', 'R', '^..|...|..@|#O#'],
    ['an arrow pops balloons', '#.###|>@^^.', 'U', '#@###|....>'],
    ['an arrow off a log pops a balloon', '#..^|>@./|#.##', 'D', '#..>|.../|#@##'],
    ['an arrow off a boulder does not', '#..^|>@.O|#.##', 'D', '#..^|..>O|#@##'],
    ['a boulder rests on a balloon', 'O#|@.|^#', 'R', '.#|O@|^#'],
    ['a bomb stops a boulder', 'O#|@.|!#', 'R', '.#|O@|!#'],
    ['a boulder kills the monster', 'O#|@.|M#', 'R', '.#|.@|O#', { score: 100 }],
    ['an arrow kills the monster', '#.#|>@M', 'U', '#@#|..>', { score: 100 }],
    ['a boulder goes before an arrow', '#O#|.@<', 'L', '#.#|@O<'],
    ['< goes before >, and > before a balloon', '#.#|>@<|#^#', 'U', '#@#|><.|#^#'],
  ]);

  it('stay in flight from turn to turn, until a try fails', () => {
    // A rival cuts in, which leaves a `>` in flight. A turn later the player steps before it, and the baby tries it.
    const picture = '.>.@<|.O..>|.S..<|>.>..';
    const stranded = classicRules.start(screen(picture), 'D');
    const { state, events } = classicRules.step(stranded, 'D');
    expect(state.cause).toBe('arrow');
    expect(events.map(({ type }) => type)).not.toContain('moved');
    expect(classicRules.step({ ...stranded, flying: new Set() }, 'D').state.status).toBe('playing');
  });

  it('make 6,000 steps in one cascade', () => {
    const volley = (start: string) => start.padStart(20) + '<'.repeat(20);
    const text = [...Array(14).fill(volley('')), volley('@'), '', 'Volley'].join('\n');
    const { state, events } = classicRules.step(classicRules.start(text), 'D');
    expect(events.filter(({ type }) => type === 'moved')).toHaveLength(6000);
    expect(classicRules.report(state).rows.slice(0, 15)).toEqual(Array(15).fill('<'.repeat(20).padEnd(40)));
  });
});

describe('the monster', () => {
  cases([
    ['closes the wider gap', 'M...|...@', 'W', '.M..|...@'],
    ['goes vertically on a tie', 'M.|.@', 'W', '..|M@'],
    ['goes sideways when that is shut', 'M.|:@', 'W', '.M|:@'],
    ['goes down when level and shut in', '...|M:@|...', 'W', '...|.:@|M..'],
    ['goes right when in line and shut in', '.M.|.:.|.@.', 'W', '..M|.:.|.@.'],
    ['stays when both are shut', 'M:@', 'W', 'M:@'],
    ['disturbs nothing', 'O###|M..@', 'W', 'O###|.M.@'],
    ['is the last M, and the others are rock', 'M.@..M', 'LL', 'M@.M..'],
  ]);

  it('acts from under a baby', () => {
    expect(play('MS|:#|@#', 'W').picture).toBe('S.|:#|@#');
    expect(play('MS|:#|@#', 'WU')).toMatchObject({ picture: 'S.|?#|.#', cause: 'monster' });
  });
});

describe('a baby', () => {
  cases([
    ['keeps the wall on its left', 'S..#@|...##', 'WWWW', '...#@|.S.##'],
    ['starts to the right, and so turns up, in the open', '...#@|.S.##|...##', 'W', '.S.#@|...##|...##'],
    ['crosses soil and leaves it', 'S:.#@', 'WW', '.:S#@'],
    ['turns a cage into a diamond', 'S+#@', 'W', '.*#@', { score: 20 }],
    ['kills the player, and is gone', 'S@', 'W', '.?', { cause: 'baby' }],
    ['is stuck with wall behind it', 'S#@', 'WW', 'S#@'],
    ['backs onto rock, and leaves it whole', '=S#@', 'W', 'S.#@'],
    ['shares a square', 'S.S#@', 'W', '.S.#@'],
    ['sets movers off', 'O###|S.#@', 'W', '.###|OS#@'],
    ['lets a mover through while it is lifted, and covers it', '>S.#@', 'W', '..S#@'],
    ['stays lifted if that kills the player', '>S.@', 'W', '..>?', { cause: 'arrow' }],
  ]);
});

it('leaves the old state untouched, and returns a finished one as it is', () => {
  const state = classicRules.start(screen('O.S+|@!.M'));
  const before = structuredClone(state);
  classicRules.step(state, 'W');
  const dead = classicRules.step(state, 'R').state;
  expect(state).toEqual(before);
  expect(classicRules.step(dead, 'L').state).toBe(dead);
});

it('names a move that is none', () => {
  expect(() => replay(screen('@'), 'uw, x')).toThrow('"x" at position 5 is no move; use U, D, L, R or W');
});
