/** Resolves to whether the text is now on the clipboard. Plain HTTP and many iframes do not allow it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

export function download(name: string, text: string, type = 'text/plain;charset=utf-8'): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
