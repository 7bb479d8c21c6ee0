import { crc32 } from 'node:zlib';
import { PALETTE } from '../palette.ts';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Eight bits a pixel, from a palette; the only compression and filtering; not interlaced. */
const FORMAT = Buffer.from([8, 3, 0, 0, 0]);

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: readonly Uint8Array[]): Uint8Array[] {
  const body = [Buffer.from(type), ...data];
  const length = data.reduce((sum, part) => sum + part.length, 0);
  return [uint32(length), ...body, uint32(body.reduce((crc, part) => crc32(part, crc), 0))];
}

const PALETTE_CHUNK = chunk('PLTE', [Buffer.from(PALETTE.flat())]);
const END_CHUNK = chunk('IEND', []);

/** Wraps the parts of a zlib stream of scanlines in a PNG file. */
export function pngFile(width: number, height: number, scanlines: readonly Uint8Array[]): Buffer {
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', [uint32(width), uint32(height), FORMAT]),
    ...PALETTE_CHUNK,
    ...chunk('IDAT', scanlines),
    ...END_CHUNK,
  ]);
}
