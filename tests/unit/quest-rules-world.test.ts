import { describe, expect, it } from 'vitest';
import { walkToView } from '../../scripts/bench/quest-bot/bot.ts';
import { outOfReach } from '../../scripts/bench/quest-bot/reach.ts';
import { OPPOSITE, DIRECTIONS, neighbour } from '../../src/core/geometry.ts';
import { formatInputs } from '../../src/core/inputs.ts';
import { pointsOf } from '../../src/games/quest/rules/grid.ts';
import { goalOf, hidingBuilding, tileAt } from '../../src/games/quest/rules/queries.ts';
import { questRules } from '../../src/games/quest/rules/rules.ts';
import { DOOR_TICKS, type QuestState } from '../../src/games/quest/rules/state.ts';
import { pixelsOf, tileOf, VIEW } from '../../src/games/quest/rules/tiles.ts';
import { clearance } from '../../src/games/quest/rules/world/sites.ts';
import {
  atDoor,
  beat,
  duel,
  IDLE,
  inside,
  MIDDLE,
  newQuest,
  OLD,
  play,
  slay,
  standAt,
  textOf,
  withPlayer,
} from './support/quests.ts';

const land = newQuest();
const floor = duel('rat', [-8, -4], IDLE);
const SEEDS = Array.from({ length: 8 }, (_, index) => `seed ${index}`);

/** How far some inputs take the player, in art pixels. */
function shift(inputs: string, from = floor) {
  const { player } = play(from, inputs);
  return [player.x - from.player.x, player.y - from.player.y];
}

const picture = ({ world }: QuestState, x: number, y: number, width: number, height: number) =>
  pointsOf({ x, y, width, height })
    .map((tile) => world.tileAt(tile.x, tile.y))
    .join('');

describe('moving', () => {
  it('takes fifteen ticks a step from the key press, gliding, and stops on a tile', () => {
    const { states } = play(play(floor, '.7').state, 'R1 .19');
    const across = states.map(({ player }) => player.x - floor.player.x);
    expect(across).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16, 16, 16, 16, 16, 16]);
  });

  it.each([
    ['goes on while a key is held', 'R45', [48, 0]],
    ['goes diagonally', 'UL30', [-32, -32]],
    ['keeps a tap that came during a step', 'R1 .4 U1 .40', [16, -16]],
    ['takes no extra step after a key is let go', 'D15 .30', [0, 16]],
    ['stands still under opposite keys', 'LR20', [0, 0]],
    ['stops at the wall', 'U200', [0, -64]],
    ['slides along a wall', 'UR90', [96, -64]],
  ])('%s', (_, inputs, expected) => {
    expect(shift(inputs)).toEqual(expected);
  });

  it('cuts no corner', () => {
    const byPillar = standAt({ ...inside(land, 'rat'), enemies: floor.enemies }, { x: 5, y: 4 });
    expect(tileAt(byPillar, 6, 4)).toBe('I');
    expect(shift('UR15', byPillar)).toEqual([0, -16]);
  });

  it('is blocked by the map alone, and not by an enemy', () => {
    expect(shift('R30', duel('rat', [1, 0], IDLE))).toEqual([32, 0]);
  });

  it('stops between tiles with free movement, at the same pace', () => {
    expect(shift('FR5 F30')).toEqual([6, 0]);
    expect(shift('FR45')).toEqual([48, 0]);
    expect(shift('FU200')).toEqual([0, -64]);
  });

  it('settles on the nearest tile when free movement is turned off', () => {
    expect(shift('FRD10 .10')).toEqual([16, 16]);
  });

  it('finds a door with free movement, without being lined up to the pixel', () => {
    const { state } = atDoor(land, 'rat');
    expect(play(withPlayer(state, { x: state.player.x + 6 }), 'FU20').all('entered')).toHaveLength(1);
  });
});

