import { deal } from '../../engine/deal.ts';
import { visible } from '../../engine/position.ts';
import type { Place } from '../contract/app.ts';
import type { Control, Line, Picture, View } from '../contract/view.ts';
import { addDays } from '../daily/calendar.ts';
import { parOf } from '../daily/channel.ts';
import type { Entrant } from '../daily/entrants.ts';
import { button } from '../reading/controls.ts';
import type { Day } from '../records/channel.ts';
import { boardPicture } from '../views/board-text.ts';
import { wordsFor } from '../words/index.ts';
import { count, dateLabel, joinParts } from './old-words.ts';
import { rankingLines, standingsOn } from './standings.ts';

const WINNERS_NAMED = 3;

/** The post of a day that is open. Nothing in it may lead to the deal's number. */
export function openPost(
  place: Place,
  day: Day,
  previous: Day | undefined,
  all: readonly Entrant[],
): View {
  const rows = standingsOn(all, day.date);
  const entered: Line = [
    rows.length > 0 ? `${rows.length} in so far:` : 'Nobody has played yet. Be the first!',
  ];
  return {
    lines: [
      ...(previous ? recap(day, previous, all) : []),
      [{ bold: `Daily deal · ${dateLabel(day.date)}` }, ` · winnable · par ${parOf(day)}`],
      ['Everyone gets these cards, on a private board. Closes ', { time: day.closesAt }, '.'],
      entered,
      ...rankingLines(rows),
    ],
    picture: openingPicture(day),
    controls: [
      [button('Play', 'today', place.channel), button('Leaderboard', 'standings', place.channel)],
      ...(previous ? [closedDayButtons(place, previous, `${dateLabel(previous.date)}: `)] : []),
    ],
  };
}

export function closedPost(place: Place, day: Day, all: readonly Entrant[]): View {
  const rows = standingsOn(all, day.date);
  return {
    lines: [
      [{ bold: `Daily deal · ${dateLabel(day.date)}` }, ` · closed · par ${parOf(day)}`],
      [`It was deal ${day.deal}, and ${rows.length} played.`],
      ...rankingLines(rows),
    ],
    picture: openingPicture(day),
    controls: [[button("Play today's", 'today', place.channel)], closedDayButtons(place, day, '')],
  };
}

function recap(day: Day, previous: Day, all: readonly Entrant[]): Line[] {
  const rows = standingsOn(all, previous.date);
  const winners = rows.filter(({ result }) => result.status === 'won');
  const named = winners
    .slice(0, WINNERS_NAMED)
    .map(({ user, result }) => [{ user }, ` (${count(result.moves, 'move')})`]);
  const when = addDays(previous.date, 1) === day.date ? 'Yesterday' : dateLabel(previous.date);
  return [
    [
      { bold: `${when}: ` },
      `${rows.length} played, ${winners.length} won${named.length > 0 ? ': ' : ''}`,
      ...joinParts(named, ', '),
      `. Channel streak: ${count(day.streak, 'day')}.`,
    ],
    [`It was deal ${previous.deal}.`],
  ];
}

function closedDayButtons(place: Place, day: Day, prefix: string): Control[] {
  return [
    button(`${prefix}My game`, 'attempt', place.channel, day.date),
    button(`${prefix}Solution`, 'solution', day.deal),
    button(`${prefix}Practise`, 'deal', day.deal, 'yukon'),
  ];
}

function openingPicture(day: Day): Picture {
  const board = visible(deal(BigInt(day.deal)));
  return boardPicture(wordsFor(), {
    board,
    deck: 'classic',
    title: wordsFor().daily.title(day.date),
    detail: `Par ${parOf(day)}`,
  });
}
