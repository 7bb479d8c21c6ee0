import { cardsHome } from '../../engine/board.ts';
import { newGameOffer, ownGameOffer } from '../casual/index.ts';
import type { Line } from '../contract/view.ts';
import type { Frame } from '../play/kind.ts';
import { type Offer, prominentIf, withUseCase, usualTools, verbOffer } from '../play/offers.ts';
import { dotted, progress, ruleReminder } from '../play/views/facts.ts';
import { button } from '../reading/controls.ts';
import type { Words } from '../words/index.ts';
import type { DailyOutcome } from './kind.ts';
import { shareResult } from './sharing.ts';
import type { DayOutcome } from './slot.ts';
import { playDaily, showDay } from './start.ts';

export function dailyFrame(words: Words, outcome: DailyOutcome): Frame {
  const { daily } = words;
  const { channel, date, user } = outcome;
  const facts = progress(words, outcome, true);
  const { hint, ...tools } = usualTools(words, outcome);
  return {
    title: daily.title(date),
    banner: words.board.wonBanner,
    heading: dotted({ bold: daily.heading(date) }, facts),
    facts,
    lines: [...ruleReminder(words, outcome), ...ending(words, outcome), ...dayNote(words, outcome)],
    tools: outcome.hintsOff ? tools : { ...tools, hint },
    offers: offersOf(words, outcome),
    moved: [daily.moved],
    button: (label, ...values) => button(label, 'daily', channel, user, ...values),
  };
}

function offersOf(words: Words, outcome: DailyOutcome): Offer[] {
  const { buttons } = words;
  const { channel, date, status } = outcome;
  const elsewhere = offersElsewhere(words, outcome);
  const isOpen = 'closesAt' in outcome.day;
  const review = verbOffer(buttons.review, 'review');
  if (status === 'playing') {
    const isStuck = outcome.deadEnd !== undefined;
    return [
      prominentIf(isStuck, verbOffer(buttons.restart, 'restart')),
      prominentIf(isStuck && isOpen, verbOffer(buttons.giveUp, 'give-up', 'danger')),
      ...(isStuck && !isOpen ? [prominentIf(true, review)] : []),
      ...(isStuck ? [prominentIf(true, newGameOffer(buttons.newCasualGame))] : []),
      ...elsewhere,
    ];
  }
  return [
    ...shareOffers(words, outcome),
    ...(status === 'won' ? [button(buttons.replay, 'daily-replay', channel, date)] : []),
    review,
    ...elsewhere,
  ];
}

function ending(words: Words, outcome: DailyOutcome): Line[] {
  const { daily } = words;
  const { status, result, standing, moveCount, par } = outcome;
  if (status === 'playing') return [];
  const score = scoreLines(words, outcome);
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

/** The ways from a daily's board to the standings and to other games. */
export function offersElsewhere({ buttons, daily }: Words, outcome: DayOutcome): Offer[] {
  const { channel } = outcome;
  const today = withUseCase(button(buttons.todaysDaily, 'today', channel), (context) =>
    playDaily(context, channel),
  );
  return [
    button(buttons.leaderboard, 'standings', channel),
    ...('closesAt' in outcome.day ? [] : [today]),
    ...outcome.earlierDates.map((each) =>
      withUseCase(button(daily.title(each), 'attempt', channel, each), (context) =>
        showDay(context, channel, each),
      ),
    ),
    ownGameOffer(buttons.casualGame),
  ];
}

export function shareOffers({ buttons }: Words, { channel, date, result }: DayOutcome): Offer[] {
  const share = withUseCase(
    button(buttons.share, 'share', channel, date),
    (context) => shareResult(context, channel, date),
    { once: true },
  );
  return result && result.status !== 'playing' ? [share] : [];
}

/** The place, the points and the streak, as far as they count. */
export function scoreLines({ daily }: Words, { standing, points, streak }: DayOutcome): Line[] {
  const [first, ...facts] = [
    ...(standing ? [daily.place(standing)] : []),
    ...(points === undefined ? [] : [daily.points(points)]),
    ...(streak === undefined ? [] : [daily.streak(streak)]),
  ];
  return first === undefined ? [] : [dotted({ bold: first }, facts)];
}
