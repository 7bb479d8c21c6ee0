import type { Line, Part } from '../../contract/view.ts';
import { command, line } from '../parts.ts';
import { count, ordinal } from './grammar.ts';

/** A race's message and its runners' boards. */
export const races = {
  /** These four are also a picture's title. */
  title: { sprint: 'Sprint', deal: 'Race' },
  duelTitle: { sprint: 'Sprint duel', deal: 'Duel' },
  startedBy: (starter: Part): Line => [starter, ' has started a race. Anyone can join.'],
  challenges: (starter: Part, opponent: Part): Line => [starter, ' challenges ', opponent, '.'],
  rules: {
    sprint: 'Solve as many puzzles as you can in 3 minutes, from your first move.',
    deal: 'One whole game, with the same cards for everyone. Fewest moves wins.',
  },
  openUntil: (time: number): Line => ['Open until ', { time }, '.'],
  lastRunners: 'Closed. The result comes when the last player has finished.',

  // Short facts, which are listed with dots between them.
  finished: 'finished',
  ready: 'ready',
  playing: 'playing',
  solved: (puzzles: number): string => `${puzzles} solved`,
  missed: (puzzles: number): string => `${puzzles} missed`,
  /** `clock` is such as "2:05". */
  timeLeft: (clock: string): string => `${clock} left`,
  place: (standing: { place: number; players: number; isShared: boolean }): string =>
    `${standing.isShared ? 'Joint ' : ''}${ordinal(standing.place)} of ${standing.players}`,

  andOthers: (runners: number): string => `…and ${count(runners, 'other')}`,
  winner: (name: Part): Line => ['🏆 ', name, ' wins!'],
  noRival: 'Only one played, so there is no winner.',
  nobodyPlayed: 'Nobody played.',
  /** The two names and their score follow it. */
  duelsWon: 'Duels won:',
  wasDeal: (deal: string): string => `It was deal ${deal}.`,

  // On a runner's board.
  clockWaits: 'Your time starts with your first move.',
  /** How the last puzzle went. The next one's goal follows it. */
  last: { solved: '✅ Solved. Next:', missed: '❌ Missed. Next:' },
  timeUp: "Time's up!",
  triedAll: 'That was the last puzzle!',
  closedFirst: 'The race closed before your first move.',
  closed: "The race has closed, so play from here on isn't ranked.",
  secretsWait: 'Solutions come when the race ends.',
  moved: 'Your race board has moved to another message.',

  // Refusals.
  badDuration: line(
    'A race can stay open from 10 minutes to a day. Try ',
    command('race', { form: 'sprint', duration: '30m' }),
    ' or ',
    command('race', { form: 'deal', duration: '2h' }),
    '.',
  ),
  ownOpponent: 'A duel takes two. Name someone else, or nobody for a race that anyone can join.',
  clockWrong:
    'Races are paused, because the clock of the machine that I run on seems wrong. Whoever hosts me can mend that with yukon doctor.',
  noCards: "I couldn't prepare a race just now. Please try again in a moment.",
  tooMany: (most: number, time: number): Line => [
    `This channel has ${most} races open, which is the limit. Join one of those, or wait until the next closes: `,
    { time },
    '.',
  ],
  full: (most: number): Line => [
    `This race is full, with ${most} players. `,
    command('race'),
    ' starts another.',
  ],
  notYourDuel: line('This duel is between two others. ', command('race'), ' starts your own.'),
  hadYourRun: "You've had your turn in this race. You can join the next one.",
  inItsChannel: (channel: string): Line => ['Press Rematch on the result in ', { channel }, '.'],
  gone: line('That race is no longer kept. ', command('race'), ' starts another.'),

  buttons: {
    start: 'Start a race',
    join: 'Join',
    results: 'Results',
    myBoard: 'My board',
    rematch: 'Rematch',
    skip: 'Skip',
    solutions: 'Solutions',
  },
};

export const raceObjections = {
  'no-run': line('I have no game of yours in that race. ', command('race'), ' starts another.'),
  'damaged-run': line(
    "Sorry, that game is damaged and I can't open it. ",
    command('race'),
    ' starts another race.',
  ),
  'after-the-race': line('That has to wait until the race has ended.'),
};

export const raceQuestions = {
  'give-up-race': {
    ask: 'Giving up ends your race, and your most cards home is what counts. Go on?',
    yes: 'Yes, give up',
  },
};
