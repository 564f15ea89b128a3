/** Letters and digits that are not mistaken for one another when read out or copied by eye. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

export function randomName(length: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('');
}

export const randomSeed = (): string => randomName(6);

/** A short hash of some values. Storage keys are made from it, so the algorithm must never change. */
export function fingerprint(...values: unknown[]): string {
  const text = JSON.stringify(values);
  let [high, low] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < text.length; index++) {
    high = Math.imul(high ^ text.charCodeAt(index), 0x01000193);
    low = Math.imul(low ^ (high >>> 13), 0x85ebca6b);
  }
  return `${(high >>> 0).toString(36)}-${(low >>> 0).toString(36)}`;
}
