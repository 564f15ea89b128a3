import { expect } from 'vitest';
import { LevelError } from '../../../src/core/level-error.ts';

/** Makes a function that gives the `LevelError` with which `read` refuses a file, or undefined if it takes it. */
export const refusalBy = (read) => (file) => {
  try {
    read(file);
    return undefined;
  } catch (error) {
    expect(error).toBeInstanceOf(LevelError);
    return error;
  }
};
