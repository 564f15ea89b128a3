import { describe, expect, it } from 'vitest';
import { INPUT } from '../../src/core/inputs.ts';
import data from '../../src/games/quest/data.json';
import { hudOf } from '../../src/games/quest/hud.ts';
import { flood } from '../../src/games/quest/rules/grid.ts';
import { aimedTiles } from '../../src/games/quest/rules/queries.ts';
import { questRules } from '../../src/games/quest/rules/rules.ts';
import { DOOR_TICKS, SWING_TICKS } from '../../src/games/quest/rules/state.ts';
import { isGround, tileOf } from '../../src/games/quest/rules/tiles.ts';
import { Backdrop } from '../../src/games/quest/scene/backdrop.ts';
import { COLOURS } from '../../src/stage/palette.ts';
import { EIGHTHS, questSheet } from '../../src/games/quest/scene/sheet.ts';
import { DrawList } from '../../src/stage/draw-list.ts';
import { atDoor, beat, duel, newQuest, OLD, play, textOf, withPlayer } from './support/quests.ts';
import {
  AWAKE,
  STILL,
  TICK_MS,
  ROOM_TOP,
  fresh,
  film,
  when,
  marksOf,
  sceneAt,
  pictureOf,
  named,
  picturesOf,
  clip,
  beside,
  text,
} from './support/quest-pictures.ts';

const tintedIn = (state) =>
  pictureOf(state)
    .filter(({ tint }) => tint === COLOURS.red)
    .map(({ sprite }) => sprite);

describe('the land', () => {
  it.each([[[]], [['old-map']]])(
    'shows over each door a still sprite of its enemy, and its difficulty, with options %j',
    (options) => {
      const state = newQuest({ options });
      for (const building of state.world.buildings.filter(({ enemy }) => enemy)) {
        const world = { ...state.world, buildings: [building], tileAt: state.world.tileAt };
        const scene = sceneAt(beside({ ...state, world }, building, 0, 0));
        const x = (building.emblem.x - building.x) * 16 + 96;
        const y = (building.emblem.y - building.y) * 16 + 48;
        const near = (marks, sprite) =>
          named(marks, sprite).filter((mark) => Math.hypot(mark.x - x, mark.y - y) < 24);
        const emblem = near(marksOf(scene), building.enemy);
        expect(emblem).toHaveLength(1);
        expect(near(marksOf(scene), 'skull')).toHaveLength(building.difficulty);
        scene.update(600, AWAKE);
        expect(near(marksOf(scene), building.enemy)).toEqual(emblem);
      }
    },
  );

  it('hides what is behind a building, which turns see-through while the player is there', () => {
    const [hut] = fresh.world.buildings;
    const order = (marks, ...sprites) => marks.filter(({ sprite }) => sprites.includes(sprite));
    const coin = { id: 99, item: 'gold', amount: 1, x: hut.x * 16, y: hut.y * 16 };
    const state = { ...fresh, pickups: [coin] };
    const sprites = ['gold', 'player', `building-${hut.pattern}`];
    expect(order(pictureOf(beside(state, hut, hut.door.x, hut.door.y + 1)), ...sprites)).toMatchObject([
      { sprite: 'gold' },
      { sprite: sprites[2], opacity: 1 },
      { sprite: 'player' },
    ]);
    const behind = order(pictureOf(beside(state, hut, hut.x + 1, hut.y)), ...sprites);
    expect(behind.map(({ sprite }) => sprite)).toEqual(sprites);
    expect(behind[2].opacity).toBeLessThan(0.5);
  });

  it('glides between ticks, and walks with an animation', () => {
    const scene = sceneAt(withPlayer(fresh, { walked: 1 }));
    scene.tick(withPlayer(fresh, { x: fresh.player.x + 4, walked: 2 }), []);
    const xs = [0, 0.5, 1].map((between) => named(marksOf(Object.assign(scene, { between })), 'walk')[0].x);
    expect(xs).toEqual([xs[0], xs[0] + 2, xs[0] + 4]);
    const frames = clip(0, 30).flatMap((marks) => named(marks, 'walk').map(({ frame }) => frame));
    expect(new Set(frames).size).toBe(4);
  });

  it('points to the next goal from the edge while it is out of view', () => {
    const [pointer] = named(pictureOf({ ...fresh, pickups: [], cleared: [0, 1] }), 'pointer-turned');
    expect(pointer.frame).toBe(0);
    expect(pointer.x).toBeGreaterThan(296);
  });

  it.each(['one', 'two', 'three'])(
    'points along the maze to every door of the old map of seed %s',
    (seed) => {
      const maze = { ...newQuest({ ...OLD, seed }), pickups: [] };
      const { buildings } = maze.world;
      const keys = ['R', 'DR', 'D', 'DL', 'L', 'UL', 'U', 'UR'];
      const stocked = withPlayer(maze, { weapons: ['sword', 'spear'] });
      for (const { id, door } of buildings.filter(({ enemy }) => enemy !== null)) {
        let state = {
          ...stocked,
          cleared: buildings.slice(0, id).flatMap((done) => (done.enemy ? [done.id] : [])),
        };
        const stepsFrom = flood(maze.world, (x, y) => isGround(maze.world.tileAt(x, y)), [door]);
        for (let left = stepsFrom(maze.world.start); left > 4; left = stepsFrom(tileOf(state.player))) {
          const [{ frame }] = named(pictureOf(state), 'pointer-turned');
          state = play(state, `${keys[frame]}15`).state;
          expect(stepsFrom(tileOf(state.player))).toBe(left - keys[frame].length);
        }
      }
    },
  );
});

