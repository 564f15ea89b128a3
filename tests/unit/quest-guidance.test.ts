import { expect, it } from 'vitest';
import data from '../../src/games/quest/data.json';
import { hudOf } from '../../src/games/quest/hud.ts';
import { waresOf } from '../../src/games/quest/rules/queries.ts';
import { soundOf } from '../../src/games/quest/sound.ts';
import { narrate } from '../../src/games/quest/speech.ts';
import { strings as questStrings } from '../../src/games/quest/strings.ts';
import { inside, standAt, withPlayer } from './support/quests.ts';
import { fresh, film, when, pictureOf, named, text } from './support/quest-pictures.ts';

it('prices the wares, in red where gold is short, and teaches each control as it becomes useful', () => {
  const { state } = when('entered', ({ enemy }) => enemy === null);
  const digits = (gold, sprite) =>
    named(pictureOf(withPlayer(state, { gold })), sprite)
      .map(({ frame }) => frame)
      .join('');
  const prices = data.shop.wares.map(({ price }) => price).join('');
  expect([digits(999, 'digit'), digits(0, 'digit-red')]).toEqual([prices, prices]);

  const tips = new Set(film.map(({ state }) => hudOf(state).message?.[0]));
  const lessons = ['tip.take', 'tip.armed', 'tip.attack', 'ware.shield', 'tip.block', 'tip.switch'].map(
    (key) => `quest.${key}`,
  );
  expect([...tips].filter((key) => lessons.includes(key))).toEqual(lessons);
  for (const key of lessons) expect(questStrings).toHaveProperty([`${key}.touch`]);
  const keysFor = (device) =>
    Object.keys(questStrings).flatMap((key) => new RegExp(`^(quest\\..+)\\.${device}$`).exec(key)?.[1] ?? []);
  expect(keysFor('pad')).toEqual(keysFor('touch'));
  for (const key of tips) if (key) expect(questStrings).toHaveProperty([key]);
});

it('lights the coin only for a ware that can be paid for, and takes a sold shield off the counter', () => {
  const shop = inside(fresh, null);
  const { at, price } = waresOf(shop).find(({ item }) => item === 'shield');
  const before = standAt(shop, { x: at.x, y: at.y + 1 });
  const canBuy = (gold) => hudOf(withPlayer(before, { gold })).buttons.A.usable;
  expect([price - 1, price].map(canBuy)).toEqual([false, true]);
  const shields = (hasShield) => named(pictureOf(withPlayer(shop, { hasShield })), 'shield').length;
  expect([false, true].map(shields)).toEqual([1, 0]);
});

it('has a sound for what happens, and words for the milestones', () => {
  const events = film.flatMap(({ state, events }) => events.map((event) => ({ state, event })));
  const silent = new Set(events.filter(({ event }) => !soundOf(event)).map(({ event }) => event.type));
  expect([...silent].sort()).toEqual(['left', 'reappeared', 'scrolled', 'shot-ended']);
  const words = events.flatMap(({ state, event }) => narrate(state, event, text) ?? []);
  expect(words).toEqual(expect.arrayContaining(['You have the sword.', 'Cleared. Buildings left: 0.']));
  expect(words.filter((said) => /quest\.|[{}]/.test(said))).toEqual([]);
});
