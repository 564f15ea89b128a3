/** Writes every sound and each world's loop to out/sounds as a WAV file, to be listened to or looked at. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { allSounds } from '../sounds/all.ts';
import { music } from '../sounds/music.ts';
import { renderSong } from '../src/core/synth/song.ts';
import { synthesize } from '../src/core/synth/synth.ts';
import { finish } from '../src/core/task.ts';

const SAMPLE_RATE = 48000;
const FOLDER = new URL('../out/sounds/', import.meta.url);

/** Mono, 16-bit PCM. */
function encodeWav(samples: Float32Array): Buffer {
  const wav = Buffer.alloc(44 + samples.length * 2);
  wav.write('RIFF', 0);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write('WAVEfmt ', 8);
  wav.writeUInt32LE(16, 16); // size of the format chunk
  wav.writeUInt16LE(1, 20); // PCM
  wav.writeUInt16LE(1, 22); // channels
  wav.writeUInt32LE(SAMPLE_RATE, 24);
  wav.writeUInt32LE(SAMPLE_RATE * 2, 28); // bytes a second
  wav.writeUInt16LE(2, 32); // bytes a sample
  wav.writeUInt16LE(16, 34); // bits a sample
  wav.write('data', 36);
  wav.writeUInt32LE(samples.length * 2, 40);
  samples.forEach((sample, i) => wav.writeInt16LE(Math.round(sample * 32767), 44 + i * 2));
  return wav;
}

function write(name: string, samples: Float32Array): void {
  writeFileSync(new URL(`${name}.wav`, FOLDER), encodeWav(samples));
  console.log(`out/sounds/${name}.wav  ${Math.round((samples.length / SAMPLE_RATE) * 1000)} ms`);
}

mkdirSync(FOLDER, { recursive: true });
for (const [name, recipe] of Object.entries(allSounds)) write(name, synthesize(recipe, SAMPLE_RATE));
for (const [name, song] of Object.entries(music))
  write(`music-${name}`, finish(renderSong(song, SAMPLE_RATE)));
