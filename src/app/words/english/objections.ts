import type { Line } from '../../contract/view.ts';
import { command, line } from '../parts.ts';
import { count } from './grammar.ts';
import { puzzleObjections } from './puzzles.ts';
import { raceObjections, raceQuestions } from './races.ts';

/** Why the referee did nothing. */
export const objections = {
  ...puzzleObjections,
  ...raceObjections,
  'no-casual-game': line('You have no game here yet. ', command('new'), ' deals one.'),
  'no-daily-game': line(
    "I have no game of yours for that day. Play today's with ",
    command('daily'),
    '.',
  ),
  'no-table': line('There is no table here now. ', command('table'), ' sets one up.'),
  'damaged-casual-game': line(
    "Sorry, that game is damaged and I can't open it. ",
    command('new'),
    ' deals another.',
  ),
  'damaged-daily-game': line(
    "Sorry, that game is damaged and I can't open it. ",
    command('daily'),
    " lays today's cards out again.",
  ),
  'damaged-table': line(
    "Sorry, this table is damaged and I can't open it. ",
    command('table'),
    ' sets up another.',
  ),
  'game-over': line('That game is over. ', command('new'), ' deals another.'),
  'nothing-to-undo': line('There is nothing to undo.'),
  'nothing-to-redo': line('There is nothing to redo.'),
  'cannot-finish': line("Foundation moves alone can't finish this game yet."),
  'already-won': line('This game already counts as won, so there is nothing to give up.'),
  'not-your-undo': line("The last move wasn't yours, so it isn't yours to undo."),
  'not-your-redo': line("That move wasn't yours to redo, but you can play it again."),
  'too-long': (most: number): Line => [
    `A game can be ${count(most, 'move')} long at most. Undo or restart to carry on.`,
  ],
  'needs-authority': (hours: number): Line => [
    `Only the table's starter or a moderator can do that, until nobody has played for ${hours} hours.`,
  ],
  'review-waits': (time: number): Line => [
    'Review waits until your attempt has ended, or the day closes: ',
    { time },
    '.',
  ],
  'hints-off': (time: number): Line => [
    "Hints are off in this channel's daily until the day closes: ",
    { time },
    '.',
  ],
  'attempt-over': (time: number): Line => [
    "Today's attempt is over. The next deal comes ",
    { time },
    '.',
  ],
};

/** What the referee asks before it goes ahead, and the button that says yes. */
export const questions = {
  ...raceQuestions,
  'first-hint': {
    ask: 'A hint marks this attempt as assisted, which ranks below every unassisted win. Go on?',
    yes: 'Show hint',
  },
  'give-up-daily': {
    ask: "Giving up ends today's attempt, and counts as a missed day for your streak. Go on?",
    yes: 'Yes, give up',
  },
  'hint-table': {
    ask: 'A hint marks the table as assisted, for everyone. Go on?',
    yes: 'Show hint',
  },
  'assist-table': {
    ask: 'That marks the table as assisted, for everyone. Go on?',
    yes: 'Yes, go on',
  },
  'rewind-table': {
    ask: "Going back can take back other players' moves too. Go on?",
    yes: 'Yes, go back',
  },
  'restart-table': { ask: 'Restart the table for everyone?', yes: 'Yes, restart' },
  'end-table': { ask: 'End the table for everyone?', yes: 'Yes, end it' },
};
