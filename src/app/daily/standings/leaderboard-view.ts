import { PERIOD_NAMES, type PeriodName } from '../../contract/commands.ts';
import type { Standing } from '../../contract/picture.ts';
import type { Line, Picture, View } from '../../contract/view.ts';
import { dotted } from '../../play/views/facts.ts';
import { button } from '../../reading/controls.ts';
import type { Words } from '../../words/index.ts';
import { formatOf } from '../formats/format.ts';
import { DAYS_COUNTED_A_WEEK, pointsOf } from '../result.ts';
import type { Period } from './periods.ts';
import { hasOnlyPressedPlay, rankingLines, rowsShown } from './ranking-lines.ts';
import { placeOf, PLACES_SHOWN, playersIn } from './ranking.ts';
import type { Ranking, Row } from './records.ts';

const TABS_A_ROW = 3;
const MAX_ALT_LENGTH = 1024;

/** What is posted for everyone names the podium in text, and leaves the rest to its picture. */
const PLACES_IN_TEXT = 3;

export interface Leaderboard {
  readonly channel: string;
  readonly name: PeriodName;
  readonly period: Period;
  readonly isOver: boolean;
  /** What each period is called just now. */
  readonly titles: Readonly<Record<PeriodName, string>>;
  readonly ranking: Ranking;
  readonly own?: Row;
  /** Why the asker has no row, where that is worth saying. */
  readonly absence?: 'invited' | 'attempt-used' | 'excluded';
  readonly names: ReadonlyMap<string, string>;
}

type Pictured = Omit<Leaderboard, 'channel' | 'absence'>;

export function leaderboardView(words: Words, board: Leaderboard, hasPicture: boolean): View {
  const { channel, name, period, ranking, own, absence } = board;
  const { leaderboard } = words.league;
  const tabs = PERIOD_NAMES.map((each) => ({
    ...button(board.titles[each], 'period', channel, each),
    disabled: each === name,
  }));
  const hasRows = ranking.top.length > 0;
  const post = button(words.buttons.postToChannel, 'post-standings', channel, name);
  return {
    lines: [
      heading(words, board),
      ...rankingLines(words, ranking, { places: PLACES_SHOWN, isOpen: !board.isOver, own }),
      ...(hasRows && period.kind === 'week' ? [[leaderboard.bestDays(DAYS_COUNTED_A_WEEK)]] : []),
      ...(absence ? [leaderboard.absence[absence]] : []),
    ],
    picture: hasPicture && hasRows ? standingsPicture(words, board) : undefined,
    controls: [tabs.slice(0, TABS_A_ROW), tabs.slice(TABS_A_ROW), ...(hasRows ? [[post]] : [])],
  };
}

export function postedLeaderboardView(words: Words, board: Leaderboard, user: string): View {
  const { league } = words;
  const listing = { places: PLACES_IN_TEXT, isOpen: !board.isOver };
  const picture = standingsPicture(words, { ...board, own: undefined });
  return {
    language: words.tag,
    lines: [
      [...heading(words, board), ' · ', ...league.leaderboard.postedBy(user)],
      ...rankingLines(words, board.ranking, listing),
    ],
    picture: board.ranking.top.length > 0 ? picture : undefined,
    controls: [
      [
        button(league.buttons.playToday, 'today', board.channel),
        button(words.buttons.leaderboard, 'standings', board.channel),
      ],
    ],
  };
}

function heading(words: Words, board: Leaderboard): Line {
  const { title, subtitle, footer } = captionsOf(words, board);
  return dotted({ bold: title }, [subtitle, footer]);
}

function captionsOf(
  { league }: Words,
  { name, period, titles, ranking }: Pictured,
): Record<'title' | 'subtitle' | 'footer', string> {
  return {
    title: titles[name],
    subtitle: league.leaderboard.dates[period.kind](period.from, period.to),
    footer: league.players(playersIn(ranking)),
  };
}

export function standingsPicture(words: Words, board: Pictured): Picture {
  const { ranking, own, names, isOver } = board;
  const { league } = words;
  const rows = rowsShown(ranking, { places: PLACES_SHOWN, isOpen: !isOver, own }).map(
    (row, index): Standing => ({
      ...figuresOf(words, row),
      place: placeOf(ranking, row.score),
      name: names.get(row.user) ?? league.leaderboard.unnamed(index + 1),
      own: row.user === own?.user,
    }),
  );
  const captions = captionsOf(words, board);
  const card = { ...captions, rows, final: isOver, assistedLabel: league.leaderboard.assisted };
  const said = rows.map(({ place, name, score }) => league.leaderboard.altRow(place, name, score));
  const alt = [captions.title, captions.subtitle, ...said].join('. ');
  return {
    drawing: { kind: 'standings', card },
    alt: alt.slice(0, MAX_ALT_LENGTH).replace(/\p{Cs}$/u, ''),
    text: [],
    isExtra: true,
  };
}

function figuresOf(words: Words, row: Row): Pick<Standing, 'score' | 'detail' | 'assisted'> {
  const { league } = words;
  const { result, wins, played, assistedWins } = row;
  if (!result) {
    const detail =
      wins === 0 && assistedWins ? league.assistedWins(assistedWins) : league.winsIn(wins, played);
    return { score: league.points(row.score), detail };
  }
  const figures = hasOnlyPressedPlay(row)
    ? { score: '-' }
    : formatOf(result).pictured(words, result);
  return { ...figures, detail: league.points(pointsOf(result)) };
}
