import { describe, expect, it } from 'vitest';
import { DodgeScene } from '../../src/games/dodge/scene/scene.ts';
import { narrate, soundOf } from '../../src/games/dodge/game.ts';
import { strings as dodgeStrings } from '../../src/games/dodge/strings.ts';
import { eachTick, parseInputs } from '../../src/core/inputs.ts';
import { DrawList } from '../../src/stage/draw-list.ts';
import { cave, generate, rules, run } from './support/caves.ts';

const LIVELY = { reducedMotion: false, dormant: false };
const CALM = { reducedMotion: true, dormant: false };
const HIT = cave('spikes x=60 y=100', 'spikes x=60 y=20');

function sceneAfter(text, inputs = '', mood = LIVELY) {
  const scene = new DodgeScene();
  let state = rules.start(text);
  scene.enter(state);
  for (const input of eachTick(parseInputs(inputs))) {
    if (state.status !== 'playing') break;
    const step = rules.step(state, input);
    state = step.state;
    scene.tick(state, step.events);
    scene.update(1000 / 60, mood);
  }
  return scene;
}

/** A list throws on a sprite that the sheet lacks. */
function marksOf(scene, visible = { x: 0, y: 0, ...scene.size }) {
  const list = new DrawList(scene.sheet, visible);
  scene.draw(list);
  return list.changesSince(undefined).items;
}
const spritesOf = (scene) => marksOf(scene).map(({ sprite }) => sprite);
const find = (scene, name) => marksOf(scene).find(({ sprite }) => sprite === name);

describe('the picture', () => {
  it.each([
    [1, 'mine'],
    [3, 'ice'],
    [6, 'moss'],
  ])('of level %i has its cave and its cast, and no count before the first tick', (level, name) => {
    const sprites = spritesOf(sceneAfter(generate('scene', level).text));
    const cast = ['player', 'doorway', 'spikes', 'cart', 'rails', 'spider', 'beetle', 'drill'];
    expect(sprites).toEqual(expect.arrayContaining([`floor-${name}`, ...cast]));
    expect(sprites).not.toContain('count');
  });

  it('counts in, and again after a lost life', () => {
    const frames = ['R1', 'R2', 'R3', 'R30', 'R41'].map(
      (inputs) => find(sceneAfter(HIT, inputs), 'count')?.frame,
    );
    expect(frames).toEqual([2, 1, 0, undefined, 2]);
  });

  it('draws things part of the way between two ticks', () => {
    const scene = sceneAfter(cave('cart x=100 y=20 range=96 speed=128 phase=0'), '.10');
    const lefts = [0, 0.5, 1].map((between) => find(Object.assign(scene, { between }), 'cart').x);
    expect(lefts).toEqual([110, 111, 112]);
  });

  it('turns the miner the way that he runs', () => {
    const isFlipped = (inputs) => Boolean(find(sceneAfter(cave(), inputs), 'walk').flipX);
    expect(['R9', 'R9 L2'].map(isFlipped)).toEqual([false, true]);
  });

  it('warns half a second before a chaser wakes', () => {
    const text = cave('bat x=150 y=30 speed=32 sleep=60');
    const signs = (inputs) =>
      spritesOf(sceneAfter(text, inputs)).filter((name) => /^(bat|snore|alarm)/.test(name));
    expect(['.33', '.34', '.64'].map(signs)).toEqual([
      ['bat-asleep', 'snore'],
      ['bat-asleep', 'alarm'],
      ['bat'],
    ]);
  });

  it('takes an eaten mushroom away, and keeps its points in view under the top wall', () => {
    const text = cave('mushroom x=20 y=4 lives=1 points=10');
    expect(spritesOf(sceneAfter(text, 'U80'))).toContain('mushroom');
    const eaten = marksOf(sceneAfter(text, 'U110'));
    expect(eaten.map(({ sprite }) => sprite)).not.toContain('mushroom');
    const points = eaten.filter(({ sprite, x }) => sprite === 'digit' && x < 50);
    expect(points.map(({ y }) => y > 0)).toEqual([true, true, true]);
  });

  it('does not slide the miner back to the start', () => {
    expect(find(Object.assign(sceneAfter(HIT, 'R40'), { between: 0 }), 'player').x).toBe(12);
  });

  it('darkens all but the miner and what hit him', () => {
    const marks = marksOf(sceneAfter(HIT, 'R36', CALM));
    const lit = marks.slice(marks.findLastIndex(({ colour }) => colour) + 1);
    expect(lit.map(({ sprite }) => sprite)).toEqual(['spikes', 'blame', 'hurt']);
    expect(lit[0]).toMatchObject({ x: 52, y: 92 });
  });

  it('has sparks only if motion is welcome, and rests when nobody is there', () => {
    expect(spritesOf(sceneAfter(HIT, 'R36'))).toContain('twinkle');
    // A paused scene is drawn without an update.
    const paused = sceneAfter(HIT, 'R1', CALM);
    const { state, events } = run(HIT, 'R36');
    paused.tick(state, events);
    expect(spritesOf(paused)).not.toContain('twinkle');
    expect(sceneAfter(HIT).update(16, LIVELY)).toBeLessThanOrEqual(200);
    expect(sceneAfter(HIT).update(16, CALM)).toBe(Infinity);
    expect(sceneAfter(HIT).update(16, { ...LIVELY, dormant: true })).toBe(Infinity);
  });

  it.each([
    [cave(), 'cheer', []],
    [HIT, 'hurt', ['dead']],
  ])('plays an ending, and comes to rest: %#', (text, first, last) => {
    const scene = sceneAfter(text, 'R300');
    expect(spritesOf(scene)).toContain(first);
    expect(scene.update(1200, { ...LIVELY, dormant: true })).toBe(Infinity);
    expect(spritesOf(scene).filter((name) => /^(cheer|hurt|dead|walk|player)/.test(name))).toEqual(last);
  });
});

describe('sound and speech', () => {
  const prizes = ['mushroom x=40 y=100 lives=1 points=10', 'big-mushroom x=60 y=100 lives=3 points=30'];
  const chasers = ['golem x=200 y=100 speed=20 sleep=0', 'bat x=200 y=10 speed=20 sleep=5'];
  const { events, state } = run(cave(...prizes, ...chasers), 'R170');

  it('give each happening a sound of its own', () => {
    const heard = events
      .filter(({ type }) => !['counted', 'stepped', 'restarted'].includes(type))
      .slice(0, 6);
    expect(heard.map(({ type }) => type)).toEqual(['released', 'woke', 'woke', 'ate', 'ate', 'hit']);
    expect(new Set(heard.map(soundOf).filter(Boolean)).size).toBe(6);
  });

  it('tell of milestones only', () => {
    const text = (key, values) => dodgeStrings[key].replace('{count}', values?.count);
    expect(events.flatMap((event) => narrate(state, event, text) ?? []).slice(0, 6)).toEqual([
      'Go!',
      'The golem is coming.',
      'The bat is coming.',
      'Mushroom! Lives: 6.',
      'Mushroom! Lives: 6.',
      'The golem caught you. Lives: 6.',
    ]);
  });
});
