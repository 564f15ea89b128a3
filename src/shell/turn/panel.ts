import type { TurnState } from '../../core/rules.ts';
import type { Advice } from '../../core/search.ts';
import type { Controls } from '../../stage/controls.ts';
import { searchOf, type TurnGame, type Translate } from '../../stage/game.ts';
import type { Host } from '../driver.ts';
import { actionsIn, unlessHidden, type Card, type Counter, type Panel } from '../panel.ts';
import type { Coach } from './coach.ts';
import { captionOf, resultOf } from './messages.ts';
import { fewMovesLeft, starsFor, type TurnRun } from './run.ts';

export interface TurnView {
  readonly game: TurnGame;
  readonly host: Host;
  readonly run: TurnRun;
  readonly coach: Coach;
  readonly controls: Controls<TurnState>;
  /** Whether the pictures have caught up. */
  readonly settled: boolean;
  /** Whether this is the last level of a pack. */
  readonly last: boolean;
  /** Whether to ask before the run is given up. */
  readonly confirming: boolean;
  /** Whether the run is saved, as a trial is not. */
  readonly kept: boolean;
  readonly message: string | undefined;
}

export function turnPanel(view: TurnView): Panel {
  const { game, host, run } = view;
  const { text, settings } = host;
  const act = actionsIn(text);
  const { history, state } = run;
  const won = state.status === 'won';
  const restart = act('restart', 'restart', 'restart', history.line === '' || (won && !view.last));
  const steps = [
    act('undo', 'undo', 'undo', !history.canUndo || won),
    act('redo', 'redo', 'redo', !history.canRedo),
  ];
  const assist = settings.assist && !run.ended;
  const advises = assist && searchOf(game) !== undefined;
  return {
    counters: countersOf(game, text, state, run.level.number, run.score),
    tools: [...(assist ? steps : []), restart, ...(advises ? [act('hint', 'hint', 'hint', won)] : [])],
    buttons: view.controls
      .buttons?.(state)
      .map(({ button, icon, label, pressed }) => ({ ...act(button, icon, label), pressed })),
    menu: [...(advises ? [act('show-me', 'eye', 'showMe', won)] : []), act('give-up', 'new', 'newGame')],
    keys: {
      ...(assist && { Z: 'undo', Y: 'redo' }),
      ...(advises && { H: 'hint' }),
      R: 'restart',
      V: 'map',
      L: 'help.look',
      P: 'pause',
    },
    caption: [captionOf(text, game.mode, run), !view.kept && text('notSaved')].filter(Boolean).join(' · '),
    message: coachingOf(view) ?? view.message,
    card: cardOf(view),
  };
}

function coachingOf({ game, host: { text }, coach: { thinking, trail } }: TurnView): string | undefined {
  if (thinking) return text('thinking');
  if (!trail) return undefined;
  return text(game.rules.countMoves(trail[0]!) ? 'followHint' : `${game.mode}.chooseHinted`);
}

export function countersOf(game: TurnGame, text: Translate, state: TurnState, level: number, score: number) {
  const { sprite, label, value } = game.goal(state);
  const left = state.moveLimit === null ? undefined : state.moveLimit - state.moves;
  return [
    { picture: { icon: 'level' }, label: text('level'), value: level },
    { picture: { sprite }, label: text(label), value },
    {
      // A phone shows no label, and a boot with 0 would read as none left.
      picture: { icon: left === undefined ? 'tally' : 'moves' },
      label: text(left === undefined ? 'moves' : 'movesLeft'),
      value: left ?? state.moves,
      urgent: fewMovesLeft(state) !== undefined,
    },
    { picture: { icon: 'score' }, label: text('score'), value: score },
  ] satisfies Counter[];
}

function cardOf(view: TurnView): Card | undefined {
  const { game, host, run, coach, settled, last } = view;
  const { text, settings } = host;
  const act = actionsIn(text);
  const { status, cause } = run.state;
  const scores = unlessHidden('scores', settings, text, true);
  const share = unlessHidden('share', settings, text, true);
  const newGame = act('give-up', 'new', 'newGame');
  const finalScore = text('finalScore', { score: run.score });

  if (view.confirming) {
    const actions = [act('close', 'play', 'keepPlaying'), act('new-game', 'new', 'newGame')];
    return {
      title: text('giveUp'),
      body: run.score > 0 ? text('giveUpAdvice', { score: run.score }) : text('giveUpMoves'),
      actions,
      centred: true,
    };
  }
  if (coach.setback) return setbackCard(view, coach.setback);
  if (status === 'won' && !last) return winCard(view);
  if (status === 'playing' || !settled) return undefined;
  if (status === 'won') {
    return {
      ...winCard(view),
      overline: finalScore,
      ...(run.level.number > 1 && { title: text('packDone') }),
      actions: [newGame, ...scores, ...share],
    };
  }
  const secondChances = [act('undo', 'undo', 'undo'), act('restart', 'restart', 'restart')];
  // The first is the default, and one move back is seldom any use to a player who ran out of them.
  if (cause === 'moves') secondChances.reverse();
  return {
    sprite: `dead-${String(cause)}`,
    overline: `${text('gameOver')} · ${finalScore}`,
    title: text(`${game.mode}.died.${String(cause)}`),
    body: text(game.advice?.(String(cause), run.history.lastEvents) ?? `${game.mode}.advice.${String(cause)}`),
    actions:
      settings.assist && !run.ended
        ? [...secondChances, { ...newGame, compact: true }, ...scores]
        : [newGame, ...scores, ...share],
  };
}

function winCard({ game, host: { text }, run }: TurnView): Card {
  const count = run.par && starsFor(run.state.moves, run.par);
  return {
    sprite: 'cheer',
    title: text(`${game.mode}.cleared`),
    body: resultOf(text, run),
    stars: count ? { count, label: text('stars', { count }) } : undefined,
    actions: [],
  };
}

function setbackCard({ game, host: { text }, run }: TurnView, { verdict, fallback }: Advice): Card {
  const act = actionsIn(text);
  const proven = verdict === 'impossible';
  const count = fallback && game.rules.countMoves(run.history.line.slice(fallback.keep));
  const back = count && text(count === 1 ? 'goBackOne' : 'goBackMany', { count });
  return {
    title: text(proven ? 'lost' : 'unsolved'),
    body: [!proven && text('unsolvedAdvice'), back].filter(Boolean).join(' '),
    actions: [
      ...(fallback ? [act('go-back', 'undo', 'goBack')] : []),
      act('close', 'close', proven ? 'close' : 'keepTrying'),
    ],
  };
}
