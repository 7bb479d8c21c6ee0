import { RateLimit } from '../../common/rate-limit.ts';
import type { Credentials, LiveBoards } from '../contract/web.ts';
import { openContext } from '../core/context.ts';
import type { Services } from '../core/services.ts';
import { findPass, holderOf, issuePass } from '../play/passes.ts';
import { wordsFor } from '../words/index.ts';
import { Changes } from './changes.ts';
import { askerOf, Session } from './session.ts';

export { Changes, mailboxes } from './changes.ts';

/** Offers other than moves may post in the channel, so a player gets fewer of them. */
export const OFFERS_A_MINUTE = 12;

/** `changes` must hear of every write that `services` makes. */
export function liveBoards(services: Services, changes: Changes): LiveBoards {
  const offerLimit = new RateLimit(
    { burst: OFFERS_A_MINUTE, perSecond: OFFERS_A_MINUTE / 60 },
    services.clock.system,
  );
  return {
    async open(credentials, locale, listener) {
      const secret = await sessionSecret(services, credentials);
      const holder = secret === undefined ? undefined : holderOf(secret);
      const pass = secret === undefined ? undefined : await findPass(services, 'session', secret);
      if (!secret || !holder || !pass) {
        const { web } = wordsFor(locale);
        return { ended: (credentials.link ?? credentials.session) ? web.expired : web.noLink };
      }
      const { words } = await openContext(services, askerOf(holder, pass));
      return new Session({ services, changes, holder, secret, pass, words, listener, offerLimit });
    },
    close: () => changes.close(),
  };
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
