import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rowsOf } from '../../src/games/dig/rules/board.ts';
import { digRules } from '../../src/games/dig/rules/rules.ts';
import { DigScene } from '../../src/games/dig/scene/scene.ts';
import { anyLevel, anyMoves, SEEDED } from './support/arbitraries.ts';

const LIVELY = { reducedMotion: false, dormant: false };
const DORMANT = { reducedMotion: false, dormant: true };
const REDUCED = { reducedMotion: true, dormant: false };
const FRAME_MS = 16;
const GLYPHS = { player: '@', soil: ':', diamond: '*', boulder: 'O', bomb: '!', exit: 'X', 'exit-open': 'X' };
const FLIPPED_GLYPHS = { arrow: '><', log: '/\\' };
const FIGURE = /^(player|walk|dig|cheer|dead)/;

/** A scene, the game that it shows, and a record of all that passed between them. */
function stage(level: string) {
  const scene = new DigScene(
    { reached: (event) => game.reached.push(event), settled: () => game.settled++ },
    () => Promise.reject(new Error('The script is alone.')),
  );
  const game = {
    scene,
    state: digRules.start(level),
    sent: [],
    reached: [],
    settled: 0,
    play(moves: string) {
      for (const move of moves) {
        const { state, events } = digRules.step(game.state, move);
        if (state === game.state) scene.bump(move);
        else scene.show(state, events);
        game.state = state;
        for (const event of events) game.sent.push(event);
      }
    },
    /** Runs frames until the scene rests, and returns the time that took. */
    finish(mood = DORMANT, eachFrame = () => {}) {
      let ms = 0;
      for (let wait = scene.update(0, mood); wait !== Infinity; wait = scene.update(FRAME_MS, mood)) {
        eachFrame();
        if ((ms += FRAME_MS) > 5000) throw new Error('the scene never rests');
      }
      return ms;
    },
    draw(visible = { x: 0, y: 0, ...scene.size }) {
      const drawn = [];
      scene.draw({
        visible,
        sprite(name, x, y, style) {
          const { width, height } = scene.sheet.sprites[name];
          drawn.push({ name, x, y, width, height, ...style });
        },
        fill: (area, colour, opacity) => drawn.push({ name: 'fill', ...area, colour, opacity }),
      });
      return drawn;
    },
    find: (name: RegExp) => game.draw().filter((drawn) => name.test(drawn.name)),
    /** The board, read back from the picture. */
    rows() {
      const rows = rowsOf(game.state).map((row) => Array.from(row, () => '#'));
      for (const { name, x, y, flipX } of game.draw()) {
        const glyph = name === 'wall' ? '.' : (GLYPHS[name] ?? FLIPPED_GLYPHS[name]?.[Number(flipX)]);
        if (glyph) rows[y / 16][x / 16] = glyph;
      }
      return rows.map((row) => row.join(''));
    },
  };
  scene.show(game.state);
  game.finish();
  game.settled = 0;
  return game;
}

/** The time before each move; null is no frame at all. */
const anyGaps = fc.array(fc.constantFrom(null, 0, 16, 50, 120, 400, 5000), { minLength: 40, maxLength: 40 });

function forAnyPlay(check, afterMove = () => {}) {
  const property = fc.property(anyLevel, anyMoves, anyGaps, (level, moves, gaps) => {
    const game = stage(level);
    Array.from(moves).forEach((move, index) => {
      if (gaps[index] !== null) game.scene.update(gaps[index], LIVELY);
      game.play(move);
      afterMove(game);
    });
    check(game);
  });
  fc.assert(property, SEEDED);
}

describe('after any play at any pace', () => {
  it('the picture is the state, with a killer drawn as part of the death', () => {
    forAnyPlay((game) => {
      game.finish();
      const expected = rowsOf(game.state).map((row) => Array.from(row));
      const { cause } = game.state;
      if (cause === 'boulder' || cause === 'arrow') {
        const { to } = game.sent.findLast(({ type }) => type === 'moved');
        expected[to.y][to.x] = '.';
      }
      expect(game.rows()).toEqual(expected.map((row) => row.join('')));
      expect(game.find(/^dead/).map(({ name }) => name)).toEqual(cause ? [`dead-${cause}`] : []);
    });
  });

  it('every event is reached once, in order', () => {
    forAnyPlay((game) => {
      game.finish();
      expect(game.reached).toEqual(game.sent);
    });
  });

  it('the player is within a step of his square, and no stale runner is on it', () => {
    const check = (game) => {
      const { to } = game.sent.findLast(({ type }) => type === 'walked') ?? {};
      if (!to || game.state.status !== 'playing') return;
      const away = ({ x, y }) => Math.hypot(x - to.x * 16, y - to.y * 16);
      expect(away({ x: game.scene.focus.x - 8, y: game.scene.focus.y - 8 })).toBeLessThan(16);
      for (const runner of game.find(/^(boulder|arrow)$/)) expect(away(runner)).toBeGreaterThan(12);
    };
    forAnyPlay((game) => game.finish(DORMANT, () => check(game)), check);
  });
});

