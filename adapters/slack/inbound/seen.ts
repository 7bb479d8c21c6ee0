import { createHash } from 'node:crypto';
import { z } from 'zod';
import { recordType } from '../../../src/store/record-type.ts';
import type { Host } from '../../common/adapter.ts';
import { tolerate } from '../tools.ts';

/** A signed request is good for five minutes, and Slack's last retry comes after about six. */
const LIFETIME_MS = 12 * 60_000;

export const seenMarks = recordType({
  name: 'slack:seen',
  key: ['hash'],
  schema: z.looseObject({ version: z.literal(1), at: z.number() }),
});

/** The interactions that any replica has taken lately, so that a repeat of one is not played. */
export class Seen {
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  /** True too when the store fails, so that the app gets to tell the player. */
  async isNew(identity: string): Promise<boolean> {
    const { records, now } = this.#host;
    const ref = seenMarks.at({
      hash: createHash('sha256').update(identity).digest('hex').slice(0, 32),
    });
    const mark = { version: 1, at: now() } as const;
    const marking = records.update(ref, (seen) => seen ?? mark).then((stored) => stored === mark);
    return (await tolerate(this.#host, marking)) ?? true;
  }

  sweep(now: number): Promise<void> {
    return this.#host.records.updateEach(seenMarks, {}, (mark) =>
      now - mark.at > LIFETIME_MS ? undefined : mark,
    );
  }
}
