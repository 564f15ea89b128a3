import { html } from 'lit';
import type { GameCommand } from '../command.ts';
import type { Action, Card } from '../panel.ts';
import { actionsIn, unlessHidden } from '../ui/actions.ts';
import { nameField } from '../ui/pages.ts';
import type { TickRun } from './run.ts';
import { optionOf } from './stakes.ts';
import { wordsFor, type TickView } from './view.ts';

export function cardOf(view: TickView): Card | undefined {
  const { game, host, run, phase, waiting, asked } = view;
  const { text } = host;
  const act = actionsIn(text);
  if (asked && run) return questionCard(view, asked, run);
  if (phase === 'title') return titleCard(view);
  if (phase === 'resting')
    return { title: text('resting'), actions: [act('start', 'play', 'play')], centred: true };
  if (phase === 'over' && run) return endCard(view, run);
  if (run?.state.status === 'won' && game.style === 'arcade') {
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

function titleCard({ game, host, device }: TickView): Card {
  const { text, scores } = host;
  const act = actionsIn(text);
  const title = text(`${game.mode}.name`);
  if (game.style === 'adventure')
    return { title, actions: [act('start', 'play', 'begin'), act('quit', 'close', 'quit')], centred: true };

  const startOnEnter = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || event.isComposing || !host.watchable) return;
    event.preventDefault();
    host.frame.querySelector<HTMLElement>('.actions button')?.click();
  };
  // A phone would bring up its keyboard unasked, and a gamepad cannot type.
  const takesFocus = scores.name === '' && device === 'keys';
  return {
    title,
    content: html`<div class=${takesFocus ? 'first' : ''} @keydown=${startOnEnter}>
      ${nameField(scores, true, text)}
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
  // On a seed that is set, a new game would be the same again.
  const retries = [act('reset', 'restart', 'tryAgain'), ...(fixedSeed ? [] : [newGame])];
  return {
    ...card,
    sprite: 'dead',
    title: text(`${game.mode}.lost`),
    // A cause that was added to a game's data may have no words of its own.
    body: text(died) === died ? undefined : text(died),
    actions: [...(game.style === 'adventure' ? retries : [newGame]), ...extras],
  };
}
