import type { Refusal } from '../../../src/app/contract/app.ts';
import { BAD_TOKEN, refusalCode } from '../api.ts';

const forbidden = (remedy: string): Refusal => ({ refused: 'forbidden', remedy });

const REFUSALS: readonly (readonly [readonly string[], Refusal])[] = [
  [['message_not_found', 'cant_update_message', 'edit_window_closed'], { refused: 'message-gone' }],
  [['is_archived', 'is_inactive'], { refused: 'channel-gone' }],
  [['not_in_channel'], forbidden('Add me to this channel with /invite @Yukon.')],
  // Slack gives this for a private channel without the bot too, not only for a deleted one.
  [
    ['channel_not_found'],
    forbidden("Add me to this channel with /invite @Yukon. I can't post in other people's DMs."),
  ],
  [
    [
      'restricted_action',
      'restricted_action_read_only_channel',
      'restricted_action_thread_only_channel',
      'ekm_access_denied',
    ],
    forbidden("Let Yukon post here, under Posting permissions in this channel's settings."),
  ],
  [
    ['messages_tab_disabled'],
    forbidden("Turn on the Messages tab, under App Home in Yukon's app settings."),
  ],
  [
    [...BAD_TOKEN, 'missing_scope', 'no_permission', 'team_access_not_granted'],
    forbidden('Install Yukon in this workspace again, with all the permissions that it asks for.'),
  ],
];

/** The refusal behind an error. Throws the error again if retrying might cure it. */
export function asRefusal(error: unknown): Refusal {
  const code = refusalCode(error) ?? '';
  const refusal = REFUSALS.find(([codes]) => codes.includes(code))?.[1];
  if (!refusal) throw error;
  return refusal;
}
