import { cardsHome } from '../../engine/board.ts';
import type { Line } from '../contract/view.ts';
import type { DailyOutcome } from '../daily/keeper.ts';
import { button } from '../reading/controls.ts';
import type { Words } from '../words/index.ts';
import { dangerous, gameButton } from './buttons.ts';
import { dotted, progress, ruleReminder, type Surround } from './surround.ts';

export function dailySurround(words: Words, outcome: DailyOutcome): Surround {
  const { buttons, daily } = words;
  const { channel, date, result } = outcome;
  const isOpen = 'closesAt' in outcome.day;
  const restart = gameButton(outcome, buttons.restart, 'restart');
  const review = gameButton(outcome, buttons.review, 'review');
  const giveUp = dangerous(gameButton(outcome, buttons.giveUp, 'give-up'));
  const endedInTime = result !== undefined && result.status !== 'playing';
  const elsewhere = [
    button(buttons.leaderboard, 'standings', channel),
    ...(isOpen ? [] : [button(buttons.todaysDaily, 'today', channel)]),
    ...outcome.earlierDates.map((each) => button(daily.title(each), 'attempt', channel, each)),
    button(buttons.casualGame, 'my-game'),
  ];
  return {
    title: daily.title(date),
    banner: words.board.wonBanner,
    lines: [
      dotted({ bold: daily.heading(date) }, progress(words, outcome, true)),
      ...ruleReminder(words, outcome),
      ...ending(words, outcome),
      ...dayNote(words, outcome),
    ],
    buttons: {
      trailing: [gameButton(outcome, buttons.more, 'more')],
      menu: [restart, giveUp, ...elsewhere],
      beside: [],
      stuck: [restart, isOpen ? giveUp : review, button(buttons.newCasualGame, 'run', 'new')],
      over: [
        ...(endedInTime ? [button(buttons.share, 'share', channel, date)] : []),
        ...(outcome.status === 'won'
          ? [button(buttons.replay, 'daily-replay', channel, date)]
          : []),
        review,
        ...elsewhere,
      ],
    },
    moved: [daily.moved],
  };
}

function ending(words: Words, outcome: DailyOutcome): Line[] {
  const { daily } = words;
  const { status, result, streak, standing, points, moveCount, par } = outcome;
  if (status === 'playing') return [];
  const [first, ...facts] = [
    ...(standing ? [daily.place(standing)] : []),
    ...(points === undefined ? [] : [daily.points(points)]),
    ...(streak === undefined ? [] : [daily.streak(streak)]),
  ];
  const score = first === undefined ? [] : [dotted({ bold: first }, facts)];
  if (status === 'won') {
    const average = standing?.averageWin;
    const compared = [
      ...(par !== undefined && outcome.hasCoachPar ? [daily.againstCoach(moveCount - par)] : []),
      ...(average === undefined ? [] : [daily.channelAverage(average)]),
    ];
    return [
      words.board.youWon(moveCount, par, outcome.assisted),
      ...score,
      ...(compared.length > 0 ? [[compared.join(' ')]] : []),
    ];
  }
  const home = cardsHome(outcome.board.home);
  const counted = result?.status === 'gave-up' ? result.home : home;
  return [[counted === home ? daily.gaveUp(home) : daily.gaveUpAfterBetter(counted)], ...score];
}

function dayNote({ daily }: Words, { day, result, isFresh }: DailyOutcome): Line[] {
  if ('deal' in day)
    return [[result?.status === 'won' ? daily.closed(day.deal) : daily.closedUnranked(day.deal)]];
  if (!result) return [[daily.unranked]];
  if (result.struck) return [[daily.struck]];
  if (result.status !== 'playing') return [daily.closes(day.closesAt)];
  return isFresh ? [daily.howItRanks(day.closesAt)] : [];
}
