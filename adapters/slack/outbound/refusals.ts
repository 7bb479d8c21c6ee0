import type { Log, Undelivered } from '../../../src/app/contract/app.ts';
import type { Remedy } from '../../../src/app/contract/remedies.ts';
import { BAD_TOKEN, isLasting, refusalCode } from '../api.ts';
import { ResponseError } from './response-url.ts';

const forbidden = (remedy: Remedy): Undelivered => ({ refused: 'forbidden', remedy });

const REFUSALS: readonly (readonly [readonly string[], Undelivered])[] = [
  [['message_not_found', 'cant_update_message'], { refused: 'message-gone' }],
  [['edit_window_closed'], { refused: 'message-frozen' }],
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
  [['message_limit_exceeded'], forbidden('raise-message-limit')],
  [['messages_tab_disabled'], forbidden('turn-on-messages-tab')],
  [
    [...BAD_TOKEN, 'missing_scope', 'no_permission', 'team_access_not_granted'],
    forbidden('reinstall'),
  ],
];

const NO_DIRECT_MESSAGES = [
  'cannot_dm_bot',
  'channel_not_found',
  'is_archived',
  'messages_tab_disabled',
  'restricted_action',
  'user_disabled',
  'user_not_found',
];

/** The refusal behind an error. Throws the error again if retrying might cure it. */
export function asRefusal(error: unknown): Undelivered {
  const refusal = refusalIn(error);
  if (!refusal) throw error;
  return refusal;
}

/** Slack has many names for a picture that it will not show, so any unknown refusal may be one. */
export function mayBlamePicture(error: unknown): boolean {
  if (error instanceof ResponseError) return true;
  return refusalCode(error) !== undefined && isLasting(error) && !refusalIn(error);
}

export function refusesDirectMessages(error: unknown): boolean {
  return NO_DIRECT_MESSAGES.includes(refusalCode(error) ?? '');
}

/** Being outside a channel is an everyday matter, not worth a warning. */
export function isOutside(error: unknown): boolean {
  return ['not_in_channel', 'channel_not_found'].includes(refusalCode(error) ?? '');
}

/** Answers one way or, if that fails, another. */
export async function either<First, Second>(
  log: Log,
  first: () => Promise<First>,
  second: () => Promise<Second>,
): Promise<First | Second> {
  try {
    return await first();
  } catch (error) {
    log[isOutside(error) ? 'debug' : 'warn']({ err: error }, 'Answering on Slack another way');
    return second();
  }
}

function refusalIn(error: unknown): Undelivered | undefined {
  const code = refusalCode(error) ?? '';
  return REFUSALS.find(([codes]) => codes.includes(code))?.[1];
}
