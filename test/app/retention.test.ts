import { expect, test } from 'vitest';
import { NEW_PLAYER, players } from '../../src/app/core/player.ts';
import { channels, NEW_CHANNEL } from '../../src/app/daily/days/record.ts';
import { dailies, NO_DAILIES } from '../../src/app/daily/record.ts';
import { reminders } from '../../src/app/daily/reminders/record.ts';
import { finishedGames } from '../../src/app/play/finished.ts';
import { tables } from '../../src/app/table/record.ts';
import { DAY } from '../../src/app/time.ts';

const [agePlayer, ageDailies, ageChannel, ageTable, ageFinished] = [
  players,
  dailies,
  channels,
  tables,
  finishedGames,
].map(({ lifecycle }) => lifecycle.age as any);

const THEN = Date.parse('2027-01-04');
const stored = { game: { id: 'g', revision: 0, touchedAt: THEN } };
const results = [{ date: '2026-01-01' }, { date: '2026-06-01' }, { date: '2027-01-04' }];
const player = { ...NEW_PLAYER, touchedAt: THEN };
const paused = { minute: 0, zone: 'UTC', paused: { remedy: 'reinstall', since: THEN } };

test.each([
  ['a player', agePlayer, player, 370, undefined],
  ['a casual game', agePlayer, { ...player, casual: stored }, 90, { casual: undefined }],
  ['an earlier game', agePlayer, { ...player, earlier: [stored] }, 90, { earlier: [] }],
  ['daily results', ageDailies, { ...NO_DAILIES, results }, 365, undefined],
  ['a daily game', ageDailies, { ...NO_DAILIES, results, games: [stored] }, 90, { games: [] }],
  ['an unranked daily game', ageDailies, { ...NO_DAILIES, games: [stored] }, 90, undefined],
  ['a paused post', ageChannel, { ...NEW_CHANNEL, schedule: paused }, 90, { schedule: undefined }],
  ['a channel', ageChannel, { ...NEW_CHANNEL, days: [{ closesAt: THEN }] }, 370, undefined],
  ['a channel without days', ageChannel, { ...NEW_CHANNEL, idleSince: THEN }, 370, undefined],
  ['a reminder', reminders.lifecycle.age, { touchedAt: THEN }, 90, undefined],
  ['a table', ageTable, stored, 90, undefined],
  ['a finished game', ageFinished, stored, 30, undefined],
  ['a challenge', ageFinished, { ...stored, offeredAt: THEN + 50 * DAY }, 80, undefined],
] as [string, (record: any, now: number) => any, object, number, object?][])(
  '%s is kept for as long as the privacy page says',
  (_, age, record, days, left) => {
    expect(age(record, THEN + days * DAY)).toBe(record);
    expect(age(record, THEN + days * DAY + 1)).toEqual(left && expect.objectContaining(left));
  },
);

test('a channel whose post is on is kept for good', () => {
  const channel = { ...NEW_CHANNEL, schedule: { minute: 0, zone: 'UTC' } };
  expect(ageChannel(channel, THEN + 1000 * DAY)).toBe(channel);
});
