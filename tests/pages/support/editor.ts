import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { newTab, site } from './site.ts';

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const SERVED = `${site.origin}/editor.html`;

export const linkTo = (text, address = SERVED) => `${address}#${new URLSearchParams({ text })}`;
export const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();
export const field = (page, name) => page.getByLabel(name, { exact: true });
export const sees = (page, text) => page.getByText(text).first().waitFor();
export const expectText = (page, text) => expect.poll(() => field(page, 'Text').inputValue()).toBe(text);

export async function openEditor(address, options = DESKTOP) {
  const page = await newTab(options);
  await page.goto(address);
  await page.locator('.board canvas[width]').waitFor();
  return page;
}

export const drop = (page, text, name) =>
  page.evaluate(
    ([text, name]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    [text, name],
  );

export async function save(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Control+s')]);
  return readFileSync(await download.path(), 'utf8');
}
