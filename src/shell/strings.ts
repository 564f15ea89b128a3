import type { Translate } from '../stage/game.ts';
import { fileStrings } from './file-strings.ts';
import { keysAt } from './input/layout.ts';

/** The texts that all modes share. Each game adds its own, under its name. */
export const shellStrings = {
  ...fileStrings,
  level: 'Level',
  score: 'Score',
  moves: 'Moves',
  movesLeft: 'Moves left',
  seed: 'Seed {seed}',
  credit: '{title}, by {author}',
  author: 'By {author}',
  assisted: 'assisted',
  notSaved: 'not saved',

  undo: 'Undo',
  redo: 'Redo',
  restart: 'Restart',
  hint: 'Hint',
  showMe: 'Show me',
  newGame: 'New game',
  goBack: 'Go back',
  keepTrying: 'Keep trying',
  keepPlaying: 'Keep playing',
  retry: 'Retry',
  endVisit: 'Back to my run',
  runWaits: 'This visit is for stars. Your run is waiting.',
  music: 'Music',
  mute: 'Mute',
  unmute: 'Sound on',
  help: 'Help',
  menu: 'Menu',
  map: 'Map',
  scores: 'High scores',
  share: 'Share',
  fullscreen: 'Full screen',
  leaveFullscreen: 'Leave full screen',
  close: 'Close',
  pause: 'Pause',
  resume: 'Resume',
  'direction.U': 'up',
  'direction.D': 'down',
  'direction.L': 'left',
  'direction.R': 'right',
  padButton: 'Move {direction}',

  clickToPlay: 'Click to play, then use the arrow keys or {KeyWASD}.',
  tapToPlay: 'Tap to play, then swipe or tap a square.',
  instructions: 'Arrow keys move. L describes the surroundings and the way. Question mark opens the help.',
  loading: 'Getting the level ready…',
  paused: 'Paused',
  gameOver: 'Game over',
  result: '{moves} moves',
  resultOne: '1 move',
  resultWithPar: '{result}, par {par}',
  par: 'Par {par}',
  parOfLevel: 'Level {level}: par {par}',
  stars: '{count} of 3 stars',
  underPar: 'Under par!',
  best: 'Your best',
  thisTry: 'Now: {result}',
  shownWin: 'That was shown, so it earns no stars.',
  toBeat: 'To beat: {moves}',
  beaten: 'You beat {moves}!',
  packDone: 'You finished every level!',
  finalScore: 'Score: {score}',
  noSafeWay: 'Things would move on the way. Go step by step.',
  fewMoves: 'Only {count} moves left!',
  lastMove: 'This is your last move!',
  thinking: 'Thinking…',
  followHint: 'Follow the trail.',
  showing: 'Watch… or move to take over.',
  lost: 'No way to win from here',
  unsolved: 'No win found from here',
  unsolvedAdvice: 'There may still be one.',
  goBackOne: 'You could still win one move ago.',
  goBackMany: 'You could still win {count} moves ago.',
  giveUp: 'Give up this run?',
  giveUpAdvice: 'Your score of {score} goes back to 0.',
  giveUpMoves: 'Your moves on this level will be lost.',

  difficulty: 'Difficulty',
  'difficulty.auto': 'Rising',
  'difficulty.easy': 'Easy',
  'difficulty.normal': 'Normal',
  'difficulty.hard': 'Hard',

  worlds: 'Worlds',
  world: 'World {world} of {count}',
  'shelf.levels': 'Levels',

  'daily.today': "Today's maze",
  'tally.tries': 'Tries',
  'tally.deadEnds': 'Dead ends',
  'tally.hints': 'Hints',
  'tally.time': 'Time',
  'tally.flawless': 'First try, no dead ends, no hints',

  'say.level': 'Level {level}.',
  'say.undo': 'Undone.',
  'say.restart': 'Restarted.',
  'say.hint': 'Hint: {way}.',
  'say.movesLeft': 'Moves left: {count}.',

  'help.title': 'How to play',
  'help.moveKeys': 'Arrows or {KeyWASD}',
  'help.spaceKey': 'Space',
  'help.move': 'Move',
  'help.look': 'Describe',

  'watch.replay': 'Replay',
  'watch.play': 'Play',
  'watch.pause': 'Pause',
  'watch.step': 'Step on',
  'watch.back': 'Step back',
  'watch.again': 'Watch again',
  'watch.position': 'Position in the replay',
  'watch.end': 'End of the replay',

  'board.name': 'Puzzle board',
  'board.play': 'Click or tap to play.',
  'board.playKeys': 'Arrow keys move. U undoes, R restarts, and L describes the surroundings.',
  'board.stepKeys': 'Left and right arrow keys step through the moves. L describes the surroundings.',
  'board.first': 'To the start',
  'board.last': 'To the end',
  'board.move': 'Move {number} of {total}.',

  'share.link': 'Link to this run',
  'share.copy': 'Copy replay link',
  'share.copied': 'The link is copied. Whoever opens it can watch your run, and try it.',
  'share.copyByHand': 'Copy this link. Whoever opens it can watch your run, and try it.',
  'share.code': 'Replay code of this run',
  'share.code.copy': 'Copy code',
  'share.code.copied': 'This page has no public address, so the replay code of your run is copied.',
  'share.code.copyByHand': 'This page has no public address. Copy the replay code of your run instead.',
  'share.tooLong': 'This run is too long to share.',

  'scores.name': 'Name',
  'scores.claim': 'Put this name on my last score',
  'scores.assisted': 'used undo or hints',
  'scores.yourName': 'Your name',
  'scores.anonymous': 'Digger',
  'scores.none': 'No scores yet.',

  'error.title': 'The game cannot start',
  'error.src-unreachable':
    'The level file {detail} could not be fetched. Check the address, and that its server allows this site (CORS).',
  'error.src-status': 'The level file could not be fetched: {detail}.',
  'error.src-timeout': 'The level file {detail} took too long to arrive.',
  'error.bad-level': 'The level cannot be read: {detail}.',
  'error.bad-replay': 'The replay cannot be shown: {detail}.',
  'error.mode-unavailable':
    'This mode could not be fetched: {detail}. Put all the files of one version beside the script, or set base.',
  'error.page-unavailable': 'This page could not be fetched: {detail}.',
  'error.not-saved': 'Progress cannot be saved: storage is full or blocked.',
  'error.unexpected': 'Something went wrong: {detail}',
};

