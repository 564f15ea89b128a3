import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buildIcons } from '../../scripts/art/icons.ts';
import { DrawingScene } from '../../src/editor/board/drawing-scene.ts';
import { Viewport } from '../../src/editor/board/viewport.ts';
import { obstacleIn } from '../../src/editor/files.ts';
import { DraftStore } from '../../src/editor/model/draft-store.ts';
import { Draft } from '../../src/editor/model/draft.ts';
import { lineBetween } from '../../src/editor/model/shapes.ts';
import { Stroke } from '../../src/editor/model/stroke.ts';
import { judge, suggestLimit } from '../../src/editor/model/verdict.ts';
import { solve } from '../../src/games/dig/api.ts';
import { editing as mode } from '../../src/games/dig/editing.ts';
import { Store } from '../../src/shell/storage/store.ts';

const SEEDED = { seed: 1, numRuns: 200 };
const draftOf = (file) => new Draft({ levels: mode.read(file), index: 0, edited: false });
const textOf = (draft) => mode.write(draft.version.levels).trim();

function draw(draft, key, shape, ...squares) {
  const stroke = new Stroke(
    draft,
    mode,
    mode.brushes.find((brush) => brush.key === key),
    shape,
  );
  for (const [x, y] of squares) stroke.reach({ x, y });
  return stroke;
}

it('has an icon sheet that matches its source', () => {
  const sheet = JSON.parse(readFileSync('sprites/sheets/editor-icons.json', 'utf8'));
  expect(sheet, 'run npm run sprites').toEqual(buildIcons('sprites/editor-icons.txt'));
});

describe('a stroke', () => {
  it.each([
    [
      'fills the gaps of a fast pen',
      '....\n....',
      '#',
      'pen',
      [
        [0, 0],
        [3, 1],
      ],
      '##..\n.###',
    ],
    [
      'may leave the board and return',
      '...\n...',
      '#',
      'pen',
      [
        [0, 0],
        [0, -2],
        [2, -2],
        [2, 0],
      ],
      '#.#\n...',
    ],
    [
      'keeps only the last box',
      '...\n...',
      ':',
      'box',
      [
        [0, 0],
        [2, 1],
        [1, 1],
      ],
      '::.\n::.',
    ],
    [
      'fills by sides, not corners',
      '..#.\n.#..',
      '*',
      'fill',
      [
        [0, 0],
        [3, 1],
      ],
      '**#.\n*#..',
    ],
    [
      'moves the one player, leaving no track',
      '@:::',
      '@',
      'pen',
      [
        [1, 0],
        [3, 0],
        [9, 0],
      ],
      '.::@',
    ],
    ['never fills with players', '@:::', '@', 'fill', [[2, 0]], '.:@:'],
  ])('%s, in one undo step', (_, before, key, shape, squares, after) => {
    const draft = draftOf(before);
    draw(draft, key, shape, ...squares);
    expect(textOf(draft)).toBe(after);
    draft.undo();
    expect([textOf(draft), draft.canUndo]).toEqual([before, false]);
    draft.redo();
    expect(textOf(draft)).toBe(after);
  });

  it('costs no undo or redo if it changes nothing, or is cancelled', () => {
    const draft = draftOf('#..');
    draw(draft, '*', 'pen', [2, 0]);
    draft.undo();
    draw(draft, '#', 'pen', [0, 0]);
    draw(draft, '#', 'box', [0, 0], [2, 0], [0, 0]);
    draw(draft, ':', 'pen', [1, 0]).cancel();
    expect([textOf(draft), draft.canUndo]).toEqual(['#..', false]);
    draft.redo();
    expect(textOf(draft)).toBe('#.*');
  });

  it('joins any two squares side to side', () => {
    const square = fc.record({ x: fc.integer({ min: -9, max: 140 }), y: fc.integer({ min: -9, max: 140 }) });
    const joins = fc.property(square, square, (from, to) => {
      const line = lineBetween(from, to);
      const steps = line.slice(1).map(({ x, y }, at) => Math.abs(x - line[at].x) + Math.abs(y - line[at].y));
      expect([line[0], line.at(-1), steps.filter((step) => step !== 1)]).toEqual([from, to, []]);
    });
    fc.assert(joins, SEEDED);
  });
});

