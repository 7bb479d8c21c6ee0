import { LRUCache } from 'lru-cache';
import { Postponed } from '../../../src/app/contract/postponed.ts';
import type { View } from '../../../src/app/contract/view.ts';
import type { Claim } from '../allowances.ts';
import type { Tools } from '../tools.ts';
import { digestOf } from './digest.ts';
import { keyFor, type Target } from './ledger.ts';
import type { Messenger } from './messenger.ts';

/** The app has few workers for all its channels. One workspace's queue may hold up this many. */
const MAX_CALLERS_WAITING = 3;
/** Longer than the app takes to ask again. */
const OUTCOME_LIFETIME_MS = 5 * 60_000;

interface Edit {
  view: View;
  state: 'waiting' | 'sending' | 'done';
  outcome: Promise<void>;
}

/**
 * Edits that no player is waiting for, such as standings, made as fast as the allowance lets them.
 * In a long queue the app is told `Postponed`, and its retry collects the outcome. So the queue
 * never runs dry, and a restart loses nothing.
 */
export class ScheduledEdits {
  readonly #tools: Tools;
  readonly #messenger: Messenger;
  readonly #edits = new LRUCache<string, Edit>({ max: 20_000 });

  constructor(tools: Tools, messenger: Messenger) {
    this.#tools = tools;
    this.#messenger = messenger;
  }

  async edit(target: Target, view: View): Promise<void> {
    const key = keyFor(target);
    const known = this.#edits.get(key);
    if (known?.state === 'waiting') known.view = view;
    const edit = known && digestOf(known.view) === digestOf(view) ? known : this.#add(target, view);
    const isFarOff = this.#tools.allowances.waiting(claimFor(target)) > MAX_CALLERS_WAITING;
    if (edit.state === 'waiting' && isFarOff) throw new Postponed('The edit is in a queue');
    try {
      await edit.outcome;
    } finally {
      if (this.#edits.peek(key) === edit) this.#edits.delete(key);
    }
  }

  #add(target: Target, view: View): Edit {
    const { allowances, inFlight } = this.#tools;
    const key = keyFor(target);
    const isNow = allowances.tryTake(claimFor(target));
    const edit: Edit = { view, state: isNow ? 'sending' : 'waiting', outcome: Promise.resolve() };
    const send = async (): Promise<void> => {
      try {
        const mayGo = isNow || (await allowances.take(claimFor(target)));
        if (!mayGo) throw new Postponed('The bot is stopping');
        edit.state = 'sending';
        await this.#messenger.rewrite(target, edit.view);
      } finally {
        edit.state = 'done';
        if (this.#edits.peek(key) === edit) {
          this.#edits.set(key, edit, { ttl: OUTCOME_LIFETIME_MS });
        }
      }
    };
    this.#edits.set(key, edit);
    edit.outcome = inFlight.track(send());
    return edit;
  }
}

function claimFor({ space }: Target): Claim {
  return { space, method: 'chat.update', priority: 'scheduled' };
}
