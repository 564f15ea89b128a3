// The life that a still picture gets: for each frame of our sprites, how the skin's pictures are placed in it.

/** One picture in a frame. Lengths are sixteenths of the frame, and the picture is scaled about its foot. */
export interface Pose {
  readonly picture: string;
  readonly x?: number;
  readonly y?: number;
  /** Clockwise, in degrees. */
  readonly turn?: number;
  readonly wide?: number;
  readonly tall?: number;
  /** A translucent colour, laid over all of the frame so far. */
  readonly shade?: string;
  /** How far across a streak of light has come. */
  readonly glint?: number;
}

/** The picture that stands in for one that a skin leaves out. */
export const STAND_INS: Partial<Record<string, string>> = {
  walk: 'player',
  cheer: 'player',
  dead: 'player',
  'exit-open': 'exit',
};

/** A boulder turns once in a square, so that it always rests upright. */
export const ROLL_FRAMES = 16;

const sized = (size: number) => ({ wide: size, tall: size });

function step(frame: number): Pose[] {
  const turn = [7, 0, -7, 0][frame % 4];
  return [{ picture: 'walk', turn, wide: 0.92, tall: turn ? 0.92 : 0.86, y: turn ? -1 : 0 }];
}

function glint(frame: number): Pose[] {
  return [{ picture: 'diamond', ...sized(0.88), y: -[1, 1.5, 2, 1.5][frame]!, glint: frame * 4 }];
}

function topple(frame: number, shade?: string): Pose[] {
  return [{ picture: 'dead', ...sized(0.92), turn: -[25, 60, 90][frame]!, y: frame / 2, shade }];
}

const fall = (frame: number): Pose[] => [{ picture: 'dead', ...sized(0.9 - frame / 5), turn: 20 * frame }];
const flinch = (): Pose[] => [{ picture: 'player', turn: -12, wide: 0.94, tall: 0.8, shade: '#fff4' }];
const badge = (picture: string) => (): Pose[] => [{ picture, ...sized(0.8), y: -1.6 }];
const still = (picture: string) => (): Pose[] => [{ picture }];

export const POSES: Partial<Record<string, (frame: number) => Pose[]>> = {
  player: (frame) => [{ picture: 'player', tall: [1, 0.94, 0.88][frame] }],
  walk: step,
  'walk-up': step,
  'walk-down': step,
  push: step,
  dig: (frame) => [{ picture: 'walk', turn: 8 + 6 * frame, ...sized(0.9), y: -0.5 }],
  cheer: (frame) => [{ picture: 'cheer', ...(frame ? { tall: 0.86 } : { wide: 0.94 }) }],
  flinch,
  hurt: flinch,
  dead: () => topple(2),
  'dead-moves': topple,
  'dead-monster': topple,
  'dead-baby': topple,
  'dead-goal': topple,
  'dead-fell': fall,
  'dead-sank': fall,
  'dead-bomb': (frame) => topple(frame, '#474a6bb0'),
  'dead-arrow': (frame) => [...topple(frame), { picture: 'arrow', ...sized(0.7), x: -2.5, y: -2 }],
  'dead-boulder': (frame) => [
    { picture: 'dead', tall: [0.25, 0.45, 0.35][frame] },
    { picture: 'boulder', ...sized(0.75), y: -[2, 4, 3.5][frame]! },
  ],
  diamond: glint,
  'great-diamond': glint,
  'signpost-diamond': badge('diamond'),
  'signpost-exit': badge('exit-open'),
  boulder: (frame) => [{ picture: 'boulder', turn: (360 * frame) / ROLL_FRAMES }],
  arrow: (frame) => [{ picture: 'arrow', turn: [0, -7, 7][frame] }],
  bomb: (frame) => [{ picture: 'bomb', ...sized(1 - frame / 25) }],
  log: still('log'),
  exit: still('exit'),
  'exit-open': (frame) => [{ picture: 'exit-open', shade: frame ? '#fff2' : undefined }],
  soil: still('soil'),
  rock: still('rock'),
};
