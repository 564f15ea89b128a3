export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Takes all the room that is left, as a site's own data might. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem('site', (localStorage.site ?? '') + 'x'.repeat(size));
      } catch {
        // Half as much may still fit.
      }
    }
  });

/** A script to run before a page's own, which puts these items into an empty storage. */
export const holding = (items) =>
  `localStorage.length || Object.assign(localStorage, ${JSON.stringify(items)})`;