describe("dig's levels", () => {
  it('survive writing and reading, finished or not', () => {
    const rows = fc.integer({ min: 1, max: 5 }).chain((width) => {
      const row = fc.string({ unit: fc.constantFrom(...'.#:*O<>/\\!X'), minLength: width, maxLength: width });
      return fc.array(row, { minLength: 1, maxLength: 4 });
    });
    const level = fc
      .record({ rows, title: fc.constantFrom(undefined, '@ X', '---'), moveLimit: fc.constantFrom(null, 7) })
      .chain((bare) => fc.constantFrom(bare, mode.paint(bare, [{ x: 0, y: 0 }], { key: '@' })));
    const survives = fc.property(fc.array(level, { minLength: 1, maxLength: 3 }), (levels) => {
      expect(mode.read(mode.write(levels))).toEqual(levels);
    });
    fc.assert(survives, SEEDED);
  });

  it.each([
    [40, 17],
    [128, 128],
  ])('can be unfinished at %i x %i', (width, height) => {
    const level = mode.resizing.resize(mode.read('#')[0], { width, height });
    expect(mode.read(mode.write([level]))).toEqual([level]);
    expect(mode.lacks(level)).toEqual(['a player', 'an exit']);
  });

  it('are read as leniently when unfinished', () => {
    expect(mode.read('\ufeffTitle: A\r\n\r\n  #o x\r\n   :\r\n')).toEqual([
      { title: 'A', moveLimit: null, rows: ['#O.X', '.:..'] },
    ]);
  });

  it.each([
    ['::\n---\n\n@X\n:%', { code: 'bad-tile', line: 5, column: 2 }],
    ['::\n---\n@@', { code: 'many-players', line: 3, column: 2 }],
    ['dimension = [7, 3]', { code: 'wrong-mode' }],
    ['::\n---\n'.repeat(501), { code: 'too-many-levels' }],
  ])('keep their errors (%#)', (file, error) => {
    expect(() => mode.read(file)).toThrow(expect.objectContaining(error));
  });
});

it('adds, moves and removes the levels of a pack, and undoes each', () => {
  const draft = draftOf('@X\n---\n@:X');
  draft.addLevel(mode.read('@*X')[0]);
  draft.moveLevel(1);
  draft.choose(0);
  draft.removeLevel();
  expect(textOf(draft)).toBe('@:X\n---\n@*X');
  for (let step = 0; step < 3; step++) draft.undo();
  expect([textOf(draft), draft.canUndo]).toEqual(['@X\n---\n@:X', false]);
});

it('keeps the last 500 steps', () => {
  const draft = draftOf('@X');
  for (let moveLimit = 1; moveLimit <= 510; moveLimit++) draft.edit({ ...draft.level, moveLimit });
  while (draft.canUndo) draft.undo();
  expect(draft.level.moveLimit).toBe(10);
});

it.each([
  ['@X', undefined],
  ['@:', 'The level still needs an exit.'],
  ['@X\n---\n::', 'Level 2 still needs a player and an exit.'],
])('says what keeps %j from being shared', (file, obstacle) => {
  expect(obstacleIn({ mode, draft: draftOf(file), file })).toBe(obstacle);
});

