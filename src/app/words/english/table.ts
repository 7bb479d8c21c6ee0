import type { Line, Part } from '../../contract/view.ts';
import { joinParts } from '../parts.ts';
import { inMoves } from './board.ts';
import { count } from './grammar.ts';

export const table = {
  title: 'Shared table',
  wonBanner: 'We won!',
  setUp: (starter: Part): Line => [starter, ' set up a table. Anyone may move!'],
  lastMover: (mover: Part): Line => [mover, ' made the last move. Anyone may make the next.'],
  /** What a player has just done, if it was not a move. */
  did: {
    undo: (who: Part): Line => [who, ' took back a move.'],
    restart: (who: Part): Line => [who, ' restarted the table.'],
    rewind: (who: Part): Line => [who, ' went back to an earlier move.'],
    help: (who: Part): Line => [who, ' asked for help.'],
  },
  won: (moves: number, par: number | undefined, assisted: boolean): Line => [
    { bold: 'You won together' },
    ` ${inMoves(moves, par, assisted)}!`,
  ],
  ended: (home: number): string => `The table ended with ${count(home, 'card')} home.`,
  /** `others` is how many players there was no room to name. */
  credits: (players: readonly { name: Part; moves: number }[], others: number): Line => [
    ...joinParts(
      players.map(({ name, moves }) => [name, ` ${count(moves, 'move')}`]),
      ', ',
    ),
    ...(others > 0 ? [` and ${count(others, 'other')}`] : []),
  ],
  moreCredits: 'Also at the table',
  noMoreCredits: 'That was everyone.',
  moved: 'The shared table has moved to another message.',
  tooLate:
    "Someone got there just before you, so your click wasn't played. The board is up to date: have another go!",
  done: 'Done. The table is up to date.',
  alreadyHere: 'This channel already has a table. Here it is.',
  noDeal: "I couldn't find a winnable deal just now. Please try again in a moment.",
  typedElsewhere:
    'Your typed moves go to your own game. To play at the shared table, join it first.',
};
