/** Resolves to whether the text is now on the clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

/** Plain HTTP and many iframes have no Clipboard API, but let a click run the browser's own Copy. */
function copyByCommand(text: string): boolean {
  let copied = false;
  const fill = (event: ClipboardEvent) => {
    event.clipboardData!.setData('text/plain', text);
    event.preventDefault();
    event.stopImmediatePropagation();
    copied = true;
  };
  window.addEventListener('copy', fill, true);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else copies there.
  document.execCommand('copy');
  window.removeEventListener('copy', fill, true);
  return copied;
}

/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

export function download(name: string, text: string, type = 'text/plain;charset=utf-8'): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
