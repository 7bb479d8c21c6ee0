import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { RecordStore } from '../../../src/store/record-store.ts';
import { recordType } from '../../../src/store/record-type.ts';
import type { Host } from '../../common/adapter.ts';
import { NotInstalledError } from '../api.ts';
import { deriveKey } from '../settings.ts';

const CIPHER = 'aes-256-gcm';

const installSchema = z.looseObject({
  version: z.literal(1),
  installedAt: z.number(),
  /** The bot token, encrypted. The space is part of the seal, so it opens for no other. */
  token: z.object({ iv: z.base64(), data: z.base64(), tag: z.base64() }),
});

export const installRecords = recordType({
  name: 'slack:install',
  key: ['space'],
  schema: installSchema,
});

type Sealed = z.infer<typeof installSchema>['token'];

/** The app was removed from a workspace at `at`, or less than a second later. */
export interface Removal {
  readonly space: string;
  readonly at: number;
}

/** The workspaces that have added the bot, each with its own token. */
export class Installs {
  readonly #records: RecordStore;
  readonly #key: Buffer;

  constructor(host: Host, secret: string) {
    this.#records = host.records;
    this.#key = deriveKey(secret, 'tokens');
  }

  async add(space: string, botToken: string, installedAt: number): Promise<void> {
    const token = seal(this.#key, space, botToken);
    const install = { version: 1, installedAt, token } as const;
    await this.#records.update(installRecords.at({ space }), (earlier) => ({
      ...earlier,
      ...install,
    }));
  }

  async tokenFor(space: string): Promise<string> {
    const install = await this.#records.get(installRecords.at({ space }));
    if (!install) throw new NotInstalledError(`The bot is not installed in ${space}`);
    const token = unseal(this.#key, space, install.token);
    if (token !== undefined) return token;
    const remedy = 'set YUKON_OLD_SECRET to the earlier YUKON_SECRET, or add the bot there again';
    throw new Error(`The token of ${space} cannot be decrypted: ${remedy}`);
  }

  /** Encrypts again each token that `oldSecret` opens, and counts those that still do not open. */
  async takeOver(oldSecret: string): Promise<number> {
    const oldKey = deriveKey(oldSecret, 'tokens');
    const shut = new Set<string>();
    await this.#records.updateEach(installRecords, {}, (install, { space }) => {
      if (unseal(this.#key, space, install.token) !== undefined) return install;
      const token = unseal(oldKey, space, install.token);
      if (token !== undefined) return { ...install, token: seal(this.#key, space, token) };
      shut.add(space);
      return install;
    });
    return shut.size;
  }

  /** False, with nothing removed, if the bot has been added again since. */
  async remove({ space, at }: Removal): Promise<boolean> {
    const kept = await this.#records.update(installRecords.at({ space }), (install) =>
      install && install.installedAt > at ? install : undefined,
    );
    return kept === undefined;
  }
}

function seal(key: Buffer, space: string, botToken: string): Sealed {
  const iv = randomBytes(12);
  const cipher = createCipheriv(CIPHER, key, iv).setAAD(Buffer.from(space));
  const data = Buffer.concat([cipher.update(botToken), cipher.final()]);
  return {
    iv: iv.toString('base64'),
    data: data.toString('base64'),
    tag: cipher.getAuthTag().toString('base64'),
  };
}

/** Undefined if the key does not open it. */
function unseal(key: Buffer, space: string, token: Sealed): string | undefined {
  const bytes = (part: keyof Sealed): Buffer => Buffer.from(token[part], 'base64');
  try {
    const decipher = createDecipheriv(CIPHER, key, bytes('iv'), { authTagLength: 16 })
      .setAAD(Buffer.from(space))
      .setAuthTag(bytes('tag'));
    return Buffer.concat([decipher.update(bytes('data')), decipher.final()]).toString();
  } catch {
    return undefined;
  }
}
