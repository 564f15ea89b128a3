/** Resolves to whether the text is now on the clipboard. Plain HTTP and many iframes do not allow it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
