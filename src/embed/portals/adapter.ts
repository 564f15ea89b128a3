import type { GamePage } from '../page.ts';

/** A portal's SDK, once it can be called. */
export interface Portal {
  /** Whether the portal wants `stop` called when the game loses the focus. */
  readonly stopsOnBlur: boolean;
  loaded(): void;
  start(): void;
  stop(): void;
  /** Settles when the advert is over, or if there is none. */
  takeBreak(): Promise<void>;
}

/** Resolves to the global that the portal's script defines. If that script is blocked, it never does. */
export function sdkGlobal<Sdk>(name: string): Promise<Sdk> {
  return new Promise((resolve) => {
    const look = () => name in window && resolve(Reflect.get(window, name) as Sdk);
    document.querySelector('#portal-sdk')?.addEventListener('load', look);
    look();
  });
}

/** A fault in the portal's script must not stop the game. */
async function attempt(call: () => unknown): Promise<void> {
  try {
    await call();
  } catch (error) {
    console.warn("The portal's script failed:", error);
  }
}

/** Reports gameplay to a portal. The game never waits for `connecting`: a late portal is sent the current state. */
export function report({ game, pause, mute }: GamePage, connecting: Promise<Portal | undefined>): void {
  let portal: Portal | undefined;
  let playing = false;
  /** Whether play stopped only because the focus left. */
  let away = false;
  let toldPlaying = false;
  let advert: 'none' | 'due' | 'showing' = 'none';

  const isAttended = () => !document.hidden && document.hasFocus() && game.matches(':focus-within');

  function tell(): void {
    const now = advert !== 'showing' && (playing || (away && toldPlaying && !portal?.stopsOnBlur));
    if (!portal || now === toldPlaying) return;
    toldPlaying = now;
    void attempt(() => (now ? portal!.start() : portal!.stop()));
  }

  /** The advert runs as the next level opens, so that the player sees the win first, and play follows the advert. */
  async function breakIfDue(): Promise<void> {
    if (advert !== 'due') return;
    advert = 'showing';
    for (const hold of [pause, mute]) hold('break', true);
    await attempt(() => portal!.takeBreak());
    advert = 'none';
    for (const hold of [mute, pause]) hold('break', false);
  }

  game.addEventListener('maze-dig-level-complete', () => {
    if (portal) advert = 'due';
  });
  game.addEventListener('maze-dig-ready', () => void breakIfDue());
  game.addEventListener('maze-dig-start', () => {
    playing = true;
    away = false;
    // In real-time modes, the next level's `start` event comes just before its `ready`.
    void breakIfDue();
    tell();
  });
  game.addEventListener('maze-dig-stop', ({ detail }) => {
    playing = false;
    away = detail.status === 'playing' && !game.paused && !isAttended();
    tell();
  });
  // If the player comes back and opens a dialog, report the stop here: the game sends no second `stop` event.
  game.addController({
    hostUpdated() {
      if (!away || !isAttended() || !game.renderRoot.querySelector('[part~=dialog]')) return;
      away = false;
      tell();
    },
  });

  // Keys that the game ignores, as it does during an advert, would otherwise scroll the portal's page.
  window.addEventListener('keydown', (event) => {
    if (event.target === document.body && /^(Arrow| $)/.test(event.key)) event.preventDefault();
  });

  void attempt(async () => {
    [portal] = await Promise.all([connecting, game.ready]);
    void attempt(() => portal?.loaded());
    tell();
  });
}