describe('a move', () => {
  it('shows in a frame that comes at once', () => {
    const game = stage('@..X');
    game.play('R');
    expect(game.scene.update(0, LIVELY)).toBe(0);
    expect(game.find(FIGURE)[0].x).toBeGreaterThan(0);
  });

  it('joins the next of a held key into one walk', () => {
    const game = stage('@........X');
    let last = 0;
    for (let ms = 0; ms < 840; ms += 20) {
      if (ms % 120 === 0) game.play('R');
      game.scene.update(20, LIVELY);
      const [{ name, x }] = game.find(FIGURE);
      expect(name).toBe('walk');
      expect(x - last).toBeGreaterThanOrEqual(1);
      expect(x - last).toBeLessThanOrEqual(4);
      last = x;
    }
  });

  it('hurries a falling boulder, which is still seen on its way', () => {
    const game = stage(['O@..X', ...Array(8).fill('.')].join('\n'));
    game.play('R');
    game.scene.update(120, LIVELY);
    game.play('R');
    game.scene.update(50, LIVELY);
    expect(game.find(/^boulder/)[0].y).toBeLessThan(100);
    game.scene.update(70, LIVELY);
    // The landing shakes the picture by a pixel.
    expect(Math.abs(game.find(/^boulder/)[0].y - 128)).toBeLessThanOrEqual(1);
  });

  it('nudges the player when it is blocked', () => {
    const game = stage('@#X');
    game.play('R');
    expect(game.find(FIGURE)[0].x).toBe(2);
    game.finish();
    expect(game.find(FIGURE)[0].x).toBe(0);
  });
});

describe('an ending', () => {
  const endings = [
    ['boulder', 'O.\n@.\n.X', 'D'],
    ['arrow', 'X.@<', 'L'],
    ['bomb', '@!X', 'R'],
    ['moves', 'moves: 2\n@..X', 'RR'],
    ['win', '@*X', 'RR'],
  ];

  it.each(endings)(
    'by %s settles once, in about a second, on the picture that a snap gives',
    (_, level, moves) => {
      const game = stage(level);
      game.play(moves);
      game.scene.update(850, LIVELY);
      expect(game.settled).toBe(0);
      expect(game.finish(LIVELY)).toBeLessThan(400);
      expect(game.settled).toBe(1);
      const picture = game.draw();
      game.scene.show(game.state);
      expect(game.settled).toBe(1);
      expect(game.finish(LIVELY)).toBe(0);
      expect(game.settled).toBe(2);
      expect(game.draw()).toEqual(picture);
    },
  );
});

