import type { Line } from '../../contract/view.ts';
import { command, line } from '../parts.ts';
import { count, ordinal, shortDate } from './grammar.ts';

/** A player's own game of a daily. Dates are ISO dates. */
export const daily = {
  heading: (date: string): string => `Daily deal · ${shortDate(date)}`,
  /** For a picture or a button. */
  title: (date: string): string => `Daily ${shortDate(date)}`,
  gaveUp: (home: number): string => `You gave up with ${count(home, 'card')} home.`,
  gaveUpAfterBetter: (home: number): string =>
    `You gave up. Your best, ${count(home, 'card')} home, is what counts.`,
  againstCoach: (overPar: number): string =>
    overPar === 0
      ? 'You matched the coach.'
      : overPar < 0
        ? `You beat the coach by ${count(-overPar, 'move')}!`
        : `The coach needed ${count(overPar, 'move')} fewer.`,
  channelAverage: (moves: number): string => `Winners here average ${count(moves, 'move')}.`,

  // Short facts, which are listed with dots between them.
  place: (standing: { place: number; players: number; isShared: boolean }): string =>
    `${standing.isShared ? 'Joint ' : ''}${ordinal(standing.place)} of ${standing.players.toLocaleString('en')} so far`,
  points: (points: number): string => count(points, 'point'),
  streak: (days: number): string => `streak: ${count(days, 'day')}`,

  struck: 'An admin has taken this result off the standings.',
  closed: (deal: string): string => `This day has closed. It was deal ${deal}.`,
  closedUnranked: (deal: string): string =>
    `This day has closed, so play from here on isn't ranked. It was deal ${deal}.`,
  unranked: "You've had today's ranked attempt, so this game isn't ranked.",
  closes: (time: number): Line => ['The day closes ', { time }, '.'],
  howItRanks: (time: number): Line => [
    'Fewest moves wins, and undone moves count. Closes ',
    { time },
    '.',
  ],
  moved: 'Your daily game has moved to another message.',
  notYours: line("That isn't your board. Get your own with ", command('daily'), '.'),
  noDeal: "I couldn't prepare today's deal just now. Please try again in a moment.",
  damaged: line(
    "I can't read this channel's daily, so it is closed for now. An admin can mend it with ",
    command('admin daily'),
    '. Casual games still work.',
  ),
  playThereFirst: line('Use ', command('daily'), ' in that channel first.'),
  replayWaits: (time: number): Line => [
    'A replay would spoil the deal, so it waits until the day closes: ',
    { time },
    '.',
  ],
  replay: (user: string, date: string): Line => [
    { bold: 'Replay: ' },
    { user },
    `'s win in the daily of ${shortDate(date)}.`,
  ],
  unrankedReplay: (user: string, date: string): Line => [
    { bold: 'Replay: ' },
    { user },
    ` solved the deal of ${shortDate(date)} in practice, outside the standings.`,
  ],
};
