import type { Call } from '../chat/call.ts';
import type { Place } from '../contract/app.ts';
import type { Line, View } from '../contract/view.ts';
import { mondayOf } from '../daily/calendar.ts';
import { readChannel } from '../daily/channel.ts';
import { readEntrants } from '../daily/entrants.ts';
import { currentSlot } from '../daily/today.ts';
import { button, type Period, PERIODS } from '../reading/controls.ts';
import { count, dateLabel } from './old-words.ts';
import { rankingLines, standingsEver, standingsOn, standingsSince } from './standings.ts';

const NAMES: Readonly<Record<Period, string>> = {
  today: 'Today',
  week: 'This week',
  all: 'All time',
};

export async function leaderboardView(call: Call, place: Place, period: Period): Promise<View> {
  const { date } = await currentSlot(call, place, await readChannel(call, place));
  const entrants = await readEntrants(call, place);
  const monday = mondayOf(date);
  const { days, rows } = {
    today: () => ({ days: dateLabel(date), rows: standingsOn(entrants, date) }),
    week: () => ({ days: `since ${dateLabel(monday)}`, rows: standingsSince(entrants, monday) }),
    all: () => ({ days: "this channel's dailies", rows: standingsEver(entrants) }),
  }[period]();

  const lines: Line[] = [
    [{ bold: NAMES[period] }, ` · ${days} · ${count(rows.length, 'player')}`],
    ...rankingLines(rows, call.user),
  ];
  if (!rows.some((row) => row.user === call.user)) {
    lines.push(["You aren't on it yet. Join in with ", { code: '/yukon daily' }, '.']);
  }
  const tabs = PERIODS.map((each) => ({
    ...button(NAMES[each], 'period', place.channel, each),
    disabled: each === period,
  }));
  return { lines, controls: [tabs] };
}
