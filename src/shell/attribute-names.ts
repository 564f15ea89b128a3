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
] as const;

export type Attribute = (typeof ATTRIBUTES)[number];
