/** A module has no `currentScript`, but its tag is in the page. */
const script =
  typeof document === 'undefined'
    ? null
    : ((document.currentScript ??
        document.querySelector(
          'script[src*="maze-dig-game.js"], script[src*="maze-dig-game-loader.js"]',
        )) as HTMLScriptElement | null);

/** Ignore a CDN's short URL, such as `/npm/maze-dig-game`: paths relative to it would be other people's packages. */
const own =
  script && /^(https?|file):[^?#]+\.m?js([?#]|$)/.test(script.src)
    ? new URL('.', script.src).href
    : undefined;

let given: string | undefined;

/** The URL of the folder that holds the script's other files, if that is known. */
export const scriptFolder = (): string | undefined => given ?? own;

/** Applies a `base` attribute. It affects every widget on the page, since they share one script. */
export function setScriptFolder(base: string): void {
  given = new URL(base.replace(/\/?$/, '/'), document.baseURI).href;
}
