import type { MazeDigGame } from '../index.ts';

/** Who can force a pause or a mute: the parent page, the portal's own settings, or one break for an advert. */
type Holder = 'parent' | 'settings' | symbol;

/** Forces a state, such as paused or muted, until every holder has released it. */
export type Hold = (holder: Holder, held: boolean) => void;

/** `impose` must be idempotent. `remember` saves the player's own setting, and returns a function that restores it. */
function hold(remember: () => () => void, impose: () => void): Hold {
  const holders = new Set<Holder>();
  let restore: () => void;
  return (holder, held) => {
    if (held) {
      if (holders.size === 0) restore = remember();
      holders.add(holder);
      impose();
    } else if (holders.delete(holder) && holders.size === 0) restore();
  };
}

export function pauseOf(game: MazeDigGame): Hold {
  return hold(
    () => {
      const { paused } = game;
      const focused = document.activeElement === game && document.hasFocus();
      return () => {
        game.paused = paused;
        game.inert = false;
        if (focused || document.hasFocus()) game.focus();
      };
    },
    () => {
      game.paused = true;
      // An inert element keeps the focus until the next frame, which is long enough for P to lift the pause.
      (game.shadowRoot?.activeElement as HTMLElement | null)?.blur();
      game.inert = true;
    },
  );
}

export function muteOf(game: MazeDigGame): Hold {
  return hold(
    () => {
      const { sound } = game;
      return () => (game.sound = sound);
    },
    () => (game.sound = 'off'),
  );
}
