// Plays each world's music, one loop at a time per page. This module is loaded on demand.
import { music } from '../../../sounds/music.ts';
import { renderSong, type Song } from '../../core/synth/song.ts';
import { runInSlices } from '../slices.ts';

const FADE_IN_SECONDS = 0.8;
const FADE_OUT_SECONDS = 0.5;
const SONGS = Object.values(music);

interface Wish {
  readonly song: Song;
  readonly destination: AudioNode;
}

/** What each widget wants to hear. The last one to ask is heard. */
const wishes = new Map<object, Wish>();
let playing: (Wish & { readonly stop: AbortController }) | undefined;
/** A loop takes megabytes, so only the latest is kept. After a pause it goes on from `seconds`. */
let latest: { readonly song: Song; readonly buffer: AudioBuffer; seconds: number } | undefined;

/** Requests a world's music (counted from 1) for `owner`, or with undefined withdraws the request. */
export function cue(owner: object, world: number | undefined, destination: AudioNode | undefined): void {
  const song = world === undefined ? undefined : SONGS[world - 1];
  wishes.delete(owner);
  if (song && destination) wishes.set(owner, { song, destination });

  const wish = [...wishes.values()].at(-1);
  if (wish?.song === playing?.song && wish?.destination === playing?.destination) return;
  playing?.stop.abort();
  playing = wish && { ...wish, stop: new AbortController() };
  if (!playing) return;
  const { signal } = playing.stop;
  play(playing, signal).catch((error: unknown) => {
    if (!signal.aborted) reportError(error);
  });
}

/** Fades in, and fades out when `signal` aborts. */
async function play({ song, destination }: Wish, signal: AbortSignal): Promise<void> {
  const { context } = destination;
  if (latest?.song !== song) {
    const samples = await runInSlices(renderSong(song, context.sampleRate), signal);
    signal.throwIfAborted();
    const buffer = context.createBuffer(1, samples.length, context.sampleRate);
    buffer.copyToChannel(samples, 0);
    latest = { song, buffer, seconds: 0 };
  }
  const loop = latest;
  const source = new AudioBufferSourceNode(context, { buffer: loop.buffer, loop: true });
  const volume = new GainNode(context, { gain: 0 });
  const origin = context.currentTime - loop.seconds;
  // Each fade starts from the current volume, and is nearly complete after four time constants.
  const fadeTo = (gain: number, seconds: number) =>
    volume.gain.setTargetAtTime(gain, context.currentTime, seconds / 4);

  source.connect(volume).connect(destination);
  source.onended = () => volume.disconnect();
  source.start(0, loop.seconds);
  fadeTo(1, FADE_IN_SECONDS);
  signal.addEventListener('abort', () => {
    loop.seconds = (context.currentTime - origin) % loop.buffer.duration;
    fadeTo(0, FADE_OUT_SECONDS);
    source.stop(context.currentTime + 2 * FADE_OUT_SECONDS);
  });
}