describe('an encounter', () => {
  it('shows when armour is off', () => {
    const stars = (kind, phase) => named(pictureOf(duel(kind, [3, 0], { phase })), 'twinkle').length;
    expect([stars('crab', 'resting'), stars('crab', 'roaming'), stars('rat', 'resting')]).toEqual([2, 0, 0]);
  });

  it('advises a potion only to a weak player who has one', () => {
    const fight = duel('rat', [3, 0]);
    const later = { ...fight, room: { ...fight.room, ticks: 300 } };
    const tip = (health, healthPotions) => hudOf(withPlayer(later, { health, healthPotions })).message[0];
    expect([tip(30, 1), tip(31, 1), tip(30, 0)]).toEqual(
      ['heal', 'attack', 'attack'].map((key) => `quest.tip.${key}`),
    );
  });

  it('points the way out when it is over, and then says that its door is shut', () => {
    const { state } = beat(duel('rat', [3, 0]));
    expect(named(pictureOf(state), 'pointer-turned')).toMatchObject([{ frame: EIGHTHS.D }]);
    const outside = atDoor({ ...fresh, cleared: state.cleared }, 'rat').state;
    expect(hudOf(withPlayer(outside, { facing: 'U' })).message).toEqual(['quest.tip.shut']);
  });

  it('gives its difficulty in a message', () => {
    for (const { enemy, difficulty } of data.encounters) {
      const { message } = hudOf(when('entered', (event) => event.enemy === enemy).state);
      expect(text(...message)).toContain(`Difficulty ${difficulty}`);
    }
  });

  it('keeps the gate shut in the fight, opens it with an animation, and boards the door up afterwards', () => {
    const gates = clip(when('cleared').at - 1, DOOR_TICKS + 2).map((marks) => named(marks, 'gate')[0].frame);
    expect([...new Set(gates)]).toEqual([0, 1, 2, 3, 4, 5]);
    expect(named(pictureOf(when('boss-arrived').state), 'gate')[0].frame).toBe(0);

    const left = when('left');
    const outside = picturesOf([film[left.at], ...Array(40).fill({ state: left.state, events: [] })]);
    const doors = outside.map((marks) => Math.max(...named(marks, 'door').map(({ frame }) => frame)));
    expect([...new Set(doors)]).toEqual([0, 1, 2, 3, 4]);
    expect(named(outside.at(-1), 'flag')).toHaveLength(1);
  });

  it('never hides the hero under an enemy’s sign, and keeps cards away from the hero', () => {
    const { state } = when('wound-up');
    const sprites = pictureOf(withPlayer(state, { walked: 0, swing: 0, hurt: 0 })).map(
      ({ sprite }) => sprite,
    );
    expect(sprites.filter((name) => name === 'alarm' || name === 'player').slice(-2)).toEqual([
      'alarm',
      'player',
    ]);
    expect(sceneAt(withPlayer(state, { x: 32, y: 144 })).focus).toEqual({ x: 40, y: 152 });
  });

  it('shows health under each enemy', () => {
    const { state } = when('enemy-hit');
    const enemy = { ...state.enemies[0], health: 25, maxHealth: 100 };
    const marks = pictureOf({ ...state, enemies: [enemy] });
    const under = { x: enemy.x + 2, y: enemy.y + 16 + ROOM_TOP };
    expect(marks.filter(({ colour }) => colour === COLOURS.wine)).toMatchObject([{ ...under, width: 12 }]);
    expect(marks.filter(({ colour }) => colour === COLOURS.yellow)).toMatchObject([{ ...under, width: 3 }]);
  });

  it('turns an enemy red when it is hit, and grey and over when it is dead', () => {
    expect(tintedIn(when('enemy-hit').state)).toContain('rat');
    expect(tintedIn(when('entered').state)).toEqual([]);
    expect(named(pictureOf(when('enemy-died').state), 'rat-dead')).not.toEqual([]);
    expect(named(pictureOf(when('enemy-died', ({ boss }) => boss).state), 'rat-boss-dead')).toHaveLength(1);
  });

  it.each([
    ['enemy-hit', 'digit'],
    ['player-hit', 'digit-red'],
  ])('flies the damage off whoever is hit: %s', (type, digit) => {
    const { state, event } = when(type, ({ glanced, at }) => !glanced && at.y > 48);
    const steps = [{ state, events: [event] }, ...Array(50).fill({ state, events: [] })];
    const numbers = picturesOf(steps).map((marks) => named(marks, digit));
    expect(numbers[0].map(({ frame }) => frame).join('')).toBe(String(event.damage));
    expect(Math.abs(numbers[0][0].x - event.at.x)).toBeLessThan(8);
    expect(numbers[20][0].y).toBeLessThan(numbers[0][0].y - 8);
    expect(numbers.at(-1)).toEqual([]);
  });

  it('turns the player red when hit, and has separate bars for health and mana', () => {
    const { state } = when('player-hit');
    expect(tintedIn(state)).toContainEqual(expect.stringMatching(/^(player|walk|dig)/));
    expect(hudOf(state).meters).toMatchObject([
      { label: 'quest.health', value: state.player.health, most: state.player.maxHealth },
      { label: 'quest.mana', value: state.player.mana, most: state.player.maxMana },
    ]);
    expect(hudOf(fresh).meters).toHaveLength(2);
  });

  it.each(Object.keys(data.enemies))('signals the attack of a %s on the tiles that it will hit', (kind) => {
    const { state, event } = when('wound-up', (event) => event.kind === kind && !event.boss);
    const enemy = state.enemies.find(({ id }) => id === event.id);
    const at = (phaseTick) => pictureOf({ ...state, enemies: [{ ...enemy, hurt: 0, phaseTick }] });
    expect(named(at(1), kind)).toMatchObject([{ frame: 2 }]);
    expect(named(at(1), 'danger')).toMatchObject(
      enemy.marks.map(({ x, y }) => ({ x: x * 16, y: y * 16 + ROOM_TOP })),
    );
    const filled = (phaseTick) => at(phaseTick).find(({ colour }) => colour === COLOURS.red).width;
    expect([filled(1), filled(enemy.phaseTicks - 1)]).toEqual([2, 14]);
  });
});

