import { LRUCache } from 'lru-cache';
import type { Credentials, LiveBoards } from '../contract/web.ts';
import { findPass, holderOf, issuePass } from '../players/passes.ts';
import { chosenLanguage } from '../players/player.ts';
import { passKey } from '../records/keys.ts';
import { randomId, type KeptClick, type Services } from '../services.ts';
import { MINUTE } from '../time.ts';
import { wordsFor } from '../words/index.ts';
import { Changes } from './changes.ts';
import { Session } from './session.ts';

/** An errand may post in the channel, so it is rationed more tightly than a move. */
export const ERRANDS_A_MINUTE = 12;

const WATCHED = /^(player|daily|table|pass):/;

/** Gives the live boards, and the services with which the rest of the app lets them hear of changes. */
export function openLiveBoards(plain: Services): { boards: LiveBoards; services: Services } {
  const changes = new Changes({
    ...plain,
    id: randomId(plain),
    isWatchable: (key) => WATCHED.test(key),
  });
  const keptClicks = new LRUCache<string, KeptClick>({ max: 2000 });
  const services = { ...plain, store: changes.store(), keptClicks };
  const errands = new LRUCache<string, number[]>({ max: 10_000 });

  function admitsErrand(player: string): boolean {
    const now = services.now();
    const recent = errands.get(player)?.filter((at) => now - at < MINUTE) ?? [];
    if (recent.length >= ERRANDS_A_MINUTE) return false;
    errands.set(player, [...recent, now]);
    return true;
  }

  const boards: LiveBoards = {
    async open(credentials, locale, listener) {
      const secret = await sessionSecret(services, credentials);
      const holder = secret === undefined ? undefined : holderOf(secret);
      const pass = secret === undefined ? undefined : await findPass(services, 'session', secret);
      if (!secret || !holder || !pass) {
        const { web } = wordsFor(locale);
        return { ended: (credentials.link ?? credentials.session) ? web.expired : web.noLink };
      }
      const place = { platform: holder.platform, space: holder.space, channel: pass.channel };
      const words = wordsFor((await chosenLanguage(services, place, holder.user)) ?? pass.language);
      const opening = { services, changes, holder, secret, pass, words, listener };
      return new Session({ ...opening, admitsErrand: () => admitsErrand(passKey(holder)) });
    },
    close: () => changes.close(),
  };
  return { boards, services };
}

/** The session that is being resumed, or else a new one in return for the link. */
async function sessionSecret(
  services: Services,
  { link, session }: Credentials,
): Promise<string | undefined> {
  if (session && (await findPass(services, 'session', session))) return session;
  if (!link) return undefined;
  const [holder, pass] = [holderOf(link), await findPass(services, 'link', link)];
  return holder && pass && issuePass(services, holder, { ...pass, use: 'session' }, link);
}
