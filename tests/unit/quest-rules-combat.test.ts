import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { DIRECTIONS, neighbour } from '../../src/core/geometry.ts';
import { SHIELD_DOWN_TICKS } from '../../src/games/quest/rules/combat.ts';
import { gapBetween, pointsOf } from '../../src/games/quest/rules/grid.ts';
import { aimedTiles, wareAt } from '../../src/games/quest/rules/queries.ts';
import { CORPSE_TICKS, SWING_TICKS, type QuestState } from '../../src/games/quest/rules/state.ts';
import { pixelsOf, tileOf } from '../../src/games/quest/rules/tiles.ts';
import {
  beat,
  duel,
  emptyRooms,
  IDLE,
  inside,
  MIDDLE,
  newQuest,
  play,
  slay,
  standAt,
  withPlayer,
} from './support/quests.ts';

const land = newQuest();
const { data } = land.level;
const PEACEFUL = { cooldown: 9999, blinkCooldown: 9999 };

const gapAfter = (state: QuestState, ticks: number) =>
  gapBetween(tileOf(play(state, `.${ticks}`).enemy), MIDDLE);
const holding = (state: QuestState, weapon: string) =>
  withPlayer(state, { weapon, weapons: ['sword', weapon] });

describe('enemies', () => {
  it('chase, each from its own distance', () => {
    const still = newQuest({}, (edited) => {
      emptyRooms(edited);
      edited.enemies.rat.behaviours.pop();
    });
    expect(gapAfter(duel('rat', [7, 0], PEACEFUL, still), 300)).toBe(1);
    expect(gapAfter(duel('rat', [8, 0], PEACEFUL, still), 300)).toBe(8);
    expect(gapAfter(duel('rat', [8, 0], { ...PEACEFUL, health: 1 }, still), 300)).toBe(1);
    expect(gapAfter(duel('cyclops', [8, 0], PEACEFUL), 300)).toBe(1);
  });

  it('wind up three at a time at most', () => {
    const state = duel('rat', [1, 0]);
    const enemies = DIRECTIONS.map((way, id) => ({
      ...state.enemies[0],
      id,
      ...pixelsOf(neighbour(MIDDLE, way)),
    }));
    expect(play({ ...state, enemies }, '.5').all('wound-up')).toHaveLength(3);
  });

  it('glide from tile to tile, round what blocks', () => {
    const room = standAt(inside(land, 'cyclops'), { x: 3, y: 3 });
    const enemies = [{ ...room.enemies[0], ...PEACEFUL, ...pixelsOf({ x: 7, y: 3 }) }];
    const trail = play({ ...room, enemies }, '.300').states.map((state) => state.enemies[0]);
    expect(room.room!.rows[3][5]).toBe('I');
    expect(Math.min(...trail.map((enemy) => gapBetween(enemy, pixelsOf({ x: 5, y: 3 }))))).toBe(16);
    expect(Math.max(...trail.slice(1).map((enemy, at) => gapBetween(enemy, trail[at])))).toBe(1);
    expect(gapBetween(trail.at(-1)!, room.player)).toBe(16);
  });

  it('flee when the player is near, if they are spiders, and spit a web that slows', () => {
    expect(gapAfter(duel('spider', [1, 0], PEACEFUL), 120)).toBeGreaterThan(2);
    const webbed = play(duel('spider', [4, 0]), '.80');
    expect(webbed.all('player-hit')).toMatchObject([{ by: 'spider' }]);
    expect(play(webbed.state, 'U15').player.y).toBe(webbed.player.y - 10);
  });

  it('keep their distance and shoot, if they are wizards, and blink away from the player', () => {
    expect(
      [
        [3, 1],
        [8, 2],
      ].map(([x, y]) => gapAfter(duel('wizard', [x, y], PEACEFUL), 200)),
    ).toEqual([5, 5]);
    expect(play(duel('wizard', [5, 0]), '.700').all('shot-ended').length).toBeGreaterThan(0);
    expect(gapAfter(duel('wizard', [1, 0], { cooldown: 99 }), 1)).toBe(6);
  });

  it('swoop through the player, if they are bats', () => {
    const { enemy, all } = play(duel('bat', [2, 2]), '.70');
    expect([tileOf(enemy), all('player-hit').length]).toEqual([{ x: 8, y: 3 }, 1]);
  });

  it('are armoured except after an attack, if they are crabs', () => {
    const [closed] = play(duel('crab', [1, 0], IDLE), 'r1').all('enemy-hit');
    const [open] = play(duel('crab', [1, 0], { ...IDLE, phase: 'resting', attack: 'pinch' }), 'r1').all(
      'enemy-hit',
    );
    expect([closed, open]).toMatchObject([
      { damage: 1, glanced: true },
      { damage: 10, glanced: false },
    ]);
  });

  it('vanish out of reach, come back beside the player and drain mana, if they are ghosts', () => {
    const gone = play(duel('ghost', [8, 0]), '.1');
    expect([gone.enemy.phase, gapBetween(tileOf(gone.enemy), MIDDLE)]).toEqual(['vanished', 1]);
    expect(play(withPlayer(gone.state, { x: gone.enemy.x, y: gone.enemy.y }), 'u1').all('enemy-hit')).toEqual(
      [],
    );
    expect(play(gone.state, '.110').player.mana).toBeLessThan(90);
  });

  it('attack more often when they are bosses at half their health', () => {
    const attacks = (health: number) =>
      play(
        withPlayer(duel('cyclops', [1, 0], { boss: true, health, maxHealth: 100 }), { safe: 9999 }),
        '.900',
      ).all('attacked').length;
    expect(attacks(50)).toBeGreaterThan(attacks(51));
  });

  it.each(Object.keys(data.attacks))(
    'mark where a %s will land, in time to step aside after 0.4 s',
    (attack) => {
      const arena = newQuest({}, (edited) => {
        emptyRooms(edited);
        edited.land.purses = 0;
        edited.enemies.rat.attacks = [attack];
      });
      const signals = pointsOf({ x: 0, y: 0, width: 4, height: 3 })
        .slice(1)
        .map(({ x, y }) => play(duel('rat', [x, y], {}, arena), '.25'))
        .filter(({ states }) => states[0].enemies[0].phase === 'winding');
      expect(signals.length).toBeGreaterThan(0);
      for (const { state, enemy } of signals) {
        const isHit = (inputs: string) =>
          play(state, `${inputs} .${enemy.phaseTicks - 10}`).all('player-hit').length > 0;
        expect(enemy.marks).toContainEqual(MIDDLE);
        expect(isHit('.20')).toBe(true);
        const oneOrTwoSteps = ['U', 'D', 'L', 'R'].flatMap((way) => [`${way}1 .19`, `${way}20`]);
        expect(oneOrTwoSteps.every(isHit)).toBe(false);
      }
    },
  );

  it('fire no fan from the next tile, where it would cover each side', () => {
    const begun = (gap: number) => play(duel('spider', [gap, 0], { boss: true }), '.1').enemy.attack;
    expect([begun(1), begun(2)]).toEqual(['bite', 'webs']);
  });

  it('stop for a while when hit, and then go on with their attack', () => {
    const winding = play(duel('rat', [1, 0]), '.5');
    const hit = play(winding.state, 'r1 .8');
    expect(hit.all('enemy-hit')).toMatchObject([{ damage: 10, at: pixelsOf({ x: 11, y: 5 }) }]);
    expect(hit.enemy).toMatchObject({
      health: winding.enemy.health - 10,
      hurt: 1,
      phaseTick: winding.enemy.phaseTick,
    });
    expect(play(hit.state, '.45').all('player-hit')).toHaveLength(1);
  });

  it('lie dead for a while, harmless, and leave gold', () => {
    const { state, enemy } = play(play(duel('rat', [1, 0], { health: 1 }), '.5').state, 'r1');
    expect(enemy).toMatchObject({ phase: 'dead', marks: [] });
    expect([state.score, play(state, 'R15').player.gold]).toEqual([10, 5]);
    expect(play(state, `.${CORPSE_TICKS}`).state.enemies.map(({ id }) => id)).not.toContain(enemy.id);
  });
});

