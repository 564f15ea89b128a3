/** A number from 0 up to 1 that looks random, but is always the same for the same whole numbers. */
export function noise(a: number, b: number): number {
  const mixed = Math.imul(a + 71, 0x9e3779b1) ^ Math.imul(b + 37, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
}
