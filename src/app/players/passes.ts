import { createHash } from 'node:crypto';
import { keyOf, partsOf } from '../../store/records.ts';
import { passHolders } from '../records/formats.ts';
import { passKey } from '../records/keys.ts';
import type { Pass } from '../records/passes.ts';
import type { Services } from '../services.ts';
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

/** Gives the secret. It names its holder's record, so that forgetting them finds every pass. */
export async function issuePass(
  services: Services,
  holder: Holder,
  terms: Omit<Pass, 'hash' | 'until'>,
  /** Issue it only while the pass with this secret lasts. */
  inReturnFor?: string,
): Promise<string | undefined> {
  const now = services.now();
  const name = Buffer.from(keyOf(holder.platform, holder.user, holder.space));
  const parts = [name, Buffer.from(services.random(SECRET_BYTES))];
  const secret = parts.map((part) => part.toString('base64url')).join('.');
  const pass = { ...terms, hash: hashOf(secret), until: now + LIFETIME[terms.use] };
  return passHolders(services).update(passKey(holder), (record) => {
    const live = record?.passes.filter(({ until }) => until > now) ?? [];
    if (inReturnFor && !live.some(({ hash }) => hash === hashOf(inReturnFor))) {
      return { result: undefined };
    }
    const surplus = live.filter(({ use }) => use === pass.use).slice(0, 1 - MAX_PASSES);
    const passes = [...live.filter((each) => !surplus.includes(each)), pass];
    return { save: { ...record, v: 1, passes }, result: secret };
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
  const record = holder && (await passHolders(services).get(passKey(holder)));
  const hash = hashOf(secret);
  const pass = record?.passes.find((each) => each.hash === hash && each.use === use);
  return pass && pass.until > services.now() ? pass : undefined;
}

/** Points a pass at another of its holder's games. */
export function redirectPass(
  services: Services,
  holder: Holder,
  { hash }: Pass,
  game: Pass['game'],
): Promise<void> {
  return passHolders(services).amend(passKey(holder), (record) => ({
    ...record,
    passes: record.passes.map((pass) => (pass.hash === hash ? { ...pass, game } : pass)),
  }));
}

/** Ends a player's links and sessions in one space, or in all of a platform's. */
export async function endPasses(
  services: Services,
  holder: Holder,
  everywhere: boolean,
): Promise<void> {
  await passHolders(services).remove(passKey(holder));
  if (!everywhere) return;
  for await (const [key] of services.store.scan(passKey({ ...holder, space: '' }))) {
    await passHolders(services).remove(key);
  }
}

export function sweepPasses(services: Services, now: number): Promise<void> {
  return passHolders(services).sweep(keyOf('pass', ''), (record) =>
    record.passes.some(({ until }) => until > now) ? record : undefined,
  );
}

function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}