describe('the player', () => {
  it('is hurt by an attack, and keeps health and mana apart', () => {
    const { player, all } = play(duel('rat', [1, 0]), '.45');
    expect(all('player-hit')).toMatchObject([{ damage: 6, by: 'rat' }]);
    expect(player).toMatchObject({ health: 94, mana: 100 });
    expect(player.hurt).toBeGreaterThan(0);
  });

  it('deals and takes damage by the stats of both sides', () => {
    const state = withPlayer(duel('rat', [1, 0], { strength: 20, armour: 3 }), { strength: 7, armour: 4 });
    const { all } = play(state, 'r1 .60');
    expect([all('enemy-hit')[0].damage, all('player-hit')[0].damage]).toEqual([8 + 7 - 3, 3 + 20 - 4]);
  });

  it('is not hit twice at once', () => {
    const state = duel('rat', [1, 0]);
    const enemies = [state.enemies[0], { ...state.enemies[0], id: 99, x: state.player.x - 16 }];
    const { all } = play({ ...state, enemies }, '.50');
    expect([all('attacked').length, all('player-hit').length]).toEqual([2, 1]);
  });
});

describe('weapons', () => {
  it('begin with a sword on the ground, to be picked up, which a new game puts back', () => {
    expect(play(land, 'r1').all('refused')).toMatchObject([{ why: 'no-weapon' }]);
    const { state, player } = play(land, 'R45');
    const hasSword = ({ pickups }: QuestState) => pickups.some(({ item }) => item === 'sword');
    expect([player.weapon, hasSword(state), hasSword(newQuest())]).toEqual(['sword', false, true]);
  });

  it.each([
    ['u', 0, -1],
    ['d', 0, 1],
    ['l', -1, 0],
    ['r', 1, 0],
  ] as const)('swing to %s alone, without a step', (key, x, y) => {
    const state = duel('rat', [x, y], IDLE);
    const hits = ['u', 'd', 'l', 'r'].filter((each) => play(state, `${each}1`).all('enemy-hit').length > 0);
    expect(hits).toEqual([key]);
    expect(play(state, `${key}1`).player).toMatchObject({ ...pixelsOf(MIDDLE), swing: SWING_TICKS });
  });

  it('attack one way while the player walks another', () => {
    const { player, all } = play(duel('rat', [1, 0], IDLE), 'L3 Lr1');
    expect([player.facing, player.aim, all('enemy-hit').length]).toEqual(['L', 'R', 1]);
  });

  it.each([
    ['repeat while a key is held', 'r50', 3],
    ['keep a tap from the end of a cooldown', 'r1 .15 r1 .30', 2],
    ['drop a tap from its start', 'r1 .1 r1 .40', 1],
  ])('%s', (_, inputs, swings) => {
    expect(play(duel('rat', [5, 0], IDLE), inputs).all('swung')).toHaveLength(swings);
  });

  it.each([
    ['sword', ['.o....', '@X....', '.o....']],
    ['spear', ['......', '@Xoo..', '......']],
    ['staff', ['...oo.', '@Xoooo', '...oo.']],
  ])('have their own pattern, which shows where an enemy would be hit: %s', (weapon, expected) => {
    const rows = ['......', '@.....', '......'].map((row) => [...row]);
    for (const { x, y, hits } of aimedTiles(holding(duel('rat', [1, 0]), weapon), 'R'))
      rows[y - 4][x - 10] = hits ? 'X' : 'o';
    expect(rows.map((row) => row.join(''))).toEqual(expected);
  });

  it('do not reach through a pillar', () => {
    const state = standAt(holding(inside(land, 'rat'), 'spear'), { x: 4, y: 4 });
    expect(aimedTiles(state, 'R')).toMatchObject([{ x: 5, y: 4 }]);
  });

  it('spend mana if they are the staff, which gives way to another when there is too little', () => {
    const state = withPlayer(holding(duel('crab', [1, 0], IDLE), 'staff'), { mana: 20 });
    expect(play(state, 'r1').player.mana).toBe(5);
    const { all } = play(state, 'r45');
    expect(all('swung').map(({ weapon }) => weapon)).toEqual(['staff', 'sword']);
    expect(all('enemy-hit').map(({ damage }) => damage)).toEqual([22, 1]);
  });

  it('are switched once for each press', () => {
    const { all } = play(holding(land, 'spear'), 'E20 .1 E1');
    expect(all('switched').map(({ weapon }) => weapon)).toEqual(['sword', 'spear']);
  });
});

