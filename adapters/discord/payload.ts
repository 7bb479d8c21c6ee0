import { randomUUID } from 'node:crypto';
import type { Image } from '../../render/index.ts';

export interface Payload {
  readonly body?: object;
  readonly file?: Image;
  readonly query?: URLSearchParams;
}

/** One buffer costs far less CPU than the `FormData` stream that discord.js would build. */
export function encode({ body, file }: Payload): { body: Buffer; type: string } {
  const json = JSON.stringify(body ?? {});
  if (!file) return { body: Buffer.from(json), type: 'application/json' };
  const boundary = randomUUID();
  const part = (field: string, type: string): string =>
    `--${boundary}\r\nContent-Disposition: form-data; ${field}\r\nContent-Type: ${type}\r\n\r\n`;
  const head =
    `${part('name="payload_json"', 'application/json')}${json}\r\n` +
    part(`name="files[0]"; filename="${file.name}"`, file.type);
  return {
    body: Buffer.concat([Buffer.from(head), file.bytes, Buffer.from(`\r\n--${boundary}--\r\n`)]),
    type: `multipart/form-data; boundary=${boundary}`,
  };
}
