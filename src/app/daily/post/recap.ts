import type { Line } from '../../contract/view.ts';
import type { Words } from '../../words/index.ts';
import { joinParts } from '../../words/parts.ts';
import { addDays } from '../days/calendar.ts';
import type { Day } from '../days/record.ts';
import { formatOf } from '../formats/format.ts';
import {
  leadersOf,
  playersIn,
  playersWith,
  WINNERS_NAMED,
  winnersIn,
} from '../standings/ranking.ts';
import type { Ranking } from '../standings/records.ts';
import type { Final } from '../standings/standings.ts';

/** A streak of one day is no news. */
const SHORTEST_STREAK = 2;

export interface RankedDay {
  readonly day: Day;
  readonly ranking: Ranking;
}

/** What came before the open day. */
export interface Past {
  readonly previous?: RankedDay;
  /** The week and the month that ended with the previous day. */
  readonly ended: readonly Final[];
  /** This week's closed days. */
  readonly week?: Ranking;
}

/** The lines with which a day's post opens. */
export function recapLines(words: Words, day: Day, { previous, ended, week }: Past): Line[] {
  const { post } = words.league;
  return [
    ...ended.flatMap(({ period: { kind, from }, ranking, champions }) =>
      leadersLine(ranking, champions, (all) =>
        post[kind === 'week' ? 'weekWon' : 'monthWon'](from, all),
      ),
    ),
    ...(previous ? dayBefore(words, day, previous) : []),
    // After a single day, the recap has just said who leads.
    ...(week?.top.some(({ played }) => played > 1)
      ? leadersLine(week, leadersOf(week), post.weekSoFar)
      : []),
  ];
}

function leadersLine(
  ranking: Ranking,
  leaders: readonly string[],
  say: Words['league']['post']['weekSoFar'],
): Line[] {
  const [points] = ranking.scores;
  if (leaders.length === 0 || points === undefined) return [];
  const named = leaders.slice(0, WINNERS_NAMED);
  return [say({ named, others: playersWith(ranking, points) - named.length, points })];
}

function dayBefore(words: Words, day: Day, previous: RankedDay): Line[] {
  const { post } = words.league;
  const { ranking } = previous;
  const { date } = previous.day;
  const [played, won] = [playersIn(ranking), winnersIn(ranking)];
  if (played === 0) return [];
  const when = addDays(date, 1) === day.date ? undefined : date;
  const summary =
    won === 0 && ranking.unread > 0
      ? post.recapUnknown(when, played)
      : formatOf(previous.day).recap(words, previous, when);
  // The streak outlives a winner who has been forgotten, but must not follow "nobody won".
  const hasStreak = day.streak >= SHORTEST_STREAK && won + ranking.unread > 0;
  const highlight = highlightOf(words, previous);
  return [
    hasStreak ? [...summary, ' ', post.channelStreak(day.streak)] : summary,
    ...(highlight ? [highlight] : []),
  ];
}

/** One thing to talk about: the day's milestones, or else its best game. */
function highlightOf(words: Words, { day, ranking }: RankedDay): Line | undefined {
  const { post } = words.league;
  const milestones = ranking.milestones.map(({ user, of, count }) =>
    post.milestone[of](user, count),
  );
  if (milestones.length > 0) return joinParts(milestones, ' ');
  return formatOf(day).highlight?.(words, ranking);
}
