/** The texts about a file that does not come. The loader has only these, since it may be the shell's. */
export const fileStrings = {
  tryAgain: 'Try again',
  reloadPage: 'Reload the page',
  'error.file-unavailable': 'A part of the game could not be fetched: {detail}.',
  'error.outdated': 'The game has been updated. Reload the page to go on.',
};