describe.each(Object.keys(data.weapons))('the %s', (weapon) => {
  const room = () => ({ ...when('entered').state, enemies: [] });
  const holding = () =>
    withPlayer(room(), { x: 144, y: 80, stride: null, weapon, weapons: [weapon], aim: 'R' });

  it.each([
    ['r', 0],
    ['d', 2],
    ['l', 4],
    ['u', 6],
  ])('turns and shifts as it swings with %s', (input, eighth) => {
    const steps = [questRules.step(holding(), INPUT[input])];
    while (steps.length < SWING_TICKS) steps.push(questRules.step(steps.at(-1).state, 0));
    const poses = picturesOf(steps).flatMap((marks) => named(marks, `${weapon}-turned`));
    expect(new Set(poses.map(({ frame }) => frame)).size).toBeGreaterThan(1);
    expect(new Set(poses.map(({ x, y }) => `${x} ${y}`)).size).toBeGreaterThan(2);
    expect(poses.map(({ frame }) => frame)).toContain(eighth);
  });

  it('has its pattern drawn on the ground, with another icon where an enemy would be hit', () => {
    const state = holding();
    const places = aimedTiles(state).map(({ x, y }) => ({ x: x * 16, y: y * 16 + ROOM_TOP }));
    expect(places.length).toBeGreaterThan(2);
    expect(named(pictureOf(state), 'reach')).toMatchObject(places);
    const enemy = { ...when('enemy-hit').state.enemies[0], phase: 'roaming', x: 160, y: 80 };
    const marks = pictureOf({ ...state, enemies: [enemy] });
    expect(named(marks, 'reach-hit')).toMatchObject([{ x: 160, y: 80 + ROOM_TOP }]);
    expect(named(marks, 'reach')).toHaveLength(places.length - 1);
  });
});

