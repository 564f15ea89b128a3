import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { classicSounds } from '../../sounds/classic.ts';
import { game } from '../../src/games/classic/game.ts';
import { createTranslate, shellStrings } from '../../src/shell/strings.ts';
import { SEEDED } from './support/arbitraries.ts';

const { rules } = game;
const text = createTranslate(() => [game.strings, shellStrings]);
const screen = (picture: string) =>
  Array.from({ length: 16 }, (_, y) => (picture.split('|')[y] ?? '').padEnd(40, '=')).join('\n');

function stage(state) {
  const reached = [];
  const { scene } = game.mount({ reached: (event) => reached.push(event), settled: () => {} });
  const pass = (ms: number) => scene.update(ms, { reducedMotion: false, dormant: true });
  /** The sprites in the corner where the games are, once all is at rest. */
  const picture = () => {
    for (let frames = 0; pass(250) !== Infinity; frames++) expect(frames).toBeLessThan(20);
    const drawn = [];
    scene.draw({
      visible: { x: 0, y: 0, width: 96, height: 80 },
      sprite: (name, x, y) => drawn.push(`${name in game.sheet.sprites ? name : 'missing'} ${x},${y}`),
      fill: () => {},
    });
    return drawn.sort();
  };
  scene.show(state);
  return { scene, reached, pass, picture };
}

describe('the scene', () => {
  it('draws each thing on its square', () => {
    expect(stage(rules.start(screen('@^TAC|MS+#h'))).picture()).toEqual(
      expect.arrayContaining([
        ...['player 0,0', 'balloon 16,0', 'teleport 32,0', 'arrival 48,0', 'capsule 64,0'],
        ...['monster 0,16', 'baby 16,16', 'cage 32,16', 'bricks 48,16', 'sign 64,16', 'letter 66,17'],
      ]),
    );
  });

  it('ends on the picture of the state and reaches every event, however it is hurried', () => {
    const tiles = fc.array(fc.constantFrom(...'               ::*OOO<>^^/\\!TAS+C#X'), {
      minLength: 30,
      maxLength: 30,
    });
    const moves = fc.array(fc.tuple(fc.constantFrom(...'UDLRW'), fc.constantFrom(0, 90, 3000)), {
      minLength: 12,
    });
    const property = fc.property(tiles, fc.nat(29), fc.nat(29), moves, (glyphs, monster, player, turns) => {
      const rows = glyphs.with(monster, 'M').with(player, '@').join('').match(/.{6}/g);
      let state = rules.start(screen(rows.join('|')));
      const { scene, reached, pass, picture } = stage(state);
      const sent = [];
      for (const [move, ms] of turns) {
        if (state.status !== 'playing') break;
        const step = rules.step(state, move);
        scene.show((state = step.state), step.events);
        sent.push(...step.events);
        pass(ms);
        if (state.status === 'playing')
          expect(game.narrate(state, step.events, text)).not.toMatch(/classic\.|direction\.|[{}]/);
      }
      expect(picture()).toEqual(stage(state).picture());
      expect(picture().join()).not.toContain('missing');
      expect(reached).toEqual(sent);
    });
    fc.assert(property, { ...SEEDED, numRuns: 200 });
  });
});

describe('speech and sound', () => {
  it.each([
    ['@O ', 'R', 'Pushed the boulder.', 'push'],
    ['@T=A', 'R', 'Teleported to row 1, column 4.', 'teleport'],
    ['@C', 'R', 'Time capsule!', 'capsule'],
    ['@ |^=', 'R', 'right. A balloon rose.', 'rise'],
    ['= =|>@^', 'U', 'up. An arrow flew. A balloon popped.', 'pop'],
    ['@ M', 'W', 'Waited. Monster: right 1. Waiting is deadly. Danger: up, down, left, right.', 'growl'],
    ['@OM', 'R', 'Pushed the boulder. The monster is dead!', 'splat'],
    ['S+=@', 'L', 'Blocked by rock. A cage caught a baby, and is now a diamond.', 'cage'],
  ])('tell of %s after %s', (picture, move, words, sound) => {
    const { state, events } = rules.step(rules.start(screen(picture)), move);
    expect(game.narrate(state, events, text)).toBe(words);
    expect(events.map((event) => game.soundOf(event, undefined))).toContain(classicSounds[sound]);
  });

  it('describe the surroundings, the way and the creatures', () => {
    expect(game.describe(rules.start(screen('=^====M|T@ *=+=|=#====S')), text)).toBe(
      'Nearest diamond: right 2. up: balloon. down: wall. left: teleport. right: empty. Row 2, column 2. ' +
        'Diamonds left: 2. Of those, empty cages: 1. Monster: up 1, right 5. Baby monster: down 1, right 5.',
    );
  });

  it('have words and a picture for each death, and for all of the legend', () => {
    const causes = ['boulder', 'arrow', 'bomb', 'monster', 'baby', 'moves'];
    const keys = [
      ...causes.flatMap((cause) => [`died.${cause}`, `advice.${cause}`]),
      ...game.legend.flatMap((name) => [`thing.${name}`, `legend.${name}`]),
    ];
    expect(keys.filter((key) => !(`classic.${key}` in game.strings))).toEqual([]);
    const sprites = [...causes.map((cause) => `dead-${cause}`), ...game.legend];
    expect(sprites.filter((name) => !(name in game.sheet.sprites))).toEqual([]);
  });
});

describe('the controls', () => {
  const { controls } = game.mount({ reached: () => {}, settled: () => {} });

  it('spend a move on a fresh bump, but none on a held one', () => {
    const state = rules.start(screen('@ '));
    const presses = [
      ['L', false],
      ['L', true],
      ['R', true],
      ['action', false],
    ];
    expect(presses.map(([button, held]) => controls.press(state, button, held))).toEqual([
      'L',
      undefined,
      'R',
      'W',
    ]);
  });

  it('walk to a tap, but stop short of a push or a teleport, and never go to a death', () => {
    const tap = (picture: string) => controls.tap(rules.start(screen(picture)), { x: 3, y: 0 });
    expect(['@  *', '@  O ', '@  T', '@  TA', '@ ! ', '@   M'].map(tap)).toEqual([
      'RRR',
      'RR',
      undefined,
      'RR',
      undefined,
      undefined,
    ]);
  });

  it.each([
    ['@  #', 'Blocked by wall.'],
    ['@  !', 'Bomb: Keep off it.'],
    ['@  M', 'Monster: Hunts. Crush it.'],
    ['@ #*', 'No way there is open.'],
  ])('say why a tap on the end of %s walks nowhere', (picture, answer) => {
    expect(game.narrateNoWay(rules.start(screen(picture)), { x: 3, y: 0 }, text)).toBe(answer);
  });

  it('have a text for a tap on any square, on the board or off it', () => {
    const state = rules.start(screen('@ #=:*+/\\O<>^!TAMSBCX'));
    for (const y of [-9, 0, 99])
      for (let x = -3; x < 22; x++) expect(game.narrateNoWay(state, { x, y }, text)).not.toMatch(/classic\./);
  });
});
