/** Something that a user waits for. `time` gives milliseconds. */
export type Wait = readonly [name: string, targetMs: number, time: () => number | Promise<number>];