it('draws a whole game in few marks, up to the cheer', () => {
  const scene = sceneAt(fresh);
  const counts = film.flatMap(({ state, events }, tick) => {
    scene.tick(state, events);
    scene.update(TICK_MS, AWAKE);
    return tick % 97 === 0 ? [marksOf(scene).length] : [];
  });
  expect(Math.max(...counts)).toBeLessThan(500);
  expect(named(marksOf(scene), 'cheer')).toHaveLength(1);
});

it('draws stand-ins for things in a replay code’s data that have no picture', () => {
  const strange = questRules.start(
    textOf().replaceAll('"bat"', '"moth"').replaceAll('"sword"', '"axe"').replaceAll('"hut"', '"barn"'),
  );
  expect(named(pictureOf(strange), 'sword')).toHaveLength(1);
  const barn = pictureOf(
    beside(
      strange,
      strange.world.buildings.find(({ enemy }) => enemy === 'moth'),
      0,
      0,
    ),
  );
  expect(barn.map(({ sprite }) => sprite)).toEqual(expect.arrayContaining(['face-ruin', 'rat']));
});

describe('the screen', () => {
  it('scrolls the title’s two layers the same way, the nearer faster', () => {
    const backdrop = new Backdrop();
    const places = () => ['far-hills', 'near-woods'].map((layer) => named(marksOf(backdrop), layer)[0].x);
    const before = places();
    expect(backdrop.update(900, AWAKE)).toBeLessThanOrEqual(50);
    expect(places().map((x, layer) => x - before[layer])).toEqual([-6, -18]);
  });

  it.each([STILL, { reducedMotion: false, dormant: true }])('rests with %j', (mood) => {
    for (const scene of [new Backdrop(), sceneAt(fresh)]) {
      scene.update(0, mood);
      const before = marksOf(scene);
      expect(scene.update(900, mood)).toBe(Infinity);
      expect(marksOf(scene)).toEqual(before);
    }
  });

  it('shakes at a blow, unless motion is reduced', () => {
    const { at } = when('player-hit');
    const heights = (mood) => new Set(clip(at, 12, mood).map((marks) => named(marks, 'gate')[0].y)).size;
    expect(heights(AWAKE)).toBeGreaterThan(1);
    expect(heights(STILL)).toBe(1);
  });

  it('is 16:9, with ink over all that a frame of another shape shows besides', () => {
    const scene = sceneAt(fresh);
    expect(scene.size.width / scene.size.height).toBe(16 / 9);
    expect(marksOf(scene, { x: -10, y: -30, width: 340, height: 240 }).slice(-4)).toMatchObject(
      [
        { x: 0, y: 0, width: 340, height: 30 },
        { x: 0, y: 210, width: 340, height: 30 },
        { x: 0, y: 30, width: 10, height: 180 },
        { x: 330, y: 30, width: 10, height: 180 },
      ].map((bar) => ({ ...bar, colour: COLOURS.ink, opacity: 1 })),
    );
  });
});

describe('in a narrow view', () => {
  const NARROW = { x: 0, y: 0, width: 172, height: 180 };

  it('always shows the hero, and points at each enemy beyond its edges', () => {
    let pointed = 0;
    for (const { state } of film.filter((_, at) => at % 50 === 0)) {
      const marks = marksOf(sceneAt(state), NARROW);
      const hero = marks.find(({ sprite }) => /^(player|walk.*|dig|cheer)$/.test(sprite));
      expect(hero.x >= 0 && hero.x + 16 <= NARROW.width).toBe(true);
      const beyond = state.enemies.filter(({ x, phase }) => {
        const middle = x + 8 - (state.player.x - hero.x);
        return !['dead', 'vanished'].includes(phase) && (middle < 0 || middle > NARROW.width);
      });
      expect(named(marks, 'pointer-turned').filter(({ tint }) => tint)).toHaveLength(beyond.length);
      pointed += beyond.length;
    }
    expect(pointed).toBeGreaterThan(0);
  });
});

it('lights a dungeon but nothing that fights in it, and leaves the land in daylight', () => {
  const listOf = (state) => {
    const list = new DrawList(questSheet, { x: 0, y: 0, width: 320, height: 180 }, 1);
    sceneAt(state).draw(list);
    return list;
  };
  const indoors = listOf(when('enemy-hit').state);
  const lit = indoors.underLight.changesSince(undefined).items.map(({ sprite }) => sprite);
  expect(lit).toContain('floor-cellar');
  expect(lit.filter((sprite) => /^(rat|player|walk|dig|danger|gate|prop)/.test(sprite))).toEqual([]);
  expect(indoors.lighting.lights.filter(({ castsShadows }) => castsShadows)).toHaveLength(1);
  expect(listOf(fresh).lighting).toBeUndefined();
});
