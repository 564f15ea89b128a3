import { encodeRecording } from '../replay/code.ts';
import { withoutUntouchedEnd } from '../replay/recording.ts';
import { copyText } from './clipboard.ts';
import type { Driver } from './driver.ts';
import { leadsNowhere, linkTo } from './links.ts';

/** What a chat message can hold. */
export const LONGEST_LINK = 2000;

/** What the page of sharing shows. */
export interface Shared {
  /** The result to post, if there is one on show. */
  readonly post?: string;
  /** Undefined if the run is too long for one. */
  readonly code?: string;
  /** To the replay. Undefined if there is no page to lead to. */
  readonly link?: string;
  readonly copied?: 'post' | 'link';
}

export function shareText(element: Element, driver: Driver): string {
  const { text = '', detour } = driver.post?.() ?? {};
  const link = detour && linkTo(element, 'beat', detour, driver.levelFile);
  return link ? `${text}\n${link}` : text;
}

/** Undefined until there is a run. */
export async function gatherShared(element: Element, driver: Driver): Promise<Shared | undefined> {
  const win = driver.post?.();
  const recording = (win?.fresh ? win.recording : undefined) ?? driver.recording();
  if (!recording) return undefined;
  const post = win?.fresh ? shareText(element, driver) : undefined;
  let code;
  try {
    code = encodeRecording({
      ...recording,
      levels: withoutUntouchedEnd(recording.levels, ({ moves }) => moves.length),
    });
  } catch {
    return { post };
  }
  const link = linkTo(element, 'replay', code, driver.levelFile);
  if (link && (await leadsNowhere(link))) return { post: post && win?.text, code };
  // A server would refuse a query of this length.
  return { post, code, link: link && new URL(link).search.length < LONGEST_LINK ? link : undefined };
}

/** Hands a result to the system's share sheet, or else to the clipboard. Resolves to whether it was copied. */
export async function postResult(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return false;
  } catch (error) {
    // There is no sheet, or an iframe forbids it. One that the player closed needs no second try.
    return (error as Error).name !== 'AbortError' && copyText(text);
  }
}
