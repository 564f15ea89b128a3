// What a skin can name.

/** The rows of a sheet, from the top. Each has `SHEET_FRAMES` squares. */
export const SHEET_ROWS = [
  ...['player', 'walk', 'cheer', 'dead'],
  ...['diamond', 'boulder', 'arrow', 'log', 'bomb', 'exit', 'exit-open'],
];
export const SHEET_FRAMES = 4;
export const SPRITES = [...SHEET_ROWS, 'soil', 'rock', 'wall'];

export const FRAME_COLOURS = ['background', 'text', 'panel', 'muted', 'accent', 'accent-text', 'danger'];
export const COLOURS = [...FRAME_COLOURS, 'rock', 'soil', 'wall', 'glow'];
