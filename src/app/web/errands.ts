import type { Call } from '../chat/call.ts';
import type { Conversation } from '../contract/app.ts';
import type { View } from '../contract/view.ts';
import { runControl } from '../routes/controls.ts';
import { type Caller, platformOf, randomId } from '../services.ts';
import type { Words } from '../words/index.ts';

class NotPosted extends Error {}

export interface ErrandReport {
  /** Whether something went to the channel. Undefined if nothing had to. */
  readonly posted?: boolean;
  /** Why the chat's handler did nothing, with buttons if that is a question. */
  readonly declined?: View;
}

/**
 * Presses one of the chat's buttons for a player in the browser. What it says in public is posted
 * in the channel. A private board has no way there, and the page shows that game anyway.
 */
export async function runErrand(caller: Caller, words: Words, id: string): Promise<ErrandReport> {
  const { place, log } = caller;
  const report: { posted?: boolean } = {};
  const conversation: Conversation = {
    async reply(view, audience) {
      if (audience === 'private') return undefined;
      const sent = await platformOf(caller, place)
        .post(place, view, randomId(caller))
        .catch((err: unknown) => log.warn({ err }, 'Could not post for a live board'));
      if (!sent || 'refused' in sent) throw new NotPosted();
      report.posted = true;
      return sent;
    },
    replace: () => Promise.resolve(),
    isAdmin: caller.isAdmin,
  };
  const call: Call = { ...caller, locale: words.tag, words, conversation };
  try {
    return { declined: (await runControl(call, id))?.declined, ...report };
  } catch (error) {
    if (error instanceof NotPosted) return { posted: false };
    throw error;
  }
}