describe('the shop', () => {
  const shop = inside(land, null);
  const atCounter = (x: number, gold: number) => withPlayer(standAt(shop, { x, y: 4 }), { gold });

  it('is a whole screen with a spear to pick up, once, and stays open', () => {
    const { state, player } = play(shop, 'U45 L90 R90 D60');
    expect([player.weapon, state.room]).toEqual(['spear', null]);
    expect(play(state, 'U15').state).toMatchObject({ room: { stage: 'cleared' }, pickups: [] });
  });

  it.each([
    ['health-potion', 7, { healthPotions: 1, gold: 75 }],
    ['mana-potion', 10, { manaPotions: 1, gold: 85 }],
    ['shield', 13, { hasShield: true, gold: 40 }],
  ])('sells a %s for gold', (item, x, expected) => {
    expect(wareAt(atCounter(x, 100))?.item).toBe(item);
    expect(play(atCounter(x, 100), 'A30').player).toMatchObject(expected);
  });

  it('refuses whoever is short of gold, or has the shield already', () => {
    expect(play(atCounter(13, 59), 'A1').all('refused')).toMatchObject([{ why: 'no-gold' }]);
    expect(play(atCounter(13, 200), 'A1 .1 A1').all('refused')).toMatchObject([{ why: 'sold-out' }]);
  });

  it('has potions that give back half, and are not wasted', () => {
    const state = withPlayer(land, { health: 10, mana: 70, healthPotions: 1, manaPotions: 2 });
    const { player, all } = play(state, 'HM1 .1 HM1');
    expect(player).toMatchObject({ health: 60, mana: 100, healthPotions: 0, manaPotions: 1 });
    expect(all('refused').map(({ why }) => why)).toEqual(['no-potion', 'no-need']);
  });

  it('has a shield that blocks one attack, and is then down for a while', () => {
    const bare = duel('rat', [1, 0]);
    expect(play(bare, 'B45').player.health).toBe(94);
    const blocked = play(withPlayer(bare, { hasShield: true }), 'Br43');
    expect(blocked.player).toMatchObject({ health: 100, shieldDown: SHIELD_DOWN_TICKS });
    expect([blocked.all('blocked').length, blocked.all('swung').length]).toEqual([1, 0]);
    expect(play(blocked.state, `B${SHIELD_DOWN_TICKS}`).player).toMatchObject({ health: 94, blocking: true });
  });
});