describe('the new map', () => {
  const lands = SEEDS.map((seed) => newQuest({ seed }));

  it('has its buildings at random places, a least distance apart', () => {
    for (const { world, level } of lands)
      for (const first of world.buildings)
        for (const second of world.buildings.slice(first.id + 1))
          expect(clearance(first, second)).toBeGreaterThanOrEqual(level.data.land.leastGap);
    expect(new Set(lands.map(({ world }) => JSON.stringify(world.buildings))).size).toBe(SEEDS.length);
  });

  it('builds each from a pattern, with a door in front and its emblem on the roof', () => {
    for (const { x, y, width, height, pattern, door, emblem } of land.world.buildings) {
      expect(picture(land, x, y, width, height)).toBe(land.level.data.buildings[pattern!].join(''));
      expect([tileAt(land, door.x, door.y), tileAt(land, emblem.x, emblem.y)]).toEqual(['D', 'A']);
    }
  });

  it('has a way to every door, the weapon and every purse', () => {
    expect(lands.flatMap(outOfReach)).toEqual([]);
  });

  it('has room for the largest buildings that the data can name', () => {
    const crowded = SEEDS.map((seed) =>
      newQuest({ seed }, (data) => {
        data.encounters = Array(12).fill({ ...data.encounters[0], building: 'keep' });
        data.land.purses = 0;
      }),
    );
    expect(crowded.flatMap(outOfReach)).toEqual([]);
  });

  it('scrolls smoothly by half a view at the right edge', () => {
    const walk = play(land, `${formatInputs(walkToView(land, 1).holds)} .60`);
    const xs = walk.states.map(({ camera }) => camera.x);
    expect(walk.all('scrolled')).toEqual([{ type: 'scrolled', way: 'R' }]);
    expect(xs.at(-1)).toBe(VIEW.width / 2);
    expect(Math.max(...xs.slice(1).map((x, at) => x - xs[at]))).toBeLessThanOrEqual(6);
  });

  it('goes on to the right, and the way back is as it was left', () => {
    const fresh = play(newQuest(), 'R45').state;
    const before = picture(fresh, 0, 0, 40, 20);
    const far = walkToView(fresh, 11).state;
    expect(picture(far, 220, 0, 20, 20)).not.toBe(picture(far, 180, 0, 20, 20));
    const back = play(walkToView(far, 1).state, '.60').state;
    expect(picture(back, 0, 0, 40, 20)).toBe(before);
    expect(back.camera.x).toBe(VIEW.width / 2);
    expect(back.pickups.map(({ item }) => item)).not.toContain('sword');
  });

  it('lets the player walk behind a building, which then hides them', () => {
    const [hut] = land.world.buildings;
    const above = standAt(land, { x: hut.x + 1, y: hut.y - 1 });
    const { state, player } = play(above, 'D60');
    expect(tileOf(player).y).toBe(hut.y);
    expect([hidingBuilding(above), hidingBuilding(state)]).toEqual([undefined, hut]);
  });
});

describe('the old map', () => {
  const lands = SEEDS.map((seed) => newQuest({ seed, ...OLD }));

  it('is 3 × 6 rooms of 6 × 6 tiles, each the table for its shape of openings', () => {
    const [old] = lands;
    const { tiles, rooms } = old.level.data.oldMap;
    expect([old.world.width, old.world.height]).toEqual([36, 18]);
    for (const { x, y } of pointsOf({ x: 0, y: 0, width: 6, height: 3 })) {
      const room = picture(old, x * 6, y * 6, 6, 6).replace('D', '#');
      const shape = DIRECTIONS.filter((_, side) => room[[2, 32, 12, 17][side]] !== '#').join('');
      expect(room).toBe(Array.from(rooms[shape].join(''), (index) => tiles[Number(index)]).join(''));
    }
  });

  it('has the same encounters and shop, all in reach', () => {
    const kinds = ({ world }: QuestState) => world.buildings.map(({ enemy }) => enemy);
    expect(kinds(lands[0])).toEqual(kinds(land));
    expect(lands.flatMap(outOfReach)).toEqual([]);
  });

  it('is an option of the level, so that switching maps is a new game', () => {
    expect([textOf(), textOf(OLD)].map(questRules.optionsOf)).toEqual([[], ['old-map']]);
  });

  it.each([
    ['U', { x: 10, y: 9 }],
    ['D', { x: 10, y: 1 }],
    ['L', { x: 18, y: 5 }],
    ['R', { x: 1, y: 5 }],
  ] as const)(
    'puts whoever walks in going %s on the opposite side of the room, and lets them back out',
    (way, tile) => {
      const isThatWay = ({ wayIn, enemy }: { wayIn: string; enemy: string | null }) =>
        wayIn === way && enemy !== null;
      const old = lands.find(({ world }) => world.buildings.some(isThatWay))!;
      const { enemy, door } = old.world.buildings.find(isThatWay)!;
      const room = inside(old, enemy);
      expect(tileOf(room.player)).toEqual(tile);
      const out = play(beat(room).state, `${OPPOSITE[way]}15`);
      expect([out.state.room, tileOf(out.player)]).toEqual([null, neighbour(door, OPPOSITE[way])]);
    },
  );
});

