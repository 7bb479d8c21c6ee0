import type {
  MessageRef,
  Place,
  Platform,
  PrivateMessage,
  Undelivered,
} from '../../../src/app/contract/app.ts';
import type { View } from '../../../src/app/contract/view.ts';
import { isLasting, refusalCode } from '../api.ts';
import type { Tools } from '../tools.ts';
import type { Target } from './ledger.ts';
import type { Messenger } from './messenger.ts';
import { asRefusal, refusesDirectMessages } from './refusals.ts';
import { ResponseUrl } from './response-url.ts';
import { ScheduledEdits } from './scheduled-edits.ts';

/** A board's edit waits no longer than this for the allowance. It then takes its chance. */
const BOARD_PATIENCE_MS = 5000;

/** What the app sends by itself, paced so that answers to players are not held up. */
export function unprompted(
  tools: Tools,
  messenger: Messenger,
): Pick<Platform, 'post' | 'postInThread' | 'edit' | 'remove' | 'sendDirect'> {
  const { allowances, inFlight } = tools;
  const scheduledEdits = new ScheduledEdits(tools, messenger);

  async function post(place: Place, view: View): Promise<MessageRef> {
    const { space } = place;
    await allowances.take({ space, method: 'chat.postMessage', priority: 'scheduled' });
    return messenger.post(place, view, { isScheduled: true });
  }

  async function edit(target: Target, view: View): Promise<void> {
    // Only a player's board has a sequence.
    if (view.sequence === undefined) return scheduledEdits.edit(target, view);
    const claim = { space: target.space, method: 'chat.update', priority: 'urgent' } as const;
    await allowances.take(claim, { patienceMs: BOARD_PATIENCE_MS });
    await messenger.rewrite(target, view);
  }

  async function remove(space: string, message: MessageRef | PrivateMessage): Promise<boolean> {
    const claim = { space, method: 'chat.delete', priority: 'urgent' } as const;
    try {
      if ('handle' in message) await new ResponseUrl(message.handle).deleteOriginal();
      else if (allowances.tryTake(claim)) await messenger.remove({ space, message });
      else return false;
      return true;
    } catch (error) {
      tools.host.log.debug({ err: error }, 'A Slack message could not be deleted');
      return refusalCode(error) === 'message_not_found';
    }
  }

  function refusalOf(error: unknown): Undelivered {
    const refusal = asRefusal(error);
    tools.host.log.info({ err: error }, 'Slack refused a message');
    return refusal;
  }

  return {
    post: (place, view) => inFlight.track(post(place, view).catch(refusalOf)),

    // A player is waiting for it, so it does not queue behind the scheduled posts.
    postInThread: (place, { parent }, view) =>
      inFlight.track(
        messenger.post(place, view, { thread: parent.id }).then(
          () => true,
          (error: unknown) => {
            if (!isLasting(error)) throw error;
            tools.host.log.debug({ err: error }, 'Slack refused a reply in a thread');
            return false;
          },
        ),
      ),

    edit: ({ space }, message, view) =>
      inFlight.track(edit({ space, message }, view).then(() => undefined, refusalOf)),

    remove: ({ space }, message) => inFlight.track(remove(space, message)),

    async sendDirect(place, user, view) {
      try {
        await inFlight.track(post({ ...place, channel: user }, view));
        return true;
      } catch (error) {
        if (refusesDirectMessages(error)) return false;
        throw error;
      }
    },
  };
}
