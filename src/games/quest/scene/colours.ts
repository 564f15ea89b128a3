/** Those of sprites/palette.txt that the scene fills with. */
export const COLOURS = {
  ink: '#120c1c',
  night: '#1a1730',
  wall: '#23223f',
  slate: '#474a6b',
  stone: '#9ca1b5',
  white: '#ffffff',
  blue: '#1f4fa8',
  sky: '#2b93e0',
  cyan: '#5fe0f5',
  wine: '#7d1d3f',
  red: '#d6353f',
  coral: '#ff7a52',
  yellow: '#ffdc3d',
  lime: '#9be564',
  violet: '#8a4fd0',
  pink: '#ff8fc7',
} as const;
