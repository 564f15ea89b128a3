// Vitest runs this before every test file, whereas a module that they import runs once in a worker.
import { afterEach, expect } from 'vitest';
import { browser, uncaught } from './browser.ts';

afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  expect(uncaught.splice(0)).toEqual([]);
});
