import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Records } from '../../../src/store/records.ts';
import type { Host } from '../../common/adapter.ts';
import { slackRecords, tolerate } from '../records.ts';

const PREFIX = 'slack:seen:';
/** A signed request is good for five minutes, and Slack's last retry comes after about six. */
const LIFETIME_MS = 12 * 60_000;

export const markSchema = z.looseObject({ version: z.literal(1), at: z.number() });

/** The interactions that any replica has taken lately, so that a repeat of one is not played. */
export class Seen {
  readonly #marks: Records<z.infer<typeof markSchema>>;
  readonly #host: Host;

  constructor(host: Host) {
    this.#marks = slackRecords(host, markSchema);
    this.#host = host;
  }

  /** True too when the store fails, so that the app gets to tell the player. */
  async isNew(identity: string): Promise<boolean> {
    const key = PREFIX + createHash('sha256').update(identity).digest('hex').slice(0, 32);
    const mark = { version: 1, at: this.#host.now() } as const;
    const marking = this.#marks.update(key, (seen) =>
      seen ? { result: false } : { save: mark, result: true },
    );
    return (await tolerate(this.#host, marking)) ?? true;
  }

  sweep(now: number): Promise<void> {
    return this.#marks.sweep(PREFIX, (mark) => (now - mark.at > LIFETIME_MS ? undefined : mark));
  }
}