describe('the stored draft', () => {
  const KEY = 'maze-dig:draft:dig';
  function storeWith(text?, room = Infinity) {
    const items = new Map(text === undefined ? [] : [[KEY, text]]);
    const setItem = (key, value) => {
      if (value.length > room) throw new Error('full');
      items.set(key, value);
    };
    const store = new Store(() => ({ getItem: (key) => items.get(key) ?? null, setItem }));
    return { items, open: () => new DraftStore(store, 'dig', mode) };
  }

  it('opens from format 1', () => {
    const draft = storeWith(readFileSync('tests/fixtures/editor-draft-1.json', 'utf8')).open().load();
    expect(draft.version.levels).toHaveLength(2);
    expect(draft.level).toEqual({ title: 'Unfinished', moveLimit: null, rows: ['::O', '#*:'] });
    draft.undo();
    expect(textOf(draft)).toBe('@!X');
  });

  it('keeps work by hand behind any number of generated levels and strokes', () => {
    const { open } = storeWith();
    const draft = draftOf('@.X');
    draw(draft, '*', 'pen', [1, 0]);
    for (let count = 0; count < 20; count++) draft.replaceLevel(mode.blank());
    for (let count = 0; count < 600; count++) draw(draft, '#:'[count % 2], 'pen', [1, 1]);
    expect(open().save(draft)).toBe('kept');
    const reloaded = open().load();
    reloaded.undo();
    expect(textOf(reloaded)).toBe('@*X');
  });

  it.each([
    '{"format":2,"current":{}}',
    '{"format":1,"curr',
    '{"format":1,"current":{"levels":["%"],"index":0,"edited":true},"displaced":[]}',
    '{"format":1,"current":{"levels":["@X"],"index":3,"edited":true},"displaced":[]}',
  ])('leaves %s alone', (text) => {
    const { items, open } = storeWith(text);
    expect(open().load()).toBeUndefined();
    expect(open().save(draftOf('@X'))).toBe('unreadable');
    expect(items.get(KEY)).toBe(text);
  });

  it('says when there is no room', () => {
    expect(storeWith(undefined, 10).open().save(draftOf('@X'))).toBe('refused');
  });
});

describe('the verdict', () => {
  const judgeFile = (file, solver = solve, earlier?) =>
    judge(mode, mode.read(file)[0], async (level) => solver(mode.write([level])), earlier);
  const givesUp = () => ({ verdict: 'unknown' });
  const win = { actions: 'RRR', moves: 3 };

  it.each([
    ['@:*X', { kind: 'winnable', win }],
    ['moves: 3\n@:*X', { kind: 'winnable', win }],
    ['moves: 2\n@:*X', { kind: 'over-limit', win }],
    ['moves: 2\n@#*X', { kind: 'impossible' }],
  ])('of %j is right', async (file, verdict) => {
    expect(await judgeFile(file)).toEqual(verdict);
  });

  it('claims no more than is proven, and trusts an earlier win only if it still wins', async () => {
    expect(await judgeFile('@:*X', givesUp, 'RRR')).toEqual({ kind: 'winnable', win });
    expect(await judgeFile('@!*X', givesUp, 'RRR')).toEqual({ kind: 'unknown' });
    expect(await judgeFile('moves: 2\n@:*X', givesUp, 'RRR')).toEqual({ kind: 'maybe-over-limit', win });
  });

  it('suggests a limit with room to spare', () => {
    expect([1, 4, 101].map((moves) => suggestLimit({ actions: '', moves }))).toEqual([2, 5, 127]);
  });
});

it('zooms about a point, and never loses the board', () => {
  const frame = { width: 400, height: 400 };
  const viewport = Object.assign(new Viewport(), { frame, board: { width: 2048, height: 2048 } });
  const place = () => (600 - viewport.middle.x) * viewport.zoom;
  const before = place();
  viewport.zoomBy(8, { x: 600, y: 600 });
  expect(place()).toBeCloseTo(before);
  viewport.drag(1e6, 0);
  expect(viewport.middle.x - viewport.size.width / 2).toBeCloseTo(-8);
  viewport.zoomBy(1 / 100);
  expect([viewport.showsAll, viewport.middle]).toEqual([true, { x: 1024, y: 1024 }]);
});

it.each([0, 14])("shows the viewport's part of the board while the screen's camera is %i off", (lag) => {
  const viewport = Object.assign(new Viewport(), {
    frame: { width: 400, height: 200 },
    board: { width: 2048, height: 2048 },
  });
  viewport.reset();
  const scene = new DrawingScene({ size: viewport.board, draw: () => undefined }, viewport);
  scene.draw({ visible: { x: lag, y: lag, ...scene.size }, fill: () => undefined });
  expect(scene.visible).toEqual({ x: -8, y: -8, width: 320, height: 160 });
});
