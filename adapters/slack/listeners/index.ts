import type { App as Bolt } from '@slack/bolt';
import { answerer } from '../inbound/interactions.ts';
import type { Seen } from '../inbound/seen.ts';
import { registerActions } from './actions.ts';
import { registerCommands } from './commands.ts';
import { type EventParts, registerEvents } from './events.ts';

export function registerListeners(bolt: Bolt, parts: EventParts & { readonly seen: Seen }): void {
  const { host, inFlight } = parts;
  // Slack wants an acknowledgement within 3 s, so it goes out before any listener does its work.
  bolt.use(async ({ ack, next }) => {
    await ack?.().catch((error: unknown) => {
      host.log.warn({ err: error }, 'A Slack interaction could not be acknowledged');
    });
    await inFlight.track(next());
  });

  const answer = answerer(parts, parts.seen);
  registerCommands(bolt, answer);
  registerActions(bolt, answer);
  registerEvents(bolt, parts);
}
