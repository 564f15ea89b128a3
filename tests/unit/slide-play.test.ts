import { describe, expect, it } from 'vitest';
import { SlideControls } from '../../src/games/slide/controls.ts';
import { isStranded } from '../../src/games/slide/options.ts';
import { boardAfter, slideRules } from '../../src/games/slide/rules/rules.ts';
import { SlideScene } from '../../src/games/slide/scene/scene.ts';
import * as speech from '../../src/games/slide/speech.ts';
import { strings as slideStrings } from '../../src/games/slide/strings.ts';
import { lake } from './support/lakes.ts';

const stateOf = (picture, moves = '', own = {}) => boardAfter(lake(picture, own), moves);
const newControls = () => new SlideControls({ armed: false }, () => undefined);

describe('presses', () => {
  const state = stateOf('..... #.@I. ..... ..X.@');
  const actionsOf = (buttons, repeated = false) => {
    const controls = newControls();
    return buttons
      .split(' ')
      .map((button) => controls.press(state, button, repeated) ?? '-')
      .join('');
  };

  it.each([
    ['walk where they can, and slide elsewhere', 'R L D', 'rLD'],
    ['slide with Shift, or after the Slide button', 'R! action R', 'R-R'],
    ['walk again after the button is let up', 'action action R', '--r'],
    ['never lose unforced', 'U U U', '---'],
    ['lose only when forced twice running', 'U U! switch U! U!', '--2-U'],
    ['choose an agent', 'switch 2', '22'],
  ])('%s', (_, buttons, actions) => {
    expect(actionsOf(buttons)).toBe(actions);
  });

  it('only walk when held', () => {
    expect(actionsOf('R L L! U! U!', true)).toBe('r----');
  });

  it('do not walk when held, once the Slide button is down', () => {
    const controls = newControls();
    controls.press(state, 'action', false);
    expect(controls.press(state, 'R', true)).toBeUndefined();
  });

  it('spend the last move on a slide without a warning', () => {
    expect(newControls().press(boardAfter(lake('@..X', {}, 'moves = 1\n')), 'R', false)).toBe('R');
  });
});

describe('a tap', () => {
  it.each([
    ['on the end of a slide', '@...X', 3, 0, 'R'],
    ['on its way', '@...X', 1, 0, 'R'],
    ['on what would stop it', '@...X', 4, 0, 'R'],
    ['on a block within walking distance', '@r. .rX', 2, 1, 'rdr'],
    ['on another miner', '@@.X', 1, 0, '2'],
    ['on his head', '@... ..@X', 2, 0, '2'],
    ['on a miner whose flag wants another', '@a', 1, 0, 'r'],
    ['on a slide that loses', '@... X...', 3, 0, ''],
    ['far outside', '@.X', -3, 9, ''],
  ])('%s', (_, picture, x, y, actions) => {
    expect(newControls().tap(stateOf(picture, '', { a: 'goal = 2\nagents = 1' }), { x, y })).toBe(actions);
  });
});

describe('a miner is stranded', () => {
  it.each([
    ['if every slide loses', '@... ..X@', true],
    ['not if he can slide', '@..# ..X@', false],
    ['not if he can walk', '@r.. ..X@', false],
  ])('%s', (_, picture, stranded) => {
    expect(isStranded(stateOf(picture))).toBe(stranded);
  });
});

describe('speech', () => {
  const strings = {
    ...slideStrings,
    'direction.U': 'up',
    'direction.D': 'down',
    'direction.L': 'left',
    'direction.R': 'right',
  };
  const text = (key, values) => strings[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

  it('describes the choices and the whole lake', () => {
    expect(speech.describe(stateOf('@..# X.@.'), text)).toBe(
      'Miner 1 on raft, row 1, column 1. down: walk onto pier with flag, 0 of 1. right: slide 2, into rock. ' +
        'Danger: up, left. The lake has 2 rows and 4 columns. pier with flag, 0 of 1: row 2, column 1. ' +
        'raft with miner 2: row 2, column 3. rock: row 1, column 4.',
    );
  });

  it('tells a chain', () => {
    const { state, events } = slideRules.step(stateOf('@.B..IX'), 'R');
    expect(speech.narrate(state, events, text)).toContain(
      'Slid right to row 1, column 2. Stopped by rubber ring. Bounced: rubber ring, to row 1, column 5. Stopped by ice. Broken: ice.',
    );
  });

  it.each([
    ['@#X', 'R', 'Blocked by rock.'],
    ['o@.o X...', 'R', 'That slide would never end.'],
    ['a.X', 'R', 'This pier does not slide.'],
    ['@.X', '2', 'There is no miner 2.'],
  ])('says why %s refuses %s', (picture, action, words) => {
    expect(
      speech.narrateBlocked(stateOf(picture, '', { a: 'slide = "none"\nagents = 1' }), action, text),
    ).toBe(words);
  });
});

describe('the scene', () => {
  const CALM = { reducedMotion: true, dormant: true };

  function mount(state) {
    const heard = [];
    const scene = new SlideScene(
      { reached: (event) => heard.push(event), settled: () => undefined },
      { armed: false },
    );
    scene.enter(state);
    return { scene, heard };
  }

  function pictureOf(scene) {
    const drawn = [];
    scene.draw({
      visible: { x: -16, y: -16, width: scene.size.width + 32, height: scene.size.height + 32 },
      fill: () => undefined,
      sprite(name, x, y) {
        if (!scene.sheet.sprites[name] || !Number.isFinite(x + y))
          throw new Error(`cannot draw ${name} at ${x}, ${y}`);
        drawn.push(`${name} ${x} ${y}`);
      },
    });
    return drawn;
  }

  it('ends up at the picture of the state, and sounds every event, however it is hurried', () => {
    for (const pauseMs of [0, 40, 3000]) {
      let state = stateOf('@.l.o..... o.B..I.... .@......#Y');
      const { scene, heard } = mount(state);
      const events = [];
      for (const action of 'R2U1L2R') {
        const step = slideRules.step(state, action);
        if (step.state === state || step.state.status === 'dead') continue;
        scene.show((state = step.state), step.events);
        events.push(...step.events);
        scene.update(pauseMs, { reducedMotion: false, dormant: false });
        pictureOf(scene);
      }
      const fresh = mount(state).scene;
      for (const each of [scene, fresh]) expect(each.update(60_000, CALM)).toBe(Infinity);
      expect(events.length).toBeGreaterThan(10);
      expect(heard).toEqual(events);
      expect(pictureOf(scene)).toEqual(pictureOf(fresh));
    }
  });

  it('marks where a slide ends, and each one that loses', () => {
    const { scene } = mount(stateOf('@...X'));
    scene.update(1000, CALM);
    expect(pictureOf(scene)).toContain('berth 48 0');
    expect(pictureOf(scene).filter((sprite) => sprite.startsWith('skull'))).toHaveLength(3);
  });
});
