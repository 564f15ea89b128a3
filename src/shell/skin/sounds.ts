import { chainSounds, digSounds } from '../../../sounds/dig.ts';
import { shellSounds } from '../../../sounds/shell.ts';
import type { Recipe } from '../../core/synth/synth.ts';
import { fetchFile, refuse, type Fetching } from './files.ts';

const LONGEST_SECONDS = 10;
const RECIPES: Readonly<Record<string, Recipe>> = { ...digSounds, ...shellSounds };

export const SOUNDS = Object.keys(RECIPES);

/** The recipes that a sound of this name replaces. */
export const recipesOf = (name: string): readonly Recipe[] =>
  name === 'chain' ? chainSounds : [RECIPES[name]!];

export async function loadSound(address: unknown, fetching: Fetching): Promise<AudioBuffer> {
  const { bytes } = await fetchFile(address, fetching);
  // An offline context needs no gesture, and its buffers play in any other.
  const sound = await new OfflineAudioContext(1, 1, 48_000)
    .decodeAudioData(bytes.buffer)
    .catch(() => refuse('is no sound that this browser can play. Use MP3 or WAV'));
  return sound.duration > LONGEST_SECONDS ? refuse(`is longer than ${LONGEST_SECONDS} seconds`) : sound;
}
