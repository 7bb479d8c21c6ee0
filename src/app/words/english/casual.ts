import type { Line, Part } from '../../contract/view.ts';
import { command, line } from '../parts.ts';
import type { Ending } from '../subjects.ts';
import { inMoves } from './board.ts';
import { count } from './grammar.ts';

function ended({ how, score }: Ending): string {
  if (how === 'gave-up') return `gave up with ${count(score, 'card')} home`;
  return `won ${inMoves(score, undefined, how === 'assisted')}`;
}

export const casual = {
  gaveUp: (home: number): string =>
    `You gave up with ${count(home, 'card')} home. Review shows where it turned.`,
  moved: (user: string): Line => [{ user }, "'s game has moved to another message."],
  leftAside: (user: string): Line => [{ user }, ' has set this game aside.'],
  unproved: "I couldn't check this deal in time, so it may not be winnable.",
  alreadyDealt: 'That board was out of date. Here is your current game.',
  helpedBefore: "You've had help with this deal before, so this game counts as assisted.",
  setAside: 'Your unfinished game is set aside. Previous game brings it back.',
  wouldDrop: (kept: number, deal: string, moves: number): Line => [
    `I keep your last ${kept} games, and the oldest is unfinished: `,
    { bold: deal },
    `, after ${count(moves, 'move')}. A new game deletes it. Go on?`,
  ],
  answered: 'You have answered this question.',
  nothingChanged: 'Nothing was changed.',
  replaced: line('That game is no longer kept. ', command('board'), ' shows your current one.'),
  noLongerKept: line('That game is no longer kept. ', command('new'), ' deals a fresh one.'),
  notYours: "That board isn't yours, but you can have a game of your own.",
  tryItYourself: (user: string, number: string): Line => [
    'That is ',
    { user },
    `'s game. Want to try deal ${number} yourself?`,
  ],

  list: {
    heading: 'Your games',
    untouched: 'no moves yet',
    playing: (moves: number): string => `in play, ${count(moves, 'move')}`,
    ended,
  },

  challenge: {
    invitation: (deal: string, user: string, ending: Ending): Line => [
      { bold: `${deal}: ` },
      { user },
      ` ${ended(ending)}. Can you do better?`,
    ],
    result: (rival: Part, ending: Ending): Line => [
      { bold: 'Challenge: ' },
      rival,
      ` ${ended(ending)}.`,
    ],
    target: ({ how, score }: Ending): Line => [
      { bold: 'Challenge: ' },
      how === 'gave-up'
        ? `get more than ${count(score, 'card')} home.`
        : `beat a win ${inMoves(score, undefined, how === 'assisted')}.`,
    ],
    verdict: { better: 'You did better!', worse: 'They keep the lead.', tie: "It's a tie." },
    yourOwn: "That's your own challenge. It is for the others to take!",
    notTaken: 'Nobody has taken this challenge yet.',
    alreadyTaken: "You've taken this challenge already. Here is your game.",
    askToPost: 'Your boards are private. Post a challenge to this game for everyone to see?',
  },
};

export const replay = {
  banner: 'Solved!',
  ofPlayer: (deal: string, user: string, ending: Ending): Line => [
    { bold: `Replay of ${deal}: ` },
    { user },
    ` ${ended(ending)}.`,
  ],
  ofTable: (deal: string, ending: Ending): Line => [
    { bold: `Replay of ${deal}: ` },
    `The table ${ended(ending)}.`,
  ],
  alt: (title: string, moves: number): string =>
    `An animation of ${title}, from the deal to the win in ${count(moves, 'move')}.`,
  notMade: "I couldn't make the animation just now. Please try again in a minute.",
};
