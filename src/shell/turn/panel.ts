import type { TurnState } from '../../core/rules.ts';
import type { Advice } from '../../core/search.ts';
import type { Controls } from '../../stage/controls.ts';
import { searchOf, type TurnGame, type Translate } from '../../stage/game.ts';
import type { SpriteSheet } from '../../stage/scene.ts';
import { WORLD_COUNT, WORLD_LENGTH, worldOf } from '../../stage/worlds.ts';
import { givesHints } from '../attributes.ts';
import type { Wording } from '../driver.ts';
import {
  actionsIn,
  goTo,
  ratingOf,
  unlessHidden,
  type Action,
  type Bar,
  type Card,
  type Counter,
  type DailyView,
  type Panel,
} from '../panel.ts';
import type { Route } from '../route.ts';
import type { Stars } from '../storage/stars.ts';
import { sprite } from '../ui/pictures.ts';
import type { Advisor } from './advisor.ts';
import { captionOf, placeOf } from './messages.ts';
import { resultOf, starsFor, type Result } from './result.ts';
import { fewMovesLeft, type TurnRun } from './run.ts';

interface LevelResult {
  readonly level: number;
  readonly result: Result;
}

export interface TurnView {
  readonly game: TurnGame;
  readonly host: Wording;
  readonly run: TurnRun;
  readonly advisor: Advisor;
  readonly controls: Controls<TurnState>;
  readonly sheet: SpriteSheet;
  /** Whether the last move's animation has finished. */
  readonly settled: boolean;
  /** Whether a win leads to no other level: this is the last of a pack, or the last that was left to win. */
  readonly last: boolean;
  readonly hasLevelsAfter: boolean;
  /** Whether to ask before the run is given up. */
  readonly confirming: boolean;
  /** Whether the run is saved. A trial is not. */
  readonly kept: boolean;
  /** Whether this is a visit: see `Runs.visiting`. */
  readonly visiting: boolean;
  /** The latest win, until the next move. It may be of the level before. */
  readonly result: LevelResult | undefined;
  readonly stars: Stars | undefined;
  /** A friend's move count on this level, from their link. */
  readonly toBeat: number | undefined;
  /** The other game that the menu offers. */
  readonly wayOn: Route | undefined;
  readonly daily: DailyView | undefined;
  readonly levels: Panel['levels'];
  readonly message: string | undefined;
  /** See `Panel.answering`. */
  readonly answering: boolean;
  /** The level's idea in words, once a hint has given it. */
  readonly idea: string | undefined;
}

export function turnPanel(view: TurnView): Panel {
  const { game, host, run, daily, wayOn } = view;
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
  const advises = assist && givesHints(settings) && searchOf(game) !== undefined;
  const details = daily
    ? [daily.name, daily.byline].filter(Boolean).join(' · ')
    : captionOf(text, game.mode, run);
  const place = run.seed === null || daily ? details : placeOf(game, text, run);
  const levels = view.levels
    ? [act('levels', 'levels', run.seed !== null && game.loadWorlds ? 'worlds' : 'shelf.levels')]
    : [];
  const hint = hintMessage(view);
  return {
    counters: countersOf(game, text, state, run.level.number, game.scoresPoints ? run.score : undefined),
    tools: [...(assist ? steps : []), restart, ...(advises ? [act('hint', 'hint', 'hint', won)] : [])],
    buttons: view.controls
      .buttons?.(state)
      .map(({ button, icon, label, pressed }) => ({ ...act(button, icon, label), pressed })),
    menu: [
      ...levels,
      ...(wayOn?.kind === 'day' ? [act(goTo(wayOn), 'calendar', 'daily.today')] : []),
      ...(wayOn?.kind === 'page' ? [act(goTo(wayOn), 'play', 'endVisit')] : []),
      // It would give away the daily's solution.
      ...(advises && !daily ? [act('show-me', 'eye', 'showMe', won)] : []),
      wayOut(view),
    ],
    keys: {
      ...(assist && { Z: 'undo', Y: 'redo' }),
      ...(advises && { H: 'hint' }),
      R: 'restart',
      V: 'map',
      L: 'help.look',
      P: 'pause',
    },
    caption: [place, !view.kept && text('notSaved')].filter(Boolean).join(' · '),
    details,
    score: run.score,
    tip: run.level.tip,
    idea: view.idea,
    bar: view.result ? resultBar(view, view.result) : barOf(view, levels),
    levels: view.levels,
    daily,
    message: hint ?? view.message,
    answering: view.answering || hint !== undefined,
    card: cardOf(view),
  };
}

/** During a visit, offers "Back to my run" instead of New game, which would erase the main run. */
function wayOut({ host, visiting }: TurnView): Action {
  const act = actionsIn(host.text);
  return visiting ? act('end-visit', 'play', 'endVisit') : act('give-up', 'new', 'newGame');
}

/** Under the next level's board, each line names the level that it is about. */
function resultBar({ host: { text, settings }, run }: TurnView, { level, result }: LevelResult): Bar {
  const { par } = run;
  const { number } = run.level;
  // On the won board, the card has the moves and par.
  const ahead = par === null || level === number ? '' : text('parOfLevel', { level: number, par });
  return {
    look: 'result',
    stars: ratingOf(text, starsFor(result)),
    overline: `${text('level')} ${level}`,
    text: ahead,
    actions: [actionsIn(text)('retry', 'restart', 'retry'), ...unlessHidden('share', settings, text)],
  };
}

