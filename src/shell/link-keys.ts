// Apart from links.ts, since the loader needs only these.

/** Finds one of our parameters in an address. */
export const KEYS = /(?:^|[#?&])maze-dig-(replay|beat|records)/;

/** Whether the page's address holds a replay, a challenge or records. */
export const isLinkedTo = (): boolean => KEYS.test(location.href);
