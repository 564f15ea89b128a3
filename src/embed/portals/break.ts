import { after, Canceller } from '../../shell/timing.ts';
import type { GamePage } from '../page.ts';

/** How long a portal may take to start an advert, and then to end it, before the game goes on without its word. */
const START_LIMIT_MS = 10_000;
const ADVERT_LIMIT_MS = 90_000;

export interface Adverts {
  /** Whether the portal wants silence from the request on, and not only once an advert starts. */
  readonly mutesOnRequest: boolean;
  /** Calls `started` if an advert starts. Settles when that is over, or if there is none. */
  request(started: () => void): Promise<void>;
}

/** Holds the game for one break. */
export async function takeBreak(
  { pause, mute }: Pick<GamePage, 'pause' | 'mute'>,
  adverts: Adverts,
): Promise<void> {
  const limit = new Canceller();
  // A break that was given up on may still end, and must not then release a later one.
  const holder = Symbol('break');
  let over = false;

  function release(): void {
    limit.cancel();
    mute(holder, false);
    pause(holder, false);
  }

  function hold(limitMs: number, silent: boolean): void {
    pause(holder, true);
    if (silent) mute(holder, true);
    after(limitMs, limit.cancel(), release);
  }

  hold(START_LIMIT_MS, adverts.mutesOnRequest);
  try {
    // An advert that starts after the limit takes the game again.
    await adverts.request(() => over || hold(ADVERT_LIMIT_MS, true));
  } finally {
    over = true;
    release();
  }
}
