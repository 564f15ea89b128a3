// The texts and links that a player passes on to others.
import { encodeRecording } from '../replay/code.ts';
import { ReplayError } from '../replay/error.ts';
import { withoutUntouchedEnd } from '../replay/recording.ts';
import type { Driver } from './driver.ts';
import { linkTo } from './links.ts';
import { formatRoute } from './route.ts';
import { scriptFolder } from './script-folder.ts';

/** What a chat message can hold. */
export const LONGEST_LINK = 2000;

/** Whether the link is to an `embed.html` that the site does not host. Only the same origin can be checked. */
export async function leadsNowhere(link: string): Promise<boolean> {
  const page = `${scriptFolder() ?? ''}embed.html`;
  if (!link.startsWith(page) || !page.startsWith(`${window.origin}/`) || page.startsWith('file:'))
    return false;
  const response = await fetch(page, { method: 'HEAD' }).catch(() => undefined);
  return response?.status === 404;
}

/** The replay code up to the win on show, or else of the whole run. Empty if there is neither, and undefined if too long. */
export function codeToShare(driver: Driver): string | undefined {
  const win = driver.post?.();
  try {
    const recording = win?.fresh ? win.recording : driver.recording();
    if (!recording) return '';
    const levels = withoutUntouchedEnd(recording.levels, ({ moves }) => moves.length);
    return encodeRecording({ ...recording, levels });
  } catch (error) {
    if (error instanceof ReplayError) return undefined;
    throw error;
  }
}

/** The latest win as text, with a link to its level. */
export function shareText(element: Element, driver: Driver): string {
  const { text = '', route } = driver.post?.() ?? {};
  const link = route && linkTo(element, 'beat', formatRoute(route), driver.levelFile);
  return link ? `${text}\n${link}` : text;
}
