import { createHash } from 'node:crypto';
import { z } from 'zod';
import { keyOf, partsOf } from '../../store/record-type.ts';
import { defineRecord } from '../core/lifecycle.ts';
import type { Services } from '../core/services.ts';
import { HOUR, MINUTE } from '../time.ts';

/** A link can be used again while it lasts, because a phone may open it in two browsers. */
export const LIFETIME = { link: 10 * MINUTE, session: 24 * HOUR };
/** Of each use. One more pushes the oldest out. */
const MAX_PASSES = 16;
const SECRET_BYTES = 24;

/** Whose a pass is. */
export interface Holder {
  readonly platform: string;
  readonly space: string;
  readonly user: string;
}

const gameRefSchema = z.object({
  kind: z.string(),
  channel: z.string().optional(),
  date: z.string().optional(),
  game: z.string().optional(),
});

/** Lets a browser play one game. A link is a short pass, which is traded for a session. */
const passSchema = z.object({
  use: z.enum(['link', 'session']),
  /** Of the secret, which is itself never stored. */
  hash: z.string(),
  until: z.number(),
  channel: z.string(),
  game: gameRefSchema,
  /** The game of another kind that the browser left for this one, and can go back to. */
  cameFrom: gameRefSchema.optional(),
  /** The platform's languages for the player and for their space, when the link was made. */
  language: z.string(),
  spaceLanguage: z.string().optional(),
});
export type Pass = Readonly<z.infer<typeof passSchema>>;

/** One player's passes in one space, oldest first. */
export const passes = defineRecord({
  name: 'pass',
  key: ['platform', 'user', 'space'],
  schema: z.object({ v: z.literal(1), passes: z.array(passSchema) }),
  age: (record, now) => (record.passes.some(({ until }) => until > now) ? record : undefined),
  forget: 'delete',
  move: 'follow',
});

/** Gives the secret. It names its holder's record, so that forgetting them finds every pass. */
export async function issuePass(
  services: Services,
  holder: Holder,
  terms: Omit<Pass, 'hash' | 'until'>,
  /** Issue it only while the pass with this secret lasts. */
  inReturnFor?: string,
): Promise<string | undefined> {
  const now = services.clock.system();
  const name = Buffer.from(keyOf(holder.platform, holder.user, holder.space));
  const parts = [name, Buffer.from(services.random(SECRET_BYTES))];
  const secret = parts.map((part) => part.toString('base64url')).join('.');
  const pass = { ...terms, hash: hashOf(secret), until: now + LIFETIME[terms.use] };
  const ref = passes.at(holder);
  return services.records.transact([ref], (records) => {
    const record = records.get(ref);
    const live = record?.passes.filter(({ until }) => until > now) ?? [];
    if (inReturnFor && !live.some(({ hash }) => hash === hashOf(inReturnFor))) return undefined;
    const surplus = live.filter(({ use }) => use === pass.use).slice(0, 1 - MAX_PASSES);
    records.save(ref, {
      ...record,
      v: 1,
      passes: [...live.filter((each) => !surplus.includes(each)), pass],
    });
    return secret;
  });
}

/** Who a secret claims to belong to. Only `findPass` can say whether it does. */
export function holderOf(secret: string): Holder | undefined {
  const name = Buffer.from(secret.split('.')[0] ?? '', 'base64url').toString();
  try {
    const [platform, user, space] = partsOf(name);
    return platform && user && space ? { platform, user, space } : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined if it has expired, was ended or never was. */
export async function findPass(
  services: Services,
  use: Pass['use'],
  secret: string,
): Promise<Pass | undefined> {
  const holder = holderOf(secret);
  const record = holder && (await services.records.get(passes.at(holder)));
  const hash = hashOf(secret);
  const pass = record?.passes.find((each) => each.hash === hash && each.use === use);
  return pass && pass.until > services.clock.system() ? pass : undefined;
}

/** Points a pass at another of its holder's games. */
export function redirectPass(
  services: Services,
  holder: Holder,
  { hash, game: left, cameFrom: earlier }: Pass,
  game: Pass['game'],
): Promise<void> {
  const origin = earlier ?? left;
  const cameFrom = origin.kind === game.kind ? undefined : origin;
  return services.records.amend(passes.at(holder), (record) => ({
    ...record,
    passes: record.passes.map((pass) => (pass.hash === hash ? { ...pass, game, cameFrom } : pass)),
  }));
}

function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}
