import type { Undelivered } from '../../../src/app/contract/app.ts';
import type { Remedy } from '../../../src/app/contract/remedies.ts';
import { BAD_TOKEN, refusalCode } from '../api.ts';

const forbidden = (remedy: Remedy): Undelivered => ({ refused: 'forbidden', remedy });

const REFUSALS: readonly (readonly [readonly string[], Undelivered])[] = [
  [['message_not_found', 'cant_update_message', 'edit_window_closed'], { refused: 'message-gone' }],
  [['is_archived', 'is_inactive'], { refused: 'channel-gone' }],
  [['not_in_channel'], forbidden('invite-to-channel')],
  // Slack gives this for a private channel without the bot too, not only for a deleted one.
  [['channel_not_found'], forbidden('invite-to-hidden-channel')],
  [
    [
      'restricted_action',
      'restricted_action_read_only_channel',
      'restricted_action_thread_only_channel',
      'ekm_access_denied',
    ],
    forbidden('allow-posting'),
  ],
  [['messages_tab_disabled'], forbidden('turn-on-messages-tab')],
  [
    [...BAD_TOKEN, 'missing_scope', 'no_permission', 'team_access_not_granted'],
    forbidden('reinstall'),
  ],
];

/** The refusal behind an error. Throws the error again if retrying might cure it. */
export function asRefusal(error: unknown): Undelivered {
  const code = refusalCode(error) ?? '';
  const refusal = REFUSALS.find(([codes]) => codes.includes(code))?.[1];
  if (!refusal) throw error;
  return refusal;
}