/** The moves made are shown beside par only to a player who has a count to beat. */
function barOf(view: TurnView, levels: readonly Action[]): Bar {
  const { host, run, advisor, stars, toBeat } = view;
  const { text, settings } = host;
  if (advisor.lost && settings.assist && run.state.status === 'playing')
    return { look: 'lost', text: text('lost'), actions: [actionsIn(text)('go-back', 'undo', 'goBack')] };
  const best = stars?.best.get(run.level.number);
  const result = resultOf(text, run.result);
  // A pack's player picks level after level, so its list stays one press away.
  const list = run.seed === null ? levels.map((action) => ({ ...action, compact: true })) : [];
  const actions = view.visiting ? [wayOut(view), ...list] : levels;
  if (toBeat) return { overline: text('toBeat', { moves: toBeat }), text: result, actions };
  if (best)
    return {
      stars: ratingOf(text, best),
      overline: text('best'),
      text: text('thisTry', { result }),
      actions,
    };
  return { text: run.par === null ? '' : text('par', { par: run.par }), actions };
}

function hintMessage({ game, host: { text }, advisor: { thinking, trail } }: TurnView): string | undefined {
  if (thinking) return text('thinking');
  if (!trail) return undefined;
  if (!game.rules.countMoves(trail[0]!)) return text(`${game.mode}.chooseHinted`);
  // The picture of a walk that doubles back does not show its order.
  return /LR|RL|UD|DU/.test(trail)
    ? text('say.hint', { way: game.narrateWay(trail, text) })
    : text('followHint');
}

export function countersOf(
  game: TurnGame,
  text: Translate,
  state: TurnState,
  level: number,
  score?: number,
): Counter[] {
  const goal = game.goal(state);
  const left = state.moveLimit === null ? undefined : state.moveLimit - state.moves;
  return [
    { picture: { icon: 'level' }, label: text('level'), value: level },
    { picture: { sprite: goal.sprite }, label: text(goal.label), value: goal.value },
    {
      // The narrowest widgets hide the label, so a count of moves made needs its own icon, or 0 would read as no moves left.
      picture: { icon: left === undefined ? 'tally' : 'moves' },
      label: text(left === undefined ? 'moves' : 'movesLeft'),
      value: left ?? state.moves,
      urgent: fewMovesLeft(state) !== undefined,
      named: score === undefined,
    },
    ...(score === undefined
      ? []
      : [{ picture: { icon: 'trophy' }, label: text('score'), value: score } as const]),
  ];
}

function cardOf(view: TurnView): Card | undefined {
  const { game, host, run, advisor, settled, last } = view;
  const { text, settings } = host;
  const act = actionsIn(text);
  const { status, cause } = run.state;
  const scores = unlessHidden('scores', settings, text, true);
  const share = unlessHidden('share', settings, text, true);
  const newGame = wayOut(view);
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
  if (advisor.setback) return setbackCard(view, advisor.setback);
  if (status === 'won' && !last)
    return { ...winCard(view), overline: view.visiting ? undefined : finalScore };
  if (status === 'playing') return arrivalCard(view);
  if (!settled) return undefined;
  if (status === 'won') {
    const complete = view.stars?.complete;
    const onward =
      view.levels && (!complete || view.hasLevelsAfter)
        ? [act('levels', 'levels', 'shelf.levels'), { ...newGame, compact: true }]
        : [newGame];
    const retry = run.par || run.result.shown ? [{ ...act('retry', 'restart', 'retry'), compact: true }] : [];
    return {
      ...winCard(view),
      overline: finalScore,
      final: complete ?? view.daily !== undefined,
      ...(complete && view.stars.best.size > 1 && { title: text('packDone') }),
      actions: [...onward, ...retry, ...scores, ...share],
    };
  }
  const canUndo = settings.assist && !run.ended;
  const secondChances = [act('undo', 'undo', 'undo'), act('restart', 'restart', 'restart')];
  // The first button is the default. After running out of moves, Restart is more use than Undo.
  if (cause === 'moves') secondChances.reverse();
  return {
    sprite: `dead-${String(cause)}`,
    overline: canUndo ? undefined : `${text('gameOver')} · ${finalScore}`,
    title: text(`${game.mode}.died.${String(cause)}`),
    body: text(
      game.advice?.(String(cause), run.history.lastEvents) ?? `${game.mode}.advice.${String(cause)}`,
    ),
    actions: canUndo
      ? [...secondChances, { ...newGame, compact: true }, ...scores]
      : [newGame, ...scores, ...share],
  };
}

function winCard({ game, host: { text }, run, toBeat = 0 }: TurnView): Card {
  const { moves, par, shown } = run.result;
  if (shown)
    return { sprite: 'cheer', title: text(`${game.mode}.cleared`), body: text('shownWin'), actions: [] };
  return {
    sprite: 'cheer',
    title: text(moves < toBeat ? 'beaten' : moves < (par ?? 0) ? 'underPar' : `${game.mode}.cleared`, {
      moves: toBeat,
    }),
    body: resultOf(text, run.result),
    notes: toBeat && moves >= toBeat ? [text('toBeat', { moves: toBeat })] : undefined,
    stars: ratingOf(text, run.stars),
    actions: [],
  };
}

/** Introduces a world on its first level. The first world has no card, so that play starts at once. */
function arrivalCard({ game: { mode, loadWorlds }, host: { text }, run, sheet }: TurnView): Card | undefined {
  const { number } = run.level;
  const world = worldOf(number);
  const arrives = world > 1 && number === (world - 1) * WORLD_LENGTH + 1 && run.history.actions === '';
  if (!arrives || !loadWorlds || run.seed === null) return undefined;
  return {
    overline: world > WORLD_COUNT ? undefined : text('world', { world, count: WORLD_COUNT }),
    title: text(`${mode}.world.${world}`),
    body: text(`${mode}.arrival.${world}`),
    content: sheet.sprites[`vista-${world}`] && sprite(sheet, `vista-${world}`),
    actions: [],
    centred: true,
    fleeting: true,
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