describe('a scene', () => {
  it('drops pending events silently when it snaps', () => {
    const game = stage('O@.X\n.\n.');
    const start = game.state;
    game.play('R');
    game.scene.show(start);
    game.finish();
    expect(game.reached.map(({ type }) => type)).toEqual(['walked']);
    expect(game.rows()).toEqual(rowsOf(start));
  });

  it('enters within 400 ms, and never hides the board', () => {
    const game = stage('@.....*X');
    game.scene.enter(game.state, 1);
    expect(Math.max(...game.find(/fill/).map(({ opacity }) => opacity))).toBe(0.5);
    expect(game.finish()).toBeLessThanOrEqual(400);
    expect(game.settled).toBe(1);
  });

  it('idles on a beat, and says truly when the picture next changes', () => {
    const game = stage('@*!X');
    game.scene.update(30, LIVELY);
    for (let beat = 0; beat < 20; beat++) {
      const wait = game.scene.update(0, LIVELY);
      const picture = game.draw();
      expect(wait).toBeGreaterThan(150);
      game.scene.update(wait - 1, LIVELY);
      expect(game.draw()).toEqual(picture);
      game.scene.update(1, LIVELY);
      expect(game.draw()).not.toEqual(picture);
    }
  });

  it('keeps the movement but not the decoration under reduced motion', () => {
    const game = stage('@:*X\n>.!.');
    const seen = new Set();
    game.scene.enter(game.state, 1);
    for (const move of 'RR') {
      game.play(move);
      game.finish(REDUCED, () =>
        game.draw().forEach(({ name, x }) => seen.add(name).add(`${name} ${x % 16 > 0}`)),
      );
    }
    expect(seen).toContain('arrow true');
    for (const name of ['fill', 'blast', 'twinkle', 'crumble', 'streak']) expect(seen).not.toContain(name);
  });

  it('marks each step of a hint, in lanes where it doubles back, until the next move', () => {
    const game = stage('@..\n..X');
    game.scene.hint('RRLD');
    const marks = game.find(/^trail$/);
    expect(new Set(marks.map(({ x, y }) => `${x},${y}`)).size).toBe(4);
    expect(game.find(/trail-end/)).toMatchObject([{ x: 12, y: 12 }]);
    game.play('R');
    expect(game.find(/trail/)).toEqual([]);
  });
});

describe('the way that a killer came', () => {
  const dots = (game) => game.find(/^fill$/).map(({ x, y }) => `${(x - 7) / 16},${(y - 7) / 16}`);

  it('stays marked after a deflection, until an undo', () => {
    const game = stage('O..X\n:@..\n\\...');
    const start = game.state;
    game.play('LR');
    game.finish();
    expect(game.state.cause).toBe('boulder');
    expect(dots(game)).toEqual(['0,0', '0,0.5', '0,1', '0.5,1']);
    game.scene.show(start);
    expect(dots(game)).toEqual([]);
  });

  it('is not marked for one that missed', () => {
    const game = stage('O@!X\n....\n....\n....');
    game.play('DRU');
    game.finish();
    expect([game.state.cause, dots(game)]).toEqual(['bomb', []]);
  });
});

describe('a signpost', () => {
  const view = { x: 0, y: -40, width: 96, height: 96 };
  const signsOf = (game, visible = view) =>
    game.draw(visible).filter(({ name }) => /^signpost|^trail$/.test(name));

  it('points from the edge to a diamond that is out of view, then to the exit', () => {
    const game = stage('X.........@*........*');
    game.scene.enter(game.state, 1);
    const around = { ...view, x: 120 };
    expect(signsOf(game, around)).toEqual([]);
    game.play('R');
    expect(signsOf(game, around)).toMatchObject([
      { name: 'trail', flipX: false },
      { name: 'signpost-diamond', x: 192 },
    ]);
    game.play('R'.repeat(9));
    game.finish();
    expect(signsOf(game, around)).toMatchObject([
      { name: 'trail', flipX: true },
      { name: 'signpost-exit', x: 130 },
    ]);
    expect(signsOf(game)).toEqual([]);
  });

  it('is not drawn for the editor, which never enters a level', () => {
    expect(signsOf(stage('@X..........*'))).toEqual([]);
  });
});

describe('on the largest board', () => {
  const avalanche = ['@' + '.'.repeat(126) + 'X', '.' + 'O'.repeat(127), ...Array(126).fill('.')];

  it('an avalanche is over in about three seconds', () => {
    const game = stage(avalanche.join('\n'));
    game.play('R');
    expect(game.sent.length).toBeGreaterThan(10_000);
    expect(game.finish()).toBeLessThan(3000);
    expect(game.reached.length).toBe(game.sent.length);
    expect(game.rows()).toEqual(rowsOf(game.state));
  });

  it('only what is in view is drawn, at about two sprites a square', () => {
    const game = stage(avalanche.join('\n'));
    game.scene.hint('R'.repeat(126));
    const view = { x: 1000, y: -40, width: 320, height: 240 };
    const drawn = game.draw(view).filter(({ name }) => !/player|lamplight/.test(name));
    expect(drawn.length / (20 * 15)).toBeLessThan(2.5);
    for (const { x, y, width, height } of drawn) {
      expect(Math.max(view.x - x - width, x - view.x - view.width)).toBeLessThan(16);
      expect(Math.max(view.y - y - height, y - view.y - view.height)).toBeLessThan(16);
    }
  });
});
