import type { GamePage } from '../page.ts';
import { takeBreak, type Adverts } from './break.ts';

/** A portal's SDK, once it can be called. */
export interface Portal {
  /** Whether the portal wants `stop` called when the game loses the focus. */
  readonly stopsOnBlur: boolean;
  loaded(): void;
  start(): void;
  stop(): void;
  readonly adverts: Adverts;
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
export function report(page: GamePage, connecting: Promise<Portal | undefined>): void {
  const { game } = page;
  let portal: Portal | undefined;
  let playing = false;
  /** Whether play stopped only because the focus left. */
  let away = false;
  let toldPlaying = false;
  let breakDue = false;

  const isAttended = () => !document.hidden && document.hasFocus() && game.matches(':focus-within');

  function tell(): void {
    const now = !game.paused && (playing || (away && toldPlaying && !portal?.stopsOnBlur));
    if (!portal || now === toldPlaying) return;
    toldPlaying = now;
    void attempt(() => (now ? portal!.start() : portal!.stop()));
  }

  /** The advert runs as a level opens, so that the player sees the win or death first, and play follows the advert. */
  function breakIfDue(): void {
    if (!breakDue) return;
    breakDue = false;
    void attempt(() => takeBreak(page, portal!.adverts));
  }

  for (const ending of ['maze-dig-level-complete', 'maze-dig-game-over'])
    game.addEventListener(ending, () => (breakDue = portal !== undefined));
  game.addEventListener('maze-dig-ready', ({ detail }) => {
    // A player who quits to a title screen is not about to play.
    if (detail.phase !== 'title' && detail.phase !== 'resting') breakIfDue();
  });
  game.addEventListener('maze-dig-start', ({ detail }) => {
    // An undo goes on with the same try, which an advert would interrupt.
    if (detail.moves) breakDue = false;
    playing = true;
    away = false;
    // In real-time modes, the next level's `start` event comes just before its `ready`.
    breakIfDue();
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
