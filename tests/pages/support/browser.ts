import { launchBrowser } from '../../../scripts/setup/browser.js';

/** One for all the test files that a worker runs. It ends with the worker. */
export const browser = await launchBrowser();

/** The errors that the pages of the current test did not catch. */
export const uncaught = [];
