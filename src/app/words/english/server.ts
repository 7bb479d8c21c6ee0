import type { Line } from '../../contract/view.ts';
import { command, line } from '../parts.ts';

const CHOOSE_CHANNEL = command('admin settings', { channel: '#…' });
const CHOOSE_ROLE = command('admin settings', { champion: '@…' });

/** The channel in which a server plays its daily. */
export const gamesChannel = {
  /** For a player in a channel that has no daily. */
  pointer: (channel: string): Line => [
    'The daily is played in ',
    { channel },
    '. Playing here would start separate standings.',
  ],
  is: (channel: string): Line => [
    'Games channel: ',
    { channel },
    '. Channels with no daily of their own point there.',
  ],
  none: line('No games channel. Choose one with ', CHOOSE_CHANNEL, '.'),
  ask: (channel: string): Line => [{ bold: 'Make ' }, { channel }, { bold: ' the games channel?' }],
  purpose:
    "I'll post the daily in the games channel, and point to it from channels with no daily of their own.",
  // Buttons.
  playHere: 'Play here anyway',
  makeHere: 'Make this the games channel',
  clear: 'No games channel',
  choose: 'Choose the games channel',
  keep: 'Yes, that one',
  pick: 'Or pick another channel',
};

/** The role for each week's winner. */
export const champion = {
  on: (role: string, channel: string): Line => [
    'Champion role: ',
    { role },
    ", for last week's winner in ",
    { channel },
    '.',
  ],
  none: line("No champion role. For one that moves to each week's winner, use ", CHOOSE_ROLE, '.'),
  noRoles:
    "A champion role is only for Discord servers. The week's first post still names the winner.",
  needsManageRoles: 'Choosing the champion role takes the Manage Roles permission.',
  problem: {
    /** It names no role, because a deleted one or @everyone would show wrongly. */
    unusable: (): Line => [
      "⚠️ That champion role can't be given to anyone. Make a new role with no permissions, and choose it with ",
      CHOOSE_ROLE,
      '.',
    ],
    'has-permissions': (role: string): Line => [
      "⚠️ I won't give ",
      { role },
      ' to champions while it carries permissions. Clear them in Server Settings → Roles, and in any channel that lists it, or choose another role.',
    ],
    'not-allowed': (role: string): Line => [
      '⚠️ I may not give ',
      { role },
      ' to champions yet. In Server Settings → Roles, give me Manage Roles, and drag my role above it.',
    ],
  },
  /** A button. */
  clear: 'No champion role',
};
