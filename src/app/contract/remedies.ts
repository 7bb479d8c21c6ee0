/** What an admin can do about a refused post. These codes are stored, so none may be renamed. */
export const REMEDIES = [
  'add-to-channel',
  'allow-direct-messages',
  'reinstall',
  // Discord
  'grant-permissions',
  'reopen-thread',
  'add-to-thread',
  'invite-to-server',
  // Slack
  'invite-to-channel',
  'invite-to-hidden-channel',
  'allow-posting',
  'turn-on-messages-tab',
  'raise-message-limit',
] as const;
export type Remedy = (typeof REMEDIES)[number];
