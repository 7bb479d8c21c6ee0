import type { Line } from '../../contract/view.ts';
import { command, line } from '../parts.ts';

export const help = {
  intro: line({ bold: 'Yukon' }, ' is the solitaire in which any face-up card can move.'),
  howToMove: line(
    { bold: 'To play' },
    ', tap a move, or type ',
    command('move', { moves: '7h 8s' }),
    '.',
  ),
  /** The button of each page. */
  pages: {
    rules: 'Rules',
    marks: 'Marks',
    commands: 'Commands',
    admin: 'For admins',
    data: 'Your data',
  },
  rules: [
    [{ bold: 'Yukon' }, ': send every suit home, from Ace to King.'],
    [
      '• Any face-up card moves, with all on top of it, onto an exposed card one rank higher and of the other colour.',
    ],
    ['• Only a King fills an empty column. Cards that go home stay there.'],
    [{ bold: 'The cousins' }],
    ['• Russian: a card goes on the next higher card of its own suit.'],
    ['• Alaska: on the next higher or lower one.'],
    [{ bold: 'To win' }, ': Turn hidden cards first. Have a King ready before you empty a column.'],
    ['• Look deep in the columns.'],
    ["• Don't rush cards home."],
    ['• Keep Aces within reach.'],
    ['Par is how many moves I took without peeking. You can beat it.'],
    ['A hint marks your game as assisted.'],
  ] as readonly Line[],
  marks: [
    [{ bold: 'On the picture' }],
    ['• Green with ▸: the card can move.'],
    ['• Gold frame: the last move.'],
    ['• Eye: the card has just turned over.'],
    ['• Blue, with an arrow: a hint.'],
    ['• Pink, in a review: the move you played.'],
    [{ bold: 'On a button' }],
    [
      '3️⃣ 7♥ → 8♠ ⭐ takes the 7♥ from column 3 to the 8♠, and turns a card. A hinted move is green.',
    ],
  ] as readonly Line[],
  data: [
    [{ bold: 'What I store' }],
    ['• Your id, games, settings, stats, puzzle rating, reminders and results.'],
    ["• No names, and none of the chat's messages: I can't read them."],
    ['• Games go 90 days after their last move, and the rest about a year after you last play.'],
    [command('forget'), ' deletes it all now. For a copy or a correction, ask whoever hosts me.'],
  ] as readonly Line[],
  deleteData: 'Delete my data',
};
