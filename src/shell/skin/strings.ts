/**
 * The texts that name the diamond, for a skin that renames it to `[one]` and `[many]`; `[One]` and `[Many]` begin
 * with a capital. In every language they must suit a noun of any gender or first letter, in its dictionary form.
 */
export const skinStrings = {
  'renamed.diamondsLeft': '[Many] left',
  'renamed.goal': 'Take every [one], then reach the exit before your moves run out.',
  'renamed.exitShut': 'The exit opens with the last [one].',
  'renamed.lesson.basics': 'Take every [one], then leave by the exit.',
  'renamed.lesson.bury': 'A boulder will seal one [one] in. Fetch that first.',
  'renamed.lesson.keepsake': 'One [one] has a job to do before you take it.',
  'renamed.legend.exit': 'Opens with the last [one].',
  'renamed.legend.cage': 'Turns babies into [many].',
  'renamed.sealed.diamond': 'One [one] is sealed off for good.',
  'renamed.sealed.several': '[Many] are sealed off for good.',
  'renamed.say.collected': '[One]! {count} left.',
  'renamed.say.exitOpened': 'Last [one]! The exit is open.',
  'renamed.say.wayToDiamond': 'Nearest [one]: {way}.',
  'renamed.say.diamondsLeft': '[Many] left: {count}.',
  'renamed.say.caged': 'A cage caught a baby: one more [one].',
};
