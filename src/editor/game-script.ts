// Only a test play needs the game's script. A tag in editor.html would make the first picture wait for it.
import { scriptFolder } from '../shell/script-folder.ts';
import { trustedUrl } from '../shell/trusted-url.ts';

export const GAME_SCRIPT = 'maze-dig-game.js';

const nonce = document.currentScript?.nonce ?? '';
let coming: Promise<boolean> | undefined;

/** Resolves to whether `<maze-dig-game>` is defined. After a failure, the next call tries again. */
export function fetchGame(): Promise<boolean> {
  return (coming ??= new Promise((resolve) => {
    void customElements.whenDefined('maze-dig-game').then(() => resolve(true));
    if (customElements.get('maze-dig-game')) return;
    const script = Object.assign(document.createElement('script'), { nonce });
    script.onerror = () => {
      script.remove();
      coming = undefined;
      resolve(false);
    };
    script.src = trustedUrl((scriptFolder() ?? '') + GAME_SCRIPT);
    document.head.append(script);
  }));
}
