import { type Call, type Handled, tell } from '../call.ts';
import type { Options } from '../contract/commands.ts';
import type { DayMark, StatsCard } from '../contract/picture.ts';
import type { Line } from '../contract/view.ts';
import { attemptsInSpace } from '../daily/attempt.ts';
import { dateLabel } from '../daily/calendar.ts';
import { dailyRecordOf } from '../daily/streak.ts';
import { illustrate } from '../play/board-text.ts';
import { rulesOf } from '../play/dealer.ts';
import { RULES_WORDS } from '../old-words.ts';
import { readPlayer } from './player.ts';
import { addTallies, NO_GAMES } from './tally.ts';

const DAYS_IN_TEXT = 7;

const MARK_WORDS: Readonly<Record<DayMark, string>> = {
  won: 'won',
  assisted: 'won with help',
  lost: 'lost',
  playing: 'playing',
  skipped: 'skipped',
  none: 'no deal',
};

export async function showStats(call: Call, options: Options): Handled {
  const rules = rulesOf(options);
  const player = await readPlayer(call);
  // Dailies are always Yukon.
  const dailies = rules === 'yukon' ? await attemptsInSpace(call, call.place, call.user) : [];
  const daily = rules === 'yukon' ? await dailyRecordOf(call) : undefined;
  const { played, won, unassisted, best } = dailies
    .map((attempt) => attempt.tally)
    .reduce(addTallies, player.tallies[rules] ?? NO_GAMES);

  const figures = Object.entries({
    Played: played,
    Won: won,
    'Unassisted wins': unassisted,
    'Best against par': best === undefined ? 'none' : signed(best),
    ...(daily && { 'Current streak': daily.current, 'Longest streak': daily.longest }),
  }).map(([label, value]) => ({ label, value: String(value) }));
  const title = `${RULES_WORDS[rules].title} stats`;
  const calendar = daily?.calendar ?? [];
  const card: StatsCard = {
    title,
    figures,
    calendarTitle: daily ? 'Dailies in this channel' : '',
    calendar,
  };

  const summary = figures.map(({ label, value }) => `${label}: ${value}`).join(' · ');
  const recent = calendar
    .filter(({ mark }) => mark !== 'none')
    .slice(-DAYS_IN_TEXT)
    .map(({ date, mark }) => `${dateLabel(date)} ${MARK_WORDS[mark]}`)
    .join(', ');
  const days = recent && `Recent dailies here: ${recent}.`;
  const text: Line[] = days ? [[days]] : [];
  const picture = {
    drawing: { kind: 'stats', card },
    alt: `${title}. ${summary}. ${days}`.trim(),
    text,
  } as const;
  return tell(
    call,
    illustrate({ lines: [[{ bold: `Your ${title}` }], [summary]] }, picture, player.settings),
  );
}

function signed(overPar: number): string {
  return overPar > 0 ? `+${overPar}` : String(overPar);
}
