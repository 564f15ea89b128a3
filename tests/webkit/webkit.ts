// Debian's WebKitGTK, which is Safari's engine, driven by WebDriver.
import { mkdirSync, writeFileSync } from 'node:fs';
import { Builder, Key } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { afterAll, afterEach, expect } from 'vitest';
import { serveFolder } from '../../scripts/static-server.ts';

const port = await findFreePort();
const service = new DriverService('WebKitWebDriver', { port, args: [`--port=${port}`], loopback: true });
const server = await serveFolder('dist');
const browser = await new Builder()
  .usingServer(await service.start())
  .withCapabilities({ browserName: 'MiniBrowser' })
  .build();
await browser.manage().window().setRect({ width: 900, height: 850 });
mkdirSync('out/webkit', { recursive: true });

afterEach(async () => {
  expect(await run(() => errors)).toEqual([]);
  await run(() => (game.remove(), localStorage.clear(), sessionStorage.clear()));
});

afterAll(async () => {
  await browser.quit();
  await service.kill();
  server.close();
});

const PRELUDE = `<!doctype html><html lang="en"><script>
  errors = [];
  onerror = (message) => errors.push(message);
  onunhandledrejection = ({ reason }) => errors.push(String(reason));
  part = (selector) => game.shadowRoot.querySelector(selector);
</script><script src="maze-dig-game.js"></script>`;

let pageCount = 0;

/** Runs a function in the page, where `game` is the element and `part` finds something in it. */
export const run = (script, ...values) => browser.executeScript(script, ...values);

const focusWhenReady = () => run(() => game.ready.then(() => game.focus()));

export async function visit(attributes, level = '') {
  const file = level && `<script type="text/plain">${level}</script>`;
  const tag = `<maze-dig-game id="game" style="max-width: 700px" ${attributes}>${file}</maze-dig-game>`;
  await browser.get(server.put(`webkit-${++pageCount}.html`, PRELUDE + tag));
  await focusWhenReady();
}

export async function reload() {
  await browser.navigate().refresh();
  await focusWhenReady();
}

export const state = () => run(() => game.state);

const KEYS = { U: Key.ARROW_UP, D: Key.ARROW_DOWN, L: Key.ARROW_LEFT, R: Key.ARROW_RIGHT };

/** Presses real keys: an arrow for each of `UDLR`, and any other letter as it is. */
export async function press(keys, { holdMs = 0, shift = false } = {}) {
  const actions = browser.actions({ async: true });
  const keyboard = actions.keyboard();
  if (shift) actions.keyDown(Key.SHIFT);
  for (const key of keys)
    actions
      .keyDown(KEYS[key] ?? key)
      .pause(holdMs, keyboard)
      .keyUp(KEYS[key] ?? key);
  if (shift) actions.keyUp(Key.SHIFT);
  await actions.perform();
}

export const shows = (selector) =>
  expect.poll(() => run((wanted) => part(wanted) !== null, selector)).toBe(true);

export async function click(command) {
  const selector = `[data-command="${command}"]:not([inert] *)`;
  await shows(selector);
  await run((wanted) => part(wanted).click(), selector);
}

/** Waits for a card or a page, keeps a picture of it, and checks that it fits the widget and its own content. */
export async function lookAt(selector, name) {
  await shows(selector);
  await browser.sleep(300);
  writeFileSync(`out/webkit/${name}.png`, await browser.takeScreenshot(), 'base64');
  const { inside, slack } = await run((wanted) => {
    const [frame, box] = ['.frame', wanted].map((each) => part(each).getBoundingClientRect());
    const last = part(wanted).lastElementChild.getBoundingClientRect();
    // A whole card is a screen, and is meant to fill the widget.
    const card = part(wanted).matches('.card:not(.whole)');
    const used = [...part(wanted).children].reduce(
      (sum, child) => sum + Math.min(child.offsetHeight, 150),
      0,
    );
    return {
      inside: box.top >= frame.top && box.bottom <= frame.bottom + 1 && last.right <= frame.right + 1,
      slack: card ? box.height - used : 0,
    };
  }, selector);
  expect({ name, inside, stretched: slack > 60 }).toEqual({ name, inside: true, stretched: false });
}
