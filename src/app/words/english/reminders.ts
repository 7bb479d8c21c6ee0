import type { Line } from '../../contract/view.ts';
import { command, line } from '../parts.ts';

export const reminders = {
  // Buttons.
  start: 'Remind me',
  stop: 'Stop reminders',
  play: 'Play',
  goToChannel: 'Play in the channel',

  on: line(
    { bold: 'Reminders are on.' },
    " If you haven't played this channel's daily, I'll send you a direct message before it closes.",
  ),
  alreadyOn: line(
    { bold: 'Your reminders are already on.' },
    ' They come before the daily closes, unless you have played.',
  ),
  off: (channel: string): Line => [
    'Reminders for ',
    { channel },
    ' are off. To get them again, use ',
    command('remind'),
    ' there.',
  ],
  due: (channel: string, time: number): Line => [
    'The daily deal in ',
    { channel },
    ' is waiting for you. It closes ',
    { time },
    '.',
  ],
  dmsClosed: line(
    "I couldn't remind you, because your direct messages are closed to me, so reminders are off. Open them, and then use ",
    command('remind'),
    '.',
  ),
  fromNextDeal: "It's too late for this deal, so the first comes with the next one.",
  openDms:
    'Your direct messages were closed to me last time. Open them, or no reminder can reach you.',
  last: "If you skip this one too, I'll stop reminding you.",
};