it('takes a new enemy and a new weapon from the data alone, as the manual shows', () => {
  const added = JSON.parse(/```json(.*?)```/s.exec(readFileSync('docs/quest-data.md', 'utf8'))![1]);
  const state = newQuest({}, (edited) => {
    emptyRooms(edited);
    Object.assign(edited.weapons, added.weapons);
    Object.assign(edited.enemies, added.enemies);
    edited.encounters.push(...added.encounters);
  });
  expect(beat(inside(state, 'wasp')).player.weapon).toBe('flail');
  const { all } = play(holding(duel('wasp', [-2, 0], {}, state), 'flail'), 'r1 .70');
  expect(all('enemy-hit')).toMatchObject([{ kind: 'wasp', damage: 16 }]);
  expect(all('player-hit')).toMatchObject([{ by: 'wasp', damage: 10 }]);
});

describe('a victory', () => {
  it.each([
    ['rat', 10, 110],
    ['cyclops', 20, 220],
    ['wizard', 30, 330],
  ])('over a %s scores %i, and with its boss %i', (kind, first, both) => {
    const { state } = slay(duel(kind, [3, 0]));
    expect([state.score, slay(state).state.score]).toEqual([first, both]);
  });

  it('takes the shots out of the air', () => {
    const { state } = slay(duel('wizard', [3, 0]));
    const shots = [
      { id: 99, attack: 'bolt', by: 'wizard', ...pixelsOf({ x: 3, y: 2 }), dx: 1, dy: 0, damage: 9 },
    ];
    expect(play({ ...state, shots }, '.1').state.shots).toHaveLength(1);
    expect(slay({ ...state, shots }).state.shots).toEqual([]);
  });

  it.each([
    [20, 70],
    [100, 110],
  ])('heals from %i to %i, and never past the most', (health, healed) => {
    expect(beat(withPlayer(duel('rat', [3, 0]), { health })).player).toMatchObject({
      health: healed,
      maxHealth: 110,
    });
  });

  it('in the last building adds the health and gold that are left', () => {
    const others = land.world.buildings.filter(({ enemy }) => enemy && enemy !== 'rat').map(({ id }) => id);
    const { state, player } = beat({ ...duel('rat', [3, 0]), cleared: others });
    expect(player.gold).toBeGreaterThan(0);
    expect(state).toMatchObject({ status: 'won', score: 110 + player.health + player.gold });
  });
});
