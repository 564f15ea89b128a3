/** Writes every sound and each world's loop to out/sounds as a WAV file, to be listened to or looked at. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { allSounds } from '../sounds/all.ts';
import { music } from '../sounds/music.ts';
import { renderSong } from '../src/core/synth/song.ts';
import { synthesize } from '../src/core/synth/synth.ts';
import { finish } from '../src/core/task.ts';
import { encodeWav, SAMPLE_RATE } from './wav.ts';

const FOLDER = new URL('../out/sounds/', import.meta.url);

function write(name: string, samples: Float32Array): void {
  writeFileSync(new URL(`${name}.wav`, FOLDER), encodeWav(samples));
  console.log(`out/sounds/${name}.wav  ${Math.round((samples.length / SAMPLE_RATE) * 1000)} ms`);
}

mkdirSync(FOLDER, { recursive: true });
for (const [name, recipe] of Object.entries(allSounds)) write(name, synthesize(recipe, SAMPLE_RATE));
for (const [name, song] of Object.entries(music))
  write(`music-${name}`, finish(renderSong(song, SAMPLE_RATE)));
