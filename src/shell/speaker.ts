import { synthesize, type Recipe } from '../core/synth/synth.ts';

/** The same sound again within this time is dropped, so that a sped-up chain reaction does not get loud. */
const REPEAT_GAP_MS = 55;
/** A sound is dropped if the audio context takes longer than this to resume. */
const STALE_MS = 300;
const STALLED_MS = 300;

/** All widgets of a page share one audio context, made at the first gesture in one that has sound on. */
let output: { context: AudioContext; limiter: AudioNode; buffers: Map<Recipe, AudioBuffer> } | undefined;
const speakers = new Set<Speaker>();
let musicPlayer: typeof import('./music/player.ts') | undefined;

/** The audio clock's last reading, and when that was taken. */
let reading = { seconds: -1, atMs: 0 };

/** After a phone was locked, Safari's context can stay interrupted, or claim to run with a stopped clock. */
function isDead({ state, currentTime: seconds }: AudioContext): boolean {
  const atMs = performance.now();
  if (seconds !== reading.seconds || state !== 'running') reading = { seconds, atMs };
  return state !== 'suspended' && (state !== 'running' || atMs - reading.atMs > STALLED_MS);
}

function openOutput(): void {
  if (typeof AudioContext === 'undefined') return;
  if (!output || isDead(output.context)) {
    output?.context.close().catch(ignore);
    reading = { seconds: -1, atMs: 0 };
    const context = new AudioContext();
    const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20, attack: 0 });
    limiter.connect(context.destination);
    output = { context, limiter, buffers: new Map() };
  }
  if (output.context.state !== 'running') output.context.resume().catch(ignore);
}

function ignore(): void {
  // The game is as playable in silence, and the next gesture tries again.
}

/** Music plays once this has been called, and has resolved. */
export async function loadMusic(): Promise<void> {
  musicPlayer = await import('./music/player.ts');
  for (const speaker of speakers) speaker.cueMusic();
}

export class Speaker {
  readonly #lastPlayedMs = new Map<Recipe, number>();
  readonly #sounding = new Set<AudioBufferSourceNode>();
  #world: number | undefined;

  /** Call during a gesture: only then may sound start, or come back after an interruption. */
  unlock(): void {
    speakers.add(this);
    openOutput();
    this.cueMusic();
  }

  /** Call on coming back to the page, so that the next gesture can tell whether the clock has stopped. */
  readClock(): void {
    if (output) isDead(output.context);
  }

  /** Fades to a world's music, or with undefined to silence. Nothing plays before `unlock`. */
  music(world: number | undefined): void {
    if (world === this.#world) return;
    this.#world = world;
    this.cueMusic();
  }

  /** A skin's `recording` plays in place of the recipe. */
  play(recipe: Recipe, recording?: AudioBuffer): void {
    if (!output || !speakers.has(this)) return;
    const askedMs = performance.now();
    if (askedMs - (this.#lastPlayedMs.get(recipe) ?? -Infinity) < REPEAT_GAP_MS) return;
    this.#lastPlayedMs.set(recipe, askedMs);
    if (output.context.state === 'running') this.#start(recipe, recording);
    else {
      output.context.resume().then(() => {
        if (performance.now() - askedMs < STALE_MS) this.#start(recipe, recording);
      }, ignore);
    }
  }

  /** Stops the sound effects that are playing. */
  hush(): void {
    for (const source of this.#sounding) source.stop();
  }

  dispose(): void {
    this.hush();
    this.music(undefined);
    speakers.delete(this);
    if (speakers.size > 0) return;
    output?.context.close().catch(ignore);
    output = undefined;
  }

  cueMusic(): void {
    if (output && speakers.has(this)) musicPlayer?.cue(this, this.#world, output.limiter);
  }

  #start(recipe: Recipe, recording?: AudioBuffer): void {
    if (!output || !speakers.has(this)) return;
    const { context, limiter, buffers } = output;
    let buffer = recording ?? buffers.get(recipe);
    if (!buffer) {
      const samples = synthesize(recipe, context.sampleRate);
      buffer = context.createBuffer(1, samples.length, context.sampleRate);
      buffer.copyToChannel(samples, 0);
      buffers.set(recipe, buffer);
    }
    const source = context.createBufferSource();
    source.buffer = buffer;
    source.onended = () => this.#sounding.delete(source);
    source.connect(limiter);
    source.start();
    this.#sounding.add(source);
  }
}
