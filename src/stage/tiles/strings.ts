/** The texts that games in a mine share. */
const MINE_STRINGS = {
  touch: 'Swipe or use the pad to step. Tap a square to walk there.',
  diamondsLeft: 'Diamonds left',
  exitOpen: 'The exit is open!',
  exitShut: 'The exit opens with the last diamond.',

  careful: 'Careful: one step here is deadly.',
  'lesson.basics': 'Take every diamond, then leave by the exit.',

  'died.boulder': 'A boulder fell on you.',
  'died.arrow': 'An arrow hit you.',
  'died.bomb': 'You stepped on a bomb.',
  'died.moves': 'You ran out of moves.',

  'advice.boulder': 'Step aside from a boulder, never down.',
  'advice.arrow': 'Leave an arrow by stepping up or down.',
  'advice.log': 'A log turned it towards you.',
  'advice.hop': 'It hopped over a boulder.',
  'advice.slid': 'It slid off a log or a boulder.',
  'advice.chain': 'One thing can set off another.',
  'advice.path': 'See where things will run before you set them off.',
  'advice.moves': 'Look for a shorter way round.',

  'thing.empty': 'empty',
  'thing.player': 'you',
  'thing.diamond': 'diamond',
  'thing.exit': 'exit',
  'thing.soil': 'soil',
  'thing.rock': 'rock',
  'thing.boulder': 'boulder',
  'thing.arrow': 'arrow',
  'thing.log': 'log',
  'thing.bomb': 'bomb',

  'say.arrowLeft': 'arrow pointing left',
  'say.arrowRight': 'arrow pointing right',
  'say.logRising': 'log rising to the right',
  'say.logFalling': 'log falling to the right',
  'say.exitShut': 'shut exit',
  'say.walked': '{direction}.',
  'say.dug': 'Dug {direction}.',
  'say.collected': 'Diamond! {count} left.',
  'say.exitOpened': 'Last diamond! The exit is open.',
  'say.boulderFell': 'A boulder fell.',
  'say.arrowFlew': 'An arrow flew.',
  'say.chain': '{count} things moved.',
  'say.blocked': 'Blocked by {thing}.',
  'say.about': '{thing}: {about}',
  'say.cutOff': 'No way there is open.',
  'say.tooFar': 'That is too far for the moves left.',
  'say.danger': 'Danger: {directions}.',
  'say.position': 'Row {row}, column {column}.',
  'say.beside': '{direction}: {thing}.',
  'say.steps': '{direction} {count}',
  'say.wayToDiamond': 'Nearest diamond: {way}.',
  'say.wayToExit': 'Exit: {way}.',
  'say.wayToRunner': 'No way is open. To set something off: {way}.',
  'say.noWay': 'No way is open.',
  'say.diamondsLeft': 'Diamonds left: {count}.',
};

/** Merges `MINE_STRINGS` with a mode's `own`, and prefixes every key with the mode's name. */
export function mineStrings(mode: string, own: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(
    Object.entries({ ...MINE_STRINGS, ...own }).map(([key, text]) => [`${mode}.${key}`, text]),
  );
}
