/** The texts for opening files. A game that `opensFiles` brings them, so that other games need not load them. */
export const shelfStrings = {
  'shelf.open': 'Open files…',
  'shelf.dropToo': 'You can also drop level files on the game. They stay on this device.',
  'shelf.drop': 'Drop level files here',
  'shelf.given': 'This game',
  'shelf.opened': 'Your files',
  'shelf.forget': 'Forget these files',
  'shelf.forgetQuestion': 'Forget these files?',
  'shelf.forgetAdvice': 'Your progress and scores on them go too. The files on your device are not touched.',
  'shelf.keep': 'Keep them',
  'shelf.refused': '{file} was not opened: {detail}.',
  'shelf.full': '{file} was not opened: the list holds {count} levels at most.',
  'shelf.renamed': 'You already have a different {file}, so this one is {name}.',
  'shelf.odd': '{file}: {detail}.',
  'shelf.unkept': 'The browser will not keep these files, so they last until you leave the page.',
};
