import { html } from 'lit';
import type { Phase } from '../../core/snapshot.ts';
import type { TickGame } from '../../stage/tick-game.ts';
import type { Action, Card, Host, Panel } from '../driver.ts';
import { actionsIn, unlessHidden } from '../ui/actions.ts';
import { nameField } from '../ui/pages.ts';
import { countersOf, items, meters, scoreBoard, stick } from './gauges.ts';
import type { Options } from './options.ts';
import type { TickRun } from './run.ts';

export interface TickView {
  readonly game: TickGame;
  readonly host: Host;
  readonly run: TickRun | undefined;
  readonly phase: Phase;
  readonly options: Options;
  readonly waiting: 'level' | 'lead-in' | 'ending' | undefined;
}

export function tickPanel(view: TickView): Panel {
  const { game, host, run, phase } = view;
  const { text } = host;
  const arcade = game.style === 'arcade';
  const inPlay = phase !== 'title' && phase !== 'resting';
  const hud = run && inPlay ? game.hud(run.state) : undefined;
  const gauges = arcade
    ? scoreBoard(host.scores, text)
    : [meters(hud?.meters, text), items(game, run?.state, text)];
  return {
    look: `live ${game.style} at-${phase}`,
    counters: run ? countersOf(game, text, run.state, run.level) : [],
    tools: toolsOf(view),
    deck: [gauges, stick('move', text), game.aims ? stick('aim', text) : ''],
    menu: menuOf(view),
    caption: run ? text('seed', { seed: run.identity.seed }) : text('loading'),
    message: hud?.message && messageOf(view, ...hud.message),
    card: cardOf(view),
  };
}

function messageOf(
  { game, host }: TickView,
  key: string,
  values?: Readonly<Record<string, string | number>>,
) {
  const forFingers = `${key}.touch` in game.strings && matchMedia('(pointer: coarse)').matches;
  return host.text(forFingers ? `${key}.touch` : key, values);
}

function toolsOf({ game, host: { text, settings }, phase }: TickView): Action[] {
  const act = actionsIn(text);
  const pause = act('hold', 'pause', 'pause', phase !== 'running');
  // The page's own pause comes off first.
  const resume = act(
    settings.paused ? 'pause' : 'resume',
    'step',
    'resume',
    phase !== 'paused' && !settings.paused,
  );
  if (game.style === 'adventure') return [phase === 'paused' ? resume : pause];
  return [
    act('start', 'play', 'start', phase !== 'title'),
    pause,
    resume,
    act('quit', 'close', 'quit', phase === 'title'),
    act('new-game', 'new', 'newGameButton'),
  ];
}

function menuOf({ game, host, options, phase }: TickView): Action[] {
  const { text, soundOn } = host;
  const act = actionsIn(text);
  const switched = (label: string, on: boolean) => ({
    label: text(on ? 'on' : 'off', { option: text(label) }),
  });
  return [
    act('reset', 'restart', 'reset'),
    act('quit', 'close', 'quit', phase === 'resting'),
    { command: 'sound', icon: soundOn ? 'sound-on' : 'sound-off', ...switched('soundEffects', soundOn) },
    ...game.options.map(({ name }): Action => {
      const on = options.has(name);
      return {
        command: `option:${name}`,
        icon: on ? 'on' : 'off',
        ...switched(`${game.mode}.option.${name}`, on),
      };
    }),
  ];
}

function cardOf(view: TickView): Card | undefined {
  const { game, host, run, phase, waiting } = view;
  const { text } = host;
  const act = actionsIn(text);
  if (phase === 'title') return titleCard(view);
  if (phase === 'resting')
    return { title: text('resting'), actions: [act('start', 'play', 'play')], centred: true };
  if (phase === 'over' && run) return endCard(view, run);
  if (run?.state.status === 'won' && game.style === 'arcade') {
    const body = text('finalScore', { score: run.state.score });
    return { sprite: 'cheer', title: text(`${game.mode}.cleared`), body, actions: [], centred: true };
  }
  if (phase === 'paused' && waiting !== 'ending')
    return { title: text('paused'), actions: [act('resume', 'play', 'resume')], centred: true };
  return waiting === 'lead-in' ? { title: text('getReady'), actions: [] } : undefined;
}

function titleCard({ game, host }: TickView): Card {
  const { text, scores } = host;
  const act = actionsIn(text);
  const title = text(`${game.mode}.name`);
  if (game.style === 'adventure')
    return { title, actions: [act('start', 'play', 'begin'), act('quit', 'close', 'quit')], centred: true };

  const startOnEnter = ({ key, isComposing }: KeyboardEvent) => {
    if (key === 'Enter' && !isComposing) host.frame.querySelector<HTMLElement>('.actions button')?.click();
  };
  // On a phone the focus would bring up the keyboard unasked.
  const takesFocus = scores.name === '' && !matchMedia('(pointer: coarse)').matches;
  return {
    title,
    content: html`<div class=${takesFocus ? 'first' : ''} @keyup=${startOnEnter}>
      ${nameField(scores, text)}
    </div>`,
    actions: [act('start', 'play', 'startGame'), act('help', 'help', 'instructionsButton')],
    centred: true,
  };
}

function endCard({ game: { mode, style }, host: { text, settings } }: TickView, { state }: TickRun): Card {
  const act = actionsIn(text);
  const won = state.status === 'won';
  const died = `${mode}.died.${String(state.cause)}`;
  return {
    sprite: won ? 'cheer' : 'dead',
    overline: text('finalScore', { score: state.score }),
    title: text(`${mode}.${won ? 'cleared' : 'lost'}`),
    // A cause that was added to a game's data may have no words of its own.
    body: won ? text('continueAdvice') : text(died) === died ? undefined : text(died),
    actions: [
      won ? act('continue', 'play', 'continue') : act('new-game', 'new', 'newGameButton'),
      ...(!won && style === 'adventure' ? [{ ...act('reset', 'restart', 'tryAgain'), compact: true }] : []),
      ...unlessHidden('scores', settings, text, true),
      ...unlessHidden('share', settings, text, true),
    ],
    centred: true,
  };
}
