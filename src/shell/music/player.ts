// Plays the worlds' loops, one at a time on a page. It is fetched when music is first wanted.
import { music } from '../../../sounds/music.ts';
import { renderSong, type Song } from '../../core/synth/song.ts';
import { runInSlices } from '../searcher.ts';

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

/** Notes that `owner` wants the loop of a world, counted from 1, or none. */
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
  // Each of these sets out from wherever the last has got to, and is all but done after four time constants.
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
