import type { Translate } from '../stage/game.ts';

/** The texts that all modes share. Each game adds its own, under its name. */
export const shellStrings = {
  level: 'Level',
  score: 'Score',
  moves: 'Moves',
  movesLeft: 'Moves left',
  seed: 'Seed {seed}',
  credit: '{title}, by {author}',
  author: 'By {author}',
  assisted: 'assisted',

  undo: 'Undo',
  redo: 'Redo',
  restart: 'Restart',
  hint: 'Hint',
  showMe: 'Show me',
  newGame: 'New game',
  tryAgain: 'Try again',
  goBack: 'Go back',
  keepTrying: 'Keep trying',
  keepPlaying: 'Keep playing',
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

  clickToPlay: 'Click to play, then use the arrow keys or WASD.',
  tapToPlay: 'Tap to play, then swipe or tap a square.',
  instructions: 'Arrow keys move. L describes the surroundings and the way. Question mark opens the help.',
  loading: 'Getting the level ready…',
  paused: 'Paused',
  gameOver: 'Game over',
  result: '{moves} moves',
  resultOne: '1 move',
  resultWithPar: '{result}, par {par}',
  stars: '{count} of 3 stars',
  lastResult: 'Level {level} done: {result}.',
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

  'say.level': 'Level {level}.',
  'say.undo': 'Undone.',
  'say.restart': 'Restarted.',
  'say.hint': 'Hint: {way}.',
  'say.movesLeft': 'Moves left: {count}.',

  'help.title': 'How to play',
  'help.moveKeys': 'Arrows or WASD',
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

  'share.link': 'Link to this run',
  'share.copy': 'Copy link',
  'share.copied': 'The link is copied. Whoever opens it can watch your run, and try it.',
  'share.copyByHand': 'Copy this link. Whoever opens it can watch your run, and try it.',
  'share.tooLong': 'This run is too long to share.',

  'scores.name': 'Name',
  'scores.yourName': 'Your name',
  'scores.anonymous': 'Digger',
  'scores.none': 'No scores yet.',
  'scores.assisted': 'used undo or hints',

  'error.title': 'The game cannot start',
  'error.src-unreachable':
    'The level file {detail} could not be fetched. Check the address, and that its server allows this site (CORS).',
  'error.src-status': 'The level file could not be fetched: {detail}.',
  'error.src-timeout': 'The level file {detail} took too long to arrive.',
  'error.bad-level': 'The level cannot be read: {detail}.',
  'error.bad-replay': 'The replay cannot be shown: {detail}.',
  'error.mode-unavailable':
    'This mode could not be fetched: {detail}. Put all the files of one version beside the script.',
  'error.no-webgl': 'This game needs WebGL, which is turned off or missing in this browser.',
  'error.unexpected': 'Something went wrong: {detail}',
};

export type Strings = Readonly<Record<string, string>>;

/** The first of the `tables` that has a key gives its text. They may change during play. */
export function createTranslate(tables: () => readonly Strings[]): Translate {
  return (key, values = {}) =>
    (tables().find((table) => key in table)?.[key] ?? key).replace(
      /\{(\w+)\}/g,
      (placeholder, name: string) => String(values[name] ?? placeholder),
    );
}
