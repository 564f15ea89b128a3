import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { playQuest, STYLES } from '../../scripts/bench/quest-bot/bot.ts';
import { INPUT } from '../../src/core/inputs.ts';
import { Rng } from '../../src/core/rng.ts';
import type { QuestData } from '../../src/games/quest/rules/data.ts';
import { isPassable } from '../../src/games/quest/rules/queries.ts';
import { questRules } from '../../src/games/quest/rules/rules.ts';
import type { QuestState } from '../../src/games/quest/rules/state.ts';
import { verify } from '../../src/replay/verify.ts';
import { beat, duel, inside, newQuest, OLD, play, textOf, withPlayer } from './support/quests.ts';

const fixture = (name: string) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'));
const stored = (state: QuestState) => JSON.parse(JSON.stringify(questRules.save(state)));
const land = newQuest();

function freeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

describe('the end', () => {
  it('is a win when every encounter is cleared, and not before', () => {
    let state = land;
    for (const { enemy } of land.level.data.encounters) {
      expect(state.status).toBe('playing');
      state = play(beat(inside(state, enemy)).state, 'D15').state;
    }
    expect(state.status).toBe('won');
  });

  it('is a loss on death, to the kind of enemy that struck', () => {
    const { state, all } = play(withPlayer(duel('spider', [3, 0]), { health: 1 }), '.200');
    expect([state.status, state.cause, all('died').length]).toEqual(['dead', 'spider', 1]);
  });

  it('leads to a fresh round with stronger enemies, which keeps only the score', () => {
    const won = { ...withPlayer(beat(inside(land, 'rat')).state, { hasShield: true }), score: 1234 };
    const next = questRules.start(textOf({ level: 2 }), won);
    expect(next).toMatchObject({
      score: 1234,
      cleared: [],
      player: { weapon: null, gold: 0, hasShield: false, maxHealth: 100 },
    });
    const [first, second] = [land, next].map((state) => inside(state, 'ghost').enemies[0]);
    expect([second.health / first.health, second.strength / first.strength]).toEqual([
      expect.closeTo(1.25, 1),
      1.25,
    ]);
  });

  it('is further off at a higher difficulty', () => {
    const healths = (['easy', 'normal', 'hard'] as const).map(
      (difficulty) => inside(newQuest({ difficulty }), 'ghost').enemies[0].health,
    );
    expect(healths).toEqual([119, 170, 221]);
  });
});

describe('whole games', () => {
  it('include a recorded one that wins', () => {
    const { seed, difficulty, moves } = fixture('quest-game');
    expect(play(newQuest({ seed, difficulty }), moves).state.status).toBe('won');
  });

  it('include a released replay code, which still gives its result', async () => {
    const { code, result } = fixture('quest-replay-1');
    const verified = await verify(code, { expect: 'any' });
    expect(verified).toMatchObject(result);
    expect(verified.origin, 'a change to the data needs a new GENERATOR_VERSION').not.toBe('altered');
  });

  it('are lost by walking unarmed into the hardest building', () => {
    const { state } = playQuest(land, STYLES.unarmed);
    expect([state.cause, state.player.weapon]).toEqual(['wizard', null]);
  });

  it.each([
    ['new', {}],
    ['old', OLD],
  ])(
    'under random input on the %s map change no old state, stay on open ground and can be saved',
    (_, options) => {
      const rng = new Rng('monkey');
      const text = textOf(options, (data) => (data.land.purses = 1));
      const fresh = questRules.start(text);
      for (let state of [fresh, ...fresh.world.buildings.map(({ enemy }) => inside(fresh, enemy))]) {
        for (let tick = 0, input = 0; tick < 400 && state.status === 'playing'; tick++) {
          if (rng.chance(10)) input = rng.below(INPUT.M * 2);
          state = questRules.step(freeze(state), input).state;
          const isStuck = [state.player, ...state.enemies].some(({ x, y }) =>
            [0, 15].some((right) =>
              [0, 15].some((down) => !isPassable(state, (x + right) >> 4, (y + down) >> 4)),
            ),
          );
          if (isStuck) expect.fail(`someone is in a wall: ${JSON.stringify(stored(state))}`);
        }
        expect(stored(play(questRules.revive(text, stored(state)), 'Ul100').state)).toEqual(
          stored(play(state, 'Ul100').state),
        );
      }
    },
  );
});

describe('a save', () => {
  it('of the first release still opens, and plays on to the same end', () => {
    const { text, saved, moves, result } = fixture('quest-state-1');
    expect(questRules.report(play(questRules.revive(text, saved), moves).state)).toEqual(result);
  });

  const saved = stored(play(duel('rat', [1, 0]), '.5').state);
  it.each([
    ['nothing', null, /Expected Object/],
    ['an unknown weapon', { ...saved, player: { ...saved.player, weapon: 'toString' } }, /player.weapon/],
    ['a player in a wall', { ...saved, player: { ...saved.player, x: 0 } }, /in a wall/],
    ['enemies out of doors', { ...saved, room: null }, /outside an encounter/],
    [
      'a wind-up of no attack',
      { ...saved, enemies: [{ ...saved.enemies[0], attack: null }] },
      /lost its attack/,
    ],
    ['a building that is not there', { ...saved, cleared: [40] }, /cleared/],
  ])('is refused if it holds %s', (_, damaged, message) => {
    expect(() => questRules.revive(textOf(), damaged)).toThrow(message);
  });
});

it.each<[string, (data: QuestData) => unknown]>([
  ['data.encounters.0.count', (data) => (data.encounters[0].count = 1e6)],
  ['data.weapons.sword.damage', (data) => (data.weapons.sword.damage = 1.5)],
  ['data.attacks has no "constructor"', (data) => data.enemies.rat.attacks.push('constructor')],
  ['data.enemies has no "wasp"', (data) => (data.encounters[0].enemy = 'wasp')],
  ['data.buildings.hut: give rows', (data) => (data.buildings.hut[2] = 'WWW')],
  ['data.rooms.den: put a wall', (data) => (data.rooms.den[2] = '_'.repeat(20))],
  ['data.rooms.den: leave a way', (data) => (data.rooms.den[2] = '#'.repeat(20))],
  ['data.oldMap.rooms: give one for each', (data) => delete data.oldMap.rooms.UD],
  ['data.oldMap.rooms.U: there is no tile 9', (data) => (data.oldMap.rooms.U[0] = '999999')],
])('refuses bad data, and says where: %s', (message, edit) => {
  expect(() => newQuest({}, edit)).toThrow(message);
});
