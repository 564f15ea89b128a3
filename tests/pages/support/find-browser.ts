import { browserPath } from '../../../scripts/setup/browser.js';

/** Installs a browser, if need be, once and before the test files race to. */
export function setup() {
  browserPath();
}