export type Strings = Readonly<Record<string, string>>;

/** Numbers below 10,000 are not grouped, which saves room in the HUD and keeps slow `Intl` setup out of startup. */
export const formatNumber = (value: number, language: string): string =>
  value < 1e4 ? String(value) : value.toLocaleString(language);

/**
 * Looks a key up in the first of the `tables` that has it; they may change during play. A key can have plural
 * variants for `count` or `moves`, such as `KEY.few`, or a variant for a mode, such as `KEY.quest`.
 * `{KeyW}` becomes the label of the key that is where QWERTY has W.
 */
export function createTranslate(
  tables: () => readonly Strings[],
  language = () => 'en',
  mode = () => '',
): Translate {
  return (key, values = {}) => {
    const table = tables().find((each) => key in each || `${key}.${mode()}` in each) ?? {};
    const hasPlurals = `${key}.one` in table || `${key}.few` in table;
    const form = hasPlurals
      ? new Intl.PluralRules(language()).select(Number(values.count ?? values.moves))
      : mode();
    return (table[`${key}.${form}`] ?? table[key] ?? key).replace(
      /\{(Key)?(\w+)\}/g,
      (placeholder, isKey, name: string) => {
        const value = isKey ? keysAt(name) : (values[name] ?? placeholder);
        return typeof value === 'number' ? formatNumber(value, language()) : value;
      },
    );
  };
}
