import { html } from 'lit';
import type { Phase } from '../../core/snapshot.ts';
import type { Hud, Message, TickGame } from '../../stage/tick-game.ts';
import type { GameCommand } from '../command.ts';
import type { DriverHost } from '../driver.ts';
import { actionsIn, unlessHidden, type Action, type Card, type Panel } from '../panel.ts';
import type { Scores } from '../storage/scores.ts';
import { nameField } from '../ui/name-field.ts';
import type { Device } from './devices.ts';
import { countersOf, items, meters, scoreBoard, stick } from './gauges.ts';
import type { Options } from './options.ts';
import type { TickRun } from './run.ts';

/** Why ticks are suspended: the "Get ready" delay after a pause, or the delay after a level ends. */
export type Wait = 'lead-in' | 'ending';

/** All that a real-time game's panel is made from. */
export interface TickView {
  readonly game: TickGame;
  readonly host: Pick<DriverHost, 'text' | 'settings' | 'frame' | 'watchable'>;
  readonly scores: Scores;
  readonly run: TickRun | undefined;
  readonly phase: Phase;
  readonly waiting: Wait | undefined;
  readonly options: Options;
  /** Whether every new game has the same seed. */
  readonly fixedSeed: boolean;
  readonly device: Device;
  /** A command that would end the run, and is awaiting confirmation. */
  readonly asked: GameCommand | undefined;
}

/** Translates a message, using its variant for the current input device if it has one. */
function wordsFor({ game, host, device }: TickView, [key, values]: Message): string {
  const own = `${key}.${device}`;
  return host.text(own in game.strings ? own : key, values);
}

export function optionOf(command: GameCommand): string | undefined {
  return /option:(.*)/.exec(command)?.[1];
}

export function tickPanel(view: TickView): Panel {
  const { game, host, run, phase, device } = view;
  const { text } = host;
  const inPlay = phase !== 'title' && phase !== 'resting';
  const hud = run && inPlay ? game.hud(run.state) : undefined;
  const gauges = game.showsRanking
    ? scoreBoard(view.scores, text)
    : [
        meters(hud?.meters, text),
        items(game, phase === 'running' ? hud?.buttons : idle(game, hud?.buttons), device, text),
      ];
  return {
    look: `live ${game.showsRanking ? 'with-ranking' : 'with-items'} at-${phase}`,
    counters: run ? countersOf(game, text, run.state, run.level.number) : [],
    tools: toolsOf(view),
    deck: [gauges, stick('move', text), game.aims ? stick('aim', text) : ''],
    menu: menuOf(view),
    keys: { P: 'pause' },
    caption: !run ? text('loading') : run.seed === null ? '' : text('seed', { seed: run.seed }),
    message: hud?.message && phase !== 'over' ? wordsFor(view, hud.message) : undefined,
    card: cardOf(view),
  };
}

/** The game's own buttons do nothing until it runs. */
function idle({ buttons }: TickGame, looks: Hud['buttons']): Hud['buttons'] {
  return Object.fromEntries(buttons.map(({ input }) => [input, { ...looks?.[input], usable: false }]));
}

function toolsOf({ game, host: { text, settings }, phase }: TickView): Action[] {
  const act = actionsIn(text);
  const pause = act('hold', 'pause', 'pause', phase !== 'running');
  // If the widget itself is paused, as by the `paused` attribute, Resume undoes that first.
  const resume = act(
    settings.paused ? 'pause' : 'resume',
    'play',
    'resume',
    phase !== 'paused' && !settings.paused,
  );
  if (!game.fullToolbar) return [phase === 'paused' ? resume : pause];
  // No toolbar on the title screen, whose card has the only Start button.
  if (phase === 'title') return [];
  return [
    act('reset', 'restart', 'start', phase !== 'over'),
    pause,
    resume,
    act('quit', 'close', 'quit'),
    act('give-up', 'new', 'newGameButton'),
  ];
}

function menuOf({ game, host, run, options, phase }: TickView): Action[] {
  const { text } = host;
  const soundOn = host.settings.sound;
  const act = actionsIn(text);
  const switched = (label: string, on: boolean) => text(on ? 'on' : 'off', { option: text(label) });
  return [
    // The first has the focus, so it must not be one that ends the run.
    act('resume', 'play', 'resume', phase !== 'paused' || host.settings.paused),
    act('reset', 'restart', 'reset'),
    act('quit', 'close', 'quit', phase === 'resting'),
    { command: 'sound', icon: soundOn ? 'sound-on' : 'sound-off', label: switched('soundEffects', soundOn) },
    ...game.options.map(({ name, input }): Action => {
      const on = options.has(name);
      const label = switched(`${game.mode}.option.${name}`, on);
      const kind = !input && run?.atStake ? 'costly-option' : 'option';
      return { command: `${kind}:${name}`, icon: on ? 'on' : 'off', label };
    }),
  ];
}

