import { expect } from 'vitest';
import { playQuest, STYLES } from '../../../scripts/bench/quest-bot/bot.ts';
import { QuestScene } from '../../../src/games/quest/scene/scene.ts';
import { strings as questStrings } from '../../../src/games/quest/strings.ts';
import { createTranslate } from '../../../src/shell/strings.ts';
import { DrawList } from '../../../src/stage/draw-list.ts';
import { newQuest, withPlayer } from './quests.ts';

const VIEW = { x: 0, y: 0, width: 320, height: 180 };
export const AWAKE = { reducedMotion: false, dormant: false };
export const STILL = { reducedMotion: true, dormant: false };
export const TICK_MS = 1000 / 60;
/** A room is this far below the top of the view. */
export const ROOM_TOP = 2;

export const text = createTranslate(() => [questStrings]);
export const fresh = newQuest();

/** Every tick of a game that the bot wins. */
export const film = [];
playQuest(fresh, STYLES.sensible, (state, events) => film.push({ state, events }));

/** The first tick with an event of this type that passes the test. */
export function when(type, test: (event, state) => unknown = () => true) {
  const at = film.findIndex(({ state, events }) =>
    events.some((event) => event.type === type && test(event, state)),
  );
  expect(at, `the game has no such ${type}`).toBeGreaterThan(-1);
  return {
    at,
    state: film[at].state,
    event: film[at].events.find((event) => event.type === type && test(event, film[at].state)),
  };
}

export function marksOf(scene, visible = VIEW) {
  const list = new DrawList(scene.sheet, visible);
  scene.draw(list);
  return list.changesSince(undefined).items;
}

export function sceneAt(state) {
  const scene = new QuestScene();
  scene.enter(state);
  return scene;
}

export const pictureOf = (state) => marksOf(sceneAt(state));
export const named = (marks, sprite) => marks.filter((mark) => mark.sprite === sprite);

/** The picture after each of some ticks. */
export function picturesOf(steps, mood = STILL) {
  const scene = sceneAt(steps[0].state);
  scene.update(0, mood);
  return steps.map(({ state, events }) => {
    scene.tick(state, events);
    scene.update(TICK_MS, mood);
    return marksOf(scene);
  });
}

export const clip = (at, ticks, mood?) => picturesOf(film.slice(at, at + ticks), mood);

/** The player on a tile of the land, and the camera on the building. */
export function beside(state, building, x, y) {
  const camera = { x: building.x * 16 - 96, y: building.y * 16 - 48 };
  return { ...withPlayer(state, { x: x * 16, y: y * 16 }), camera };
}
