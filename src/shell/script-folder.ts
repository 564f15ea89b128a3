/** A module has no `currentScript`, but its tag is in the page. */
const script =
  typeof document === 'undefined'
    ? null
    : ((document.currentScript ??
        document.querySelector('script[src*="maze-dig-game.js"]')) as HTMLScriptElement | null);

/** A CDN's short address, such as `/npm/maze-dig-game`, names no file: its neighbours are strangers' packages. */
const own =
  script && /^(https?|file):[^?#]+\.m?js([?#]|$)/.test(script.src)
    ? new URL('.', script.src).href
    : undefined;

let given: string | undefined;

/** The URL of the folder that holds the script's other files, if that is known. */
export const scriptFolder = (): string | undefined => given ?? own;

/** Takes up a `base` attribute. All widgets of a page share the script, and so its folder. */
export function setScriptFolder(base: string): void {
  given = new URL(base.replace(/\/?$/, '/'), document.baseURI).href;
}
