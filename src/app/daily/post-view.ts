import { deal } from '../../engine/deal.ts';
import { visible } from '../../engine/position.ts';
import type { Place } from '../contract/app.ts';
import type { Control, Line, Picture, View } from '../contract/view.ts';
import { button } from '../controls.ts';
import { boardPicture } from '../play/board-text.ts';
import { count, joinParts } from '../old-words.ts';
import { addDays, dateLabel } from './calendar.ts';
import { type Day, parOf } from './channel.ts';
import { type Entrant, rankingLines, standingsOn } from './standings.ts';

const WINNERS_NAMED = 3;

export function dailyTitle(date: string): string {
  return `Daily ${dateLabel(date)}`;
}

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
  return boardPicture({
    board,
    deck: 'classic',
    title: dailyTitle(day.date),
    detail: `Par ${parOf(day)}`,
  });
}
