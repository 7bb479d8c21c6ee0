import { deal } from '../../../engine/deal.ts';
import { visible } from '../../../engine/position.ts';
import type { Place } from '../../contract/app.ts';
import type { Control, Line, Picture, View } from '../../contract/view.ts';
import { boardPicture } from '../../play/views/board-text.ts';
import { dotted } from '../../play/views/facts.ts';
import { button } from '../../reading/controls.ts';
import type { Words } from '../../words/index.ts';
import { joinParts } from '../../words/parts.ts';
import { addDays } from '../days/calendar.ts';
import { parOf, rulesOf } from '../days/channel.ts';
import type { Day } from '../days/record.ts';
import type { Period } from '../standings/periods.ts';
import { rankingLines } from '../standings/ranking-lines.ts';
import { leadersOf, playersIn, playersWith, winnersIn } from '../standings/ranking.ts';
import type { Ranking, Row } from '../standings/records.ts';

/** A post is read by everyone, every day, so it is short. The leaderboard has the rest. */
const PLACES_POSTED = 5;
const WINNERS_NAMED = 3;

/** A streak of one day is no news. */
const SHORTEST_STREAK = 2;

export interface RankedDay {
  readonly day: Day;
  readonly ranking: Ranking;
}

export interface OpenPost {
  readonly today: RankedDay;
  readonly previous?: RankedDay;
  /** The week and the month that ended with the previous day. */
  readonly ended: readonly { readonly period: Period; readonly ranking: Ranking }[];
  /** This week's closed days. */
  readonly week?: Ranking;
  readonly role?: string;
}

/** The post of a day that is open. Nothing in it may lead to the deal's number. */
export function openPostView(words: Words, { channel }: Place, post: OpenPost): View {
  const { buttons, league } = words;
  const { today, previous, ended, week, role } = post;
  const { day, ranking } = today;
  const players = playersIn(ranking);
  const rules = rulesOf(day);
  const title = heading(words, day, day.hints === false ? [league.post.noHints] : []);
  return {
    language: words.tag,
    lines: [
      ...ended.flatMap(({ period, ranking: final }) => crown(words, period, final)),
      ...(previous ? recap(words, day, previous) : []),
      // After a single day, the recap has just said who leads.
      ...(week?.top.some(({ played }) => played > 1)
        ? leadersLine(week, league.post.weekSoFar)
        : []),
      role === undefined ? title : [...title, ' · ', { role }],
      ...(rules === 'yukon' ? [] : [[words.board.cousinRule[rules]]]),
      league.post.invitation(day.closesAt),
      [players > 0 ? league.post.entered(players) : league.post.nobodyYet],
      ...rankingLines(words, ranking, { places: PLACES_POSTED, isOpen: true }),
    ],
    picture: openingPicture(words, day),
    controls: [
      [
        button(league.buttons.play, 'today', channel),
        button(buttons.leaderboard, 'standings', channel),
        button(words.lesson.start, 'run', 'learn'),
        button(words.reminders.start, 'run', 'remind'),
      ],
      ...(previous ? [closedDayButtons(words, channel, previous.day, true)] : []),
    ],
  };
}

export function closedPostView(words: Words, { channel }: Place, closed: RankedDay): View {
  const { league } = words;
  const { day, ranking } = closed;
  return {
    language: words.tag,
    lines: [
      heading(words, day, [league.post.closed, league.players(playersIn(ranking))]),
      ...rankingLines(words, ranking, { places: PLACES_POSTED, isOpen: false }),
    ],
    picture: openingPicture(words, day),
    controls: [
      [button(league.buttons.playToday, 'today', channel)],
      closedDayButtons(words, channel, day, false),
    ],
  };
}

function heading({ board, daily, league }: Words, day: Day, facts: readonly string[]): Line {
  const { rating } = day;
  const rules = rulesOf(day);
  return dotted({ bold: daily.heading(day.date) }, [
    ...(rules === 'yukon' ? [] : [board.rules[rules]]),
    ...(rating ? [league.difficulty[rating]] : []),
    board.par(parOf(day)),
    ...facts,
  ]);
}

function crown({ league: { post } }: Words, { kind, from }: Period, ranking: Ranking): Line[] {
  return leadersLine(ranking, (all) => post[kind === 'week' ? 'weekWon' : 'monthWon'](from, all));
}

function leadersLine(ranking: Ranking, say: Words['league']['post']['weekSoFar']): Line[] {
  const leaders = leadersOf(ranking);
  const [points] = ranking.scores;
  if (leaders.length === 0 || points === undefined) return [];
  const named = leaders.slice(0, WINNERS_NAMED);
  return [say({ named, others: playersWith(ranking, points) - named.length, points })];
}

function recap({ league: { post } }: Words, day: Day, previous: RankedDay): Line[] {
  const { ranking } = previous;
  const { date } = previous.day;
  const [played, won] = [playersIn(ranking), winnersIn(ranking)];
  if (played === 0) return [];
  const winners = ranking.top.slice(0, Math.min(won, WINNERS_NAMED)).flatMap(winnerOf);
  const when = addDays(date, 1) === day.date ? undefined : date;
  const summary =
    won === 0 && ranking.unread > 0
      ? post.recapUnknown(when, played)
      : post.recap(when, played, won, winners);
  const milestones = ranking.milestones.map(({ user, of, count }) =>
    post.milestone[of](user, count),
  );
  return [
    day.streak >= SHORTEST_STREAK ? [...summary, ' ', post.channelStreak(day.streak)] : summary,
    ...(milestones.length > 0 ? [joinParts(milestones, ' ')] : []),
  ];
}

function winnerOf({ user, result }: Row): { user: string; moves: number; assisted: boolean }[] {
  return result ? [{ user, moves: result.moves, assisted: result.assisted }] : [];
}

/** Under a later day's post, each says which day it is about. */
function closedDayButtons(words: Words, channel: string, day: Day, isDated: boolean): Control[] {
  const labels = words.league.buttons;
  const label = (text: string): string => (isDated ? labels.ofDate(day.date, text) : text);
  const rules = rulesOf(day);
  return [
    button(label(labels.myGame), 'attempt', channel, day.date),
    button(label(labels.solution), 'solution-of', day.deal, rules),
    button(label(labels.practise), 'deal', day.deal, rules),
  ];
}

function openingPicture(words: Words, day: Day): Picture {
  return boardPicture(words, {
    board: visible(deal(BigInt(day.deal))),
    deck: 'classic',
    title: words.daily.title(day.date),
    detail: words.league.post.par(parOf(day)),
  });
}
