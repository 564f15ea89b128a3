import { crc32, deflateSync } from 'node:zlib';

export interface IndexedImage {
  readonly width: number;
  readonly height: number;
  /** `#rrggbb` for the indices from 1. Index 0 is transparent. */
  readonly colours: readonly string[];
  readonly pixels: Uint8Array;
}

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

export function encodePng({ width, height, colours, pixels }: IndexedImage): Buffer {
  // Each row starts with its filter. None (0) packs indexed pictures best.
  const rows = Buffer.alloc((width + 1) * height);
  for (let y = 0; y < height; y++) rows.set(pixels.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', uint32(width), uint32(height), Uint8Array.of(BIT_DEPTH, INDEXED_COLOUR, 0, 0, 0)),
    chunk('PLTE', ...['#000000', ...colours].map((hex) => Buffer.from(hex.slice(1), 'hex'))),
    chunk('tRNS', Uint8Array.of(0)),
    chunk('IDAT', deflateSync(rows, { level: 9 })),
    chunk('IEND'),
  ]);
}