describe('an encounter', () => {
  it('is a new screen behind a door, and tells its difficulty', () => {
    const { state, all } = play(atDoor(land, 'crab').state, 'U15');
    expect(all('entered')).toMatchObject([{ enemy: 'crab', difficulty: 2 }]);
    expect(state).toMatchObject({ camera: { x: 0, y: 0 }, player: pixelsOf({ x: 10, y: 9 }), pickups: [] });
  });

  it('holds a few of one kind, stronger with each difficulty', () => {
    const tiers = [
      ['rat', 'spider', 'bat'],
      ['cyclops', 'crab'],
      ['wizard', 'ghost'],
    ].map((kinds, tier) =>
      kinds.map((kind) => {
        const { enemies } = inside(land, kind);
        expect(atDoor(land, kind).building.difficulty).toBe(tier + 1);
        expect(enemies.length).toBeGreaterThan(2);
        expect(enemies.filter((enemy) => enemy.kind !== kind || enemy.boss)).toEqual([]);
        return enemies[0];
      }),
    );
    for (const stat of ['maxHealth', 'strength'] as const)
      for (const tier of [1, 2])
        for (const enemy of tiers[tier])
          expect(enemy[stat]).toBeGreaterThan(Math.max(...tiers[tier - 1].map((weaker) => weaker[stat])));
  });

  it('brings a stronger boss of the same kind when all are dead', () => {
    const room = inside(land, 'bat');
    const { state, all } = slay(room);
    const boss = state.enemies.at(-1)!;
    expect(all('boss-arrived')).toMatchObject([{ kind: 'bat', boss: true }]);
    expect(boss.health).toBeGreaterThan(room.enemies[0].health * 3);
    expect(boss.strength).toBeGreaterThan(room.enemies[0].strength);
  });

  it('keeps the door shut during the fight, and opens it bit by bit afterwards', () => {
    const boss = slay(inside(land, 'rat')).state;
    const knock = play(boss, 'D30');
    expect([knock.state.room?.opened, knock.all('refused')]).toMatchObject([0, [{ why: 'shut' }]]);
    const { states } = play(slay(boss).state, `.${DOOR_TICKS}`);
    expect(states.map(({ room }) => room?.opened)).toEqual(states.map((_, tick) => tick + 1));
  });

  it('shuts the building for good once the player has left', () => {
    const out = play(beat(inside(land, 'rat')).state, 'D15');
    expect(out.all('left')).toMatchObject([{ shut: true }]);
    expect(out.state.pickups).toEqual(land.pickups);
    const again = play(out.state, 'U30');
    expect([again.state.room, again.all('refused')]).toMatchObject([null, [{ why: 'shut' }]]);
  });

  it('makes the player stronger, and loses no loot to one who hurries out', () => {
    const beaten = slay(slay(standAt(inside(land, 'cyclops'), MIDDLE)).state).state;
    const { player } = play(standAt(beaten, { x: 10, y: 9 }), 'D70');
    expect(player).toMatchObject({ maxHealth: 110, strength: 3, gold: 64, weapons: ['sword', 'staff'] });
  });
});

it('always says what to do next', () => {
  const armed = play(land, 'R45').state;
  const fight = inside(armed, 'rat');
  const cleared = beat(fight).state;
  const states = [
    land,
    armed,
    fight,
    slay(fight).state,
    cleared,
    play(cleared, 'D15').state,
    { ...armed, cleared: [0, 1, 2] },
  ];
  const doorOf = (enemy) => atDoor(land, enemy).building.door;
  expect(states.map(goalOf)).toEqual([
    { kind: 'take', at: tileOf(land.pickups[0]) },
    { kind: 'enter', at: doorOf('rat') },
    { kind: 'fight', at: null },
    { kind: 'boss', at: null },
    { kind: 'leave', at: fight.room.door },
    { kind: 'enter', at: doorOf('spider') },
    { kind: 'shop', at: doorOf(null) },
  ]);
});
