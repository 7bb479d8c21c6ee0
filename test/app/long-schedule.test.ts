import { DateTime } from 'luxon';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/app/time.ts';
import { createBot, START } from '../support/bot.ts';
import { shown } from '../support/memory-chat.ts';
import { GENERAL, refs } from '../support/records.ts';
import { latestDay, nearlyWin, oneDealSolver } from './league-world.ts';
import { setUp } from './setup.ts';

test('400 days across zones, clock changes and outages give one post a day and true streaks', async () => {
  const solver = oneDealSolver();
  const { chat, clock, store, ...first } = await setUp({ solver });
  let { app } = first;
  // 02:30 and 02:15 are skipped or repeated when the clocks change.
  const channels = [
    ['America/New_York', '02:30'],
    ['Europe/Berlin', '02:30'],
    ['Asia/Kolkata', '09:00'],
    ['Australia/Lord_Howe', '02:15'],
    ['Pacific/Kiritimati', '00:00'],
  ].map(([zone, time], index) => {
    const seating = { channel: `zone${index}`, admin: true };
    return {
      zone,
      time,
      seating,
      player: chat.join('Ann', seating),
      dates: [] as string[],
      streak: 0,
      own: 0,
      longest: 0,
    };
  });
  const outages = [
    [20.1, 20.3],
    [67.5, 70.2],
    [82, 83.6],
    [200, 209.4],
    [299.9, 301.3],
  ].map((days) => days.map((day) => START + day * DAY));

  // An independent model: a day is named for the last date whose wall-clock time has been reached.
  const dateNow = ({ zone, time }: { zone: string; time: string }, at: number) => {
    const dates = [0, 15, 30, 45, 60].map((ago) => {
      const local = DateTime.fromMillis(at - ago * MINUTE, { zone });
      return (local.toFormat('HH:mm') >= time ? local : local.minus({ days: 1 })).toISODate()!;
    });
    return dates.sort().at(-1)!;
  };

  await app.tick();
  for (const { player, time, zone } of channels) await player.run('admin daily', { time, zone });
  for (; clock.now < START + 400 * DAY; clock.now += HOUR) {
    const outage = outages.find(([from, to]) => clock.now >= from && clock.now < to);
    if (outage) {
      clock.now = Math.ceil(outage[1] / HOUR) * HOUR;
      ({ app } = await createBot({ store, clock, solver }));
      chat.connect(app);
    }
    await app.tick();
    for (const channel of channels) {
      const { player, dates, seating } = channel;
      const posts = chat.posts(seating);
      if (posts.length === 0) {
        if (clock.now % (6 * HOUR) === 0)
          expect(dates.at(-1)! >= dateNow(channel, clock.now)).toBe(true);
        continue;
      }
      expect(posts).toHaveLength(1);
      const { date } = await latestDay(store, seating.channel);
      expect(date > (dates.at(-1) ?? '')).toBe(true);
      if (dates.length > 0) expect(date).toBe(dateNow(channel, clock.now));
      expect(shown(posts[0]).text.includes(`Channel streak: ${channel.streak} day`)).toBe(
        channel.streak > 1,
      );
      dates.push(date);

      const wins = dates.length % 37 !== 0;
      channel.streak = wins ? channel.streak + 1 : 0;
      // A player's long streak survives the one missed day. The channel's own does not.
      channel.own += Number(wins);
      channel.longest = Math.max(channel.longest, channel.own);
      if (wins) {
        await player.send({ kind: 'text', text: 'daily' });
        await nearlyWin(store, refs.daily('Ann', { ...GENERAL, channel: seating.channel }).key);
        await player.send({ kind: 'text', text: 'move ks empty' });
        expect((await player.run('stats')).text).toContain(
          `Current streak: ${channel.own} · Longest streak: ${channel.longest}`,
        );
      }
      // Keeps the post for editing, but marks it as seen.
      chat.room(seating).splice(0, Infinity, { ...posts[0], nonce: undefined });
    }
  }
  for (const { dates } of channels) expect(dates.length).toBeGreaterThanOrEqual(385);
  for (const { dates } of channels) expect(dates.length).toBeLessThanOrEqual(392);
}, 600_000);
