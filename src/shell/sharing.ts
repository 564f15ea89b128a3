// The texts and links that a player passes on to others.
import { encodeRecording } from '../replay/code.ts';
import type { Driver } from './driver.ts';
import { linkTo } from './links.ts';
import { scriptFolder } from './script-folder.ts';

/** What a chat message can hold. */
export const LONGEST_LINK = 2000;

/** A site may have copied the script without `embed.html`. Only its own files can be asked for. */
export async function leadsNowhere(link: string): Promise<boolean> {
  const page = `${scriptFolder() ?? ''}embed.html`;
  if (!link.startsWith(page) || !page.startsWith(`${window.origin}/`) || page.startsWith('file:'))
    return false;
  const response = await fetch(page, { method: 'HEAD' }).catch(() => undefined);
  return response?.status === 404;
}

/** The run's link or, since a site that lacks the script's other files lacks `embed.html` too, its code. */
export function shareWithoutFiles(element: Element, driver: Driver): string {
  const recording = driver.recording();
  const code = recording ? encodeRecording(recording) : '';
  const link = code && linkTo(element, 'replay', code);
  return link && !link.includes('/embed.html') ? link : code;
}

/** The latest win as text, with a link to its level. */
export function shareText(element: Element, driver: Driver): string {
  const { text = '', destination } = driver.post?.() ?? {};
  const link = destination && linkTo(element, 'beat', destination, driver.levelFile);
  return link ? `${text}\n${link}` : text;
}
