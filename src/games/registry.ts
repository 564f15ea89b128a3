/** Every mode, with its pace. Its code is in the folder of its name. */
export const PACES = {
  dig: 'turn',
  slide: 'turn',
  classic: 'turn',
  dodge: 'tick',
  quest: 'tick',
} as const;

export type Mode = keyof typeof PACES;

export const MODES = Object.keys(PACES) as Mode[];
