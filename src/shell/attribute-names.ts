export const ATTRIBUTES = [
  'seed',
  'move-limit',
  'sound',
  'mode',
  'difficulty',
  'level',
  'src',
  'replay',
  'assist',
  'storage',
  'paused',
  'hide',
  'share-url',
] as const;

export type Attribute = (typeof ATTRIBUTES)[number];

/** Spelt out, since a type taken from the registry would draw every game into the published types. */
export type Mode = 'dig' | 'slide' | 'classic' | 'dodge' | 'quest';
