/** The texts that real-time modes share. */
export const tickStrings = {
  instructions: 'Arrow keys move. P pauses. Question mark opens the help.',
  menu: 'Options',
  start: 'Start',
  startGame: 'Start Game',
  instructionsButton: 'Instructions',
  newGameButton: 'New Game',
  begin: 'Begin',

  quit: 'Quit',
  reset: 'Reset',
  continue: 'Continue',
  play: 'Play',
  resting: 'Thanks for playing',
  getReady: 'Get ready…',
  soundEffects: 'Sound effects',
  on: '{option}: on',
  off: '{option}: off',
  endsRun: '{option} (a change ends this game)',
  moveStick: 'Stick to move with',
  aimStick: 'Stick to attack with',
};
