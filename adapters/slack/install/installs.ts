import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { z } from 'zod';
import { keyOf, type Records } from '../../../src/store/records.ts';
import type { Host } from '../../common/adapter.ts';
import { NotInstalledError } from '../api.ts';
import type { Removal } from '../inbound/payloads.ts';
import { slackRecords } from '../records.ts';
import { deriveKey } from '../settings.ts';

const CIPHER = 'aes-256-gcm';

const schema = z.object({
  version: z.literal(1),
  installedAt: z.number(),
  /** The bot token, encrypted. The space is part of the seal, so it opens for no other. */
  token: z.object({ iv: z.base64(), data: z.base64(), tag: z.base64() }),
});

/** The workspaces that have added the bot, each with its own token. */
export class Installs {
  readonly #records: Records<z.infer<typeof schema>>;
  readonly #key: Buffer;

  constructor(host: Host, secret: string) {
    this.#records = slackRecords(host, schema);
    this.#key = deriveKey(secret, 'tokens');
  }

  async add(space: string, botToken: string, installedAt: number): Promise<void> {
    const iv = randomBytes(12);
    const cipher = createCipheriv(CIPHER, this.#key, iv).setAAD(Buffer.from(space));
    const data = Buffer.concat([cipher.update(botToken), cipher.final()]);
    const token = {
      iv: iv.toString('base64'),
      data: data.toString('base64'),
      tag: cipher.getAuthTag().toString('base64'),
    };
    await this.#records.update(keyFor(space), () => ({
      save: { version: 1, installedAt, token },
      result: undefined,
    }));
  }

  async tokenFor(space: string): Promise<string> {
    const install = await this.#records.get(keyFor(space));
    if (!install) throw new NotInstalledError(`The bot is not installed in ${space}`);
    const bytes = (part: keyof typeof install.token): Buffer =>
      Buffer.from(install.token[part], 'base64');
    try {
      const decipher = createDecipheriv(CIPHER, this.#key, bytes('iv'), { authTagLength: 16 })
        .setAAD(Buffer.from(space))
        .setAuthTag(bytes('tag'));
      return Buffer.concat([decipher.update(bytes('data')), decipher.final()]).toString();
    } catch (cause) {
      const remedy = 'restore the earlier YUKON_SECRET, or add the bot there again';
      throw new Error(`The token of ${space} cannot be decrypted: ${remedy}`, { cause });
    }
  }

  /** False, with nothing removed, if the bot has been added again since. */
  remove({ space, at }: Removal): Promise<boolean> {
    return this.#records.update(keyFor(space), (install) =>
      install && install.installedAt > at ? { result: false } : { remove: true, result: true },
    );
  }
}

function keyFor(space: string): string {
  return keyOf('slack', 'install', space);
}
