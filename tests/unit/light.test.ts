import { describe, expect, it } from 'vitest';
import { digRules } from '../../src/games/dig/rules/rules.ts';
import { DigScene } from '../../src/games/dig/scene/scene.ts';
import * as worlds from '../../src/games/dig/worlds/worlds.ts';
import { Dimmer } from '../../src/stage/dimmer.ts';
import { DrawList } from '../../src/stage/draw-list.ts';
import { headingOfRay, RAYS, reachOfRays } from '../../src/stage/shadows.ts';

const AWAKE = { reducedMotion: false, dormant: false };
const EVERYTHING = ['#O#####', '#:.*./.', '#@.#.!<', '#.....X'].join('\n');

async function sceneOf(text, level = 1) {
  const scene = new DigScene({ reached: () => {}, settled: () => {} }, async () => worlds);
  scene.enter(digRules.start(text), 9);
  await Promise.resolve();
  scene.enter(digRules.start(text), level);
  scene.update(2000, AWAKE);
  return scene;
}

function listOf(scene, lightLevel = 1) {
  const list = new DrawList(scene.sheet, { x: -32, y: -32, width: 320, height: 160 }, lightLevel);
  scene.draw(list);
  return list;
}

const itemsOf = (list) => list.changesSince(undefined).items;
const lightsAt = (scene, column, row) =>
  listOf(scene).lighting.lights.filter(({ x, y }) => (x - 32) >> 4 === column && (y - 32) >> 4 === row);

describe('shadows', () => {
  const light = { x: 108, y: 58, radius: 80, colour: '#ffffff', strength: 1 };
  const origin = { x: 100, y: 50 };

  it('begin where a ray meets a wall, and nowhere else', () => {
    const reaches = reachOfRays(light, { origin, isWall: (column, row) => column === 2 && row === 0 });
    reaches.forEach((reach, ray) => {
      const { x, y } = headingOfRay(ray);
      // The wall's near face is 24 pixels to the right, and reaches 8 up and down.
      expect(reach).toBeCloseTo(x > 0 && Math.abs(y / x) < 8 / 24 ? 24 / x : 80);
    });
  });

  it('are not cast by the square that the light is on', () => {
    const reaches = reachOfRays(light, { origin, isWall: (column, row) => column === 0 && row === 0 });
    expect(reaches).toEqual(Array(RAYS).fill(80));
  });
});

describe('the dimmer', () => {
  const dimmerAt = (setting) => Object.assign(new Dimmer(), { setting });
  const run = (dimmer, frames, drawMs, gapMs) =>
    Array.from({ length: frames }, () => (dimmer.judge(drawMs, gapMs), dimmer.advance(16, true))).at(-1);

  it('waits for WebGL, fades in by steps, and then rests', () => {
    const dimmer = dimmerAt('auto');
    expect([dimmer.advance(1000, false), dimmer.fading]).toEqual([0, false]);
    expect([dimmer.advance(0, true), dimmer.fading]).toEqual([0, true]);
    expect(dimmer.advance(250, true)).toBe(0.5);
    expect([dimmer.advance(250, true), dimmer.fading]).toEqual([1, false]);
  });

  it.each([
    ['auto', 3, 17, 1],
    ['auto', 3, 34, 1],
    ['auto', 25, 0, 0],
    ['auto', 3, 60, 0],
    ['on', 25, 60, 1],
    ['off', 3, 17, 0],
  ])('on %s, with frames of %i ms that come %i ms apart, ends at %i', (setting, drawMs, gapMs, level) => {
    expect(run(dimmerAt(setting), 100, drawMs, gapMs)).toBe(level);
  });

  it('forgives stalls, but once it has given way only `on` brings the light back', () => {
    const dimmer = dimmerAt('auto');
    for (let stall = 0; stall < 5; stall++) {
      run(dimmer, 10, 50, 100);
      expect(run(dimmer, 40, 3, 17)).toBe(1);
    }
    run(dimmer, 30, 50, 100);
    expect(run(dimmer, 200, 3, 17)).toBe(0);
    dimmer.setting = 'on';
    expect(run(dimmer, 40, 50, 100)).toBe(1);
  });
});

describe("dig's light", () => {
  it.each([1, 9, 17, 25, 33, 41])('falls on the rock of level %i, and on no piece', async (level) => {
    const items = itemsOf(listOf(await sceneOf(EVERYTHING, level)));
    const above = (name) =>
      new Set(items.filter(({ sprite = '' }) => name.test(sprite)).map(({ aboveLight }) => aboveLight));
    for (const piece of 'player soil diamond boulder arrow log bomb exit'.split(' '))
      expect(above(new RegExp(`^${piece}$`)), piece).toEqual(new Set([true]));
    expect(above(/^(rock|wall)/)).toEqual(new Set([false]));
  });

  it('has a tone and an air of its own in each world', async () => {
    const scenes = await Promise.all([1, 9, 17, 25, 33, 41].map((level) => sceneOf(EVERYTHING, level)));
    const ambiences = scenes.map((scene) => listOf(scene).lighting.ambience);
    for (const key of ['tone', 'air']) expect(new Set(ambiences.map((one) => one[key])).size).toBe(6);
  });

  it('comes from the helmet, with shadows, from a diamond, and from the exit once it is open', async () => {
    const scene = await sceneOf('@.*.X');
    expect(lightsAt(scene, 0, 0)).toMatchObject([{ castsShadows: true }]);
    expect([lightsAt(scene, 2, 0).length, lightsAt(scene, 4, 0).length]).toEqual([1, 0]);
    scene.show(digRules.start('@.*.X', 'RRL'));
    expect([lightsAt(scene, 2, 0).length, lightsAt(scene, 4, 0).length]).toEqual([0, 1]);
  });

  it.each([
    [false, true],
    [true, false],
  ])('with reduced motion %s, flashes at a bomb: %s', async (reducedMotion, flashes) => {
    const level = '.@..X\n>..!.';
    const scene = await sceneOf(level);
    const { state, events } = digRules.step(digRules.start(level), 'L');
    scene.show(state, events);
    let flashed = false;
    while (scene.update(16, { reducedMotion, dormant: true }) === 0)
      flashed ||= lightsAt(scene, 3, 1).length > 0;
    expect(flashed).toBe(flashes);
    expect(lightsAt(scene, 3, 1)).toEqual([]);
  });

  it('takes the place of the painted glows', async () => {
    const scene = await sceneOf(EVERYTHING);
    const glows = (level) =>
      itemsOf(listOf(scene, level)).filter(({ sprite }) => /light|sunbeam/.test(sprite));
    expect([glows(0).length > 0, listOf(scene, 0).lighting]).toEqual([true, undefined]);
    expect(glows(1)).toEqual([]);
  });

  it('is drawn again only round what moved, and not at all while the game is dormant', async () => {
    const level = '@'.padEnd(17, '.') + 'X';
    const scene = await sceneOf(level);
    const resting = () => (scene.update(1000, { ...AWAKE, dormant: true }), listOf(scene));
    const before = resting();
    expect(resting().changesSince(before).patches).toEqual([]);
    scene.show(digRules.start(level, 'R'));
    const after = resting();
    const right = Math.max(...after.changesSince(before).patches.map(({ x, width }) => x + width));
    // The margin, the miner's middle and the lamp's radius make 136.
    expect(right).toBe(144);
    expect(after.underLight.changesSince(before.underLight).patches).toEqual([]);
  });
});
