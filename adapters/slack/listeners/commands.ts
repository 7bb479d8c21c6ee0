import type { App as Bolt } from '@slack/bolt';
import type { Answer } from '../inbound/interactions.ts';
import { placeOf, spaceOf } from '../inbound/spaces.ts';

export function registerCommands(bolt: Bolt, answer: Answer): void {
  // The app has one command, but a host may have renamed it in the manifest.
  bolt.command(/^\//, async ({ command, context }) => {
    await answer({
      request: {
        place: placeOf(spaceOf(context), command.channel_id),
        user: command.user_id,
        input: { kind: 'text', text: command.text || '' },
      },
      from: { responseUrl: command.response_url, isGroupDm: /^mpdm-/.test(command.channel_name) },
      trigger: command.trigger_id || String(context.delivery),
    });
  });
}
