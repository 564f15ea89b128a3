import { describe, expect, it } from 'vitest';
import { generate } from '../../src/games/dig/api.ts';
import { digRules } from '../../src/games/dig/rules/rules.ts';
import { previewOf } from '../../src/games/dig/worlds/preview.ts';
import { DigScene } from '../../src/games/dig/scene/scene.ts';
import { soundOf } from '../../src/games/dig/sound.ts';
import * as worlds from '../../src/games/dig/worlds/worlds.ts';
import { DrawList } from '../../src/stage/draw-list.ts';

const LIVELY = { reducedMotion: false, dormant: true };
const REDUCED = { reducedMotion: true, dormant: true };
const FRAME_MS = 16;
/** An arrow that wakes three boulders. */
const CHAIN = '#@#OOO#\n>:.....\n#:#...#\nX.#...#';

/** Throws on a sprite that the sheet lacks. */
const itemsOf = (scene, margin = 0) => {
  const { width, height } = scene.size;
  const list = new DrawList(scene.sheet, {
    x: -margin,
    y: -margin,
    width: width + 2 * margin,
    height: height + 2 * margin,
  });
  scene.draw(list);
  return list.changesSince(undefined).items;
};

/** The frames until the scene rests. */
function framesOf(scene, mood) {
  const frames = [];
  while (scene.update(FRAME_MS, mood) !== Infinity && frames.length < 2000) frames.push(itemsOf(scene));
  return frames;
}

async function sceneOf(text, level, mood = LIVELY) {
  const scene = new DigScene({ reached: () => {}, settled: () => {} }, async () => worlds);
  scene.enter(digRules.start(text), 9);
  await Promise.resolve();
  scene.enter(digRules.start(text), level);
  framesOf(scene, mood);
  return scene;
}

async function lastMove(text, moves, mood) {
  const scene = await sceneOf(text, 1, mood);
  const before = digRules.start(text, moves.slice(0, -1));
  const { state, events } = digRules.step(before, moves.at(-1));
  scene.show(before);
  scene.show(state, events);
  return framesOf(scene, mood);
}

const spritesIn = (frames) => new Set(frames.flat().map(({ sprite }) => sprite));

it.each([1, 2, 3, 4, 5, 6])('world %i has its own place, and the same things', async (world) => {
  const { text } = generate({ seed: 'worlds', difficulty: 'easy' });
  const items = itemsOf(await sceneOf(text, world * 8), 200);
  const own = ['vista', 'relic', 'crawler', 'flier', 'inlay'].map((name) => `${name}-${world}`);
  expect([...spritesIn([items])]).toEqual(
    expect.arrayContaining([...own, world > 1 ? `wall-${world}` : 'wall']),
  );
  const things = (drawn) =>
    drawn.filter(({ sprite }) => /^(boulder|arrow|diamond|soil|log|bomb|exit)$/.test(sprite));
  expect(things(items)).toEqual(things(itemsOf(await sceneOf(text, 1), 200)));
});

describe('a chain', () => {
  it('is counted up to its last landing', async () => {
    const digits = (await lastMove(CHAIN, 'DD', LIVELY))
      .flat()
      .filter(({ sprite, frame }) => /^count/.test(sprite) && frame < 10);
    expect([...new Set(digits.map(({ sprite, frame }) => `${sprite} ${frame}`))]).toEqual([
      'count 2',
      'count 3',
      'count-big 4',
    ]);
  });

  it('rises in pitch', () => {
    const { events } = digRules.step(digRules.start(CHAIN, 'D'), 'D');
    const sounds = events.map((event, index) => soundOf(event, events[index - 1]));
    const links = sounds.filter((_, index) => events[index].type === 'stopped').slice(1);
    expect(links.map(({ layers }) => layers[0].notes[0])).toEqual([0, 2, 4]);
  });

  it('makes the hero flinch when something rushes past', async () => {
    expect(spritesIn(await lastMove(CHAIN, 'DD', LIVELY))).not.toContain('flinch');
    expect(spritesIn(await lastMove('#O#\n#O#\n#:.\n#@.\nX.#', 'UR', LIVELY))).toContain('flinch');
  });

  it('has no show under reduced motion', async () => {
    const sprites = [...spritesIn(await lastMove(CHAIN, 'DD', REDUCED))];
    expect(sprites).toContain('boulder');
    expect(sprites.filter((name) => /count|flinch/.test(name))).toEqual([]);
  });
});

it.each([
  ['a boulder over soil', 'O@\n:.\n.X', '0,1 0,2'],
  ['a boulder that a log turns', 'O.@\n...\n\\..\n#.X', '0,1 1,1 1,2 1,3'],
  ['a boulder on rock', 'O@\n#X', undefined],
  ['an arrow, which bombs do not stop', '>:!.#\n@...X', '1,0 2,0 3,0'],
  ['soil', ':@X', undefined],
])('the preview of %s', (_, level, way) => {
  const state = digRules.start(level);
  const preview = previewOf(state, { x: 0, y: 0 });
  expect(preview?.steps.map(({ to }) => `${to.x},${to.y}`).join(' ')).toBe(way);
  expect(state).toEqual(digRules.start(level));
});

it('the ending plays to a still picture of the cheering hero, and under reduced motion is that at once', () => {
  const [played, still] = [worlds.ending(), worlds.ending()];
  expect([...spritesIn(framesOf(played, LIVELY))]).toEqual(
    expect.arrayContaining(['walk', 'cheer', 'great-diamond']),
  );
  expect(framesOf(still, REDUCED)).toEqual([]);
  expect(itemsOf(still)).toEqual(itemsOf(played));
});
