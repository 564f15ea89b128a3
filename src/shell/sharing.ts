// The texts and links that a player passes on to others.
import { encodeRecording } from '../replay/code.ts';
import { ReplayError } from '../replay/error.ts';
import type { Driver } from './driver.ts';
import { linkTo } from './links.ts';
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

/**
 * Share's fallback when `pages/` fails to load: the link, or just the code if the link would need `embed.html`.
 * Undefined if the run is too long for a code.
 */
export function shareWithoutFiles(element: Element, driver: Driver): string | undefined {
  try {
    const recording = driver.recording();
    const code = recording ? encodeRecording(recording) : '';
    const link = code && linkTo(element, 'replay', code);
    return link && !link.includes('/embed.html') ? link : code;
  } catch (error) {
    if (error instanceof ReplayError) return undefined;
    throw error;
  }
}

/** The latest win as text, with a link to its level. */
export function shareText(element: Element, driver: Driver): string {
  const { text = '', destination } = driver.post?.() ?? {};
  const link = destination && linkTo(element, 'beat', destination, driver.levelFile);
  return link ? `${text}\n${link}` : text;
}