function cardOf(view: TickView): Card | undefined {
  const { game, host, run, phase, waiting, asked } = view;
  const { text } = host;
  const act = actionsIn(text);
  if (asked && run) return questionCard(view, asked, run);
  if (phase === 'title') return titleCard(view);
  if (phase === 'resting')
    return { title: text('resting'), actions: [act('start', 'play', 'play')], centred: true };
  if (phase === 'over' && run) return endCard(view, run);
  if (run?.state.status === 'won' && game.autoAdvance) {
    const body = text('finalScore', { score: run.state.score });
    return { sprite: 'cheer', title: text(`${game.mode}.cleared`), body, actions: [], centred: true };
  }
  if (phase === 'paused' && waiting !== 'ending')
    return { title: text('paused'), actions: [act('resume', 'play', 'resume')] };
  return waiting === 'lead-in' ? { title: text('getReady'), actions: [] } : undefined;
}

function questionCard({ game, host: { text } }: TickView, asked: GameCommand, { state }: TickRun): Card {
  const act = actionsIn(text);
  const answers: Partial<Record<GameCommand, Action>> = {
    quit: act('confirm', 'close', 'quit'),
    reset: act('confirm', 'restart', 'reset'),
  };
  const option = optionOf(asked);
  const why = option && text('endsRun', { option: text(`${game.mode}.option.${option}`) });
  const loss = state.score > 0 ? text('giveUpAdvice', { score: state.score }) : text('backToStart');
  return {
    title: text('giveUp'),
    body: [why, loss].filter(Boolean).join(' '),
    actions: [act('resume', 'play', 'keepPlaying'), answers[asked] ?? act('confirm', 'new', 'newGameButton')],
    centred: true,
  };
}

function titleCard({ game, host, scores, device }: TickView): Card {
  const { text } = host;
  const act = actionsIn(text);
  const title = text(`${game.mode}.name`);
  if (!game.showsRanking)
    return { title, actions: [act('start', 'play', 'begin'), act('quit', 'close', 'quit')], centred: true };

  const startOnEnter = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || event.isComposing || !host.watchable) return;
    event.preventDefault();
    host.frame.querySelector<HTMLElement>('.actions button')?.click();
  };
  // Focus the name field only for a keyboard: a phone would pop up its own, and a gamepad cannot type.
  const takesFocus = scores.name === '' && device === 'keys';
  return {
    title,
    content: html`<div class=${takesFocus ? 'first' : ''} @keydown=${startOnEnter}>
      ${nameField(scores.name, (name) => scores.rename(name, [scores.run]), text)}
    </div>`,
    actions: [act('start', 'play', 'startGame'), act('help', 'help', 'instructionsButton')],
    centred: true,
  };
}

function endCard(view: TickView, { state }: TickRun): Card {
  const { game, host, fixedSeed } = view;
  const { text, settings } = host;
  const act = actionsIn(text);
  const extras = [
    ...unlessHidden('scores', settings, text, true),
    ...unlessHidden('share', settings, text, true),
  ];
  const card = { overline: text('finalScore', { score: state.score }), centred: true };
  if (state.status === 'won') {
    return {
      ...card,
      sprite: 'cheer',
      title: text(`${game.mode}.cleared`),
      body: wordsFor(view, [`${game.mode}.continue`]),
      actions: [act('continue', 'play', 'continue'), ...extras],
    };
  }
  const died = `${game.mode}.died.${String(state.cause)}`;
  const newGame = act('new-game', 'new', 'newGameButton');
  // With a fixed seed, New game would be the same as Try again.
  const retries = [act('reset', 'restart', 'tryAgain'), ...(fixedSeed ? [] : [newGame])];
  return {
    ...card,
    sprite: 'dead',
    title: text(`${game.mode}.lost`),
    // A cause of death that is defined only in a game's data may have no string.
    body: text(died) === died ? undefined : text(died),
    actions: [...(game.fullToolbar ? [newGame] : retries), ...extras],
  };
}
