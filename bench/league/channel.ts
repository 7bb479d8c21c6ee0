import type { App, Conversation, Input, Place } from '../../src/app/contract/app.ts';
import type { View } from '../../src/app/contract/view.ts';
import { DAY } from '../../src/app/time.ts';
import type { Solver } from '../../src/solver/contract.ts';
import type { Store } from '../../src/store/store.ts';
import { createBot } from '../../test/support/bot.ts';
import { fixture } from '../../test/support/fixtures.ts';

/** A Thursday late in a month, so that every period is full. */
export const MIDNIGHT = Date.parse('2027-01-28T00:00Z');

/** A channel as format 1 left it, in which every entrant played each of the last 35 days. */
export async function seedChannel(store: Store, channel: string, entrants: number): Promise<void> {
  const put = (key: string, save: unknown): Promise<void> =>
    store.update(key, () => ({ save, result: undefined }));
  const { records } = JSON.parse(fixture('records-v1.json'));
  const sample = records['daily:chat:space:general:Ann'];
  const dates = Array.from({ length: 35 }, (_, index) =>
    new Date(MIDNIGHT - (35 - index) * DAY).toISOString().slice(0, 10),
  );
  const days = records['channel:chat:space:general'].days.map((day: object, ago: number) => ({
    ...day,
    date: dates.at(-1 - ago),
    closesAt: MIDNIGHT - ago * DAY,
    post: undefined,
    forgotten: [],
  }));
  await put(`channel:discord:s:${channel}`, { v: 1, days, dates });

  for (let entrant = 0; entrant < entrants; entrant++) {
    const results = dates.map((date, index) => {
      const moves = 28 + ((entrant * (index + 7) + (entrant >> 4)) % 23);
      return { ...sample.results[0], date, moves };
    });
    const played = 35 + (entrant % 200);
    const allTime = { played, wins: played, assistedWins: 0, overPar: entrant % 500 };
    await put(`daily:discord:s:${channel}:old${entrant}`, { ...sample, results, allTime });
  }
}

/** A bot on a platform that accepts everything at once, and counts its edits. */
export async function quietBot(
  store: Store,
  solver: Solver,
  clock?: { now: number },
): Promise<Awaited<ReturnType<typeof createBot>> & { edits: { count: number } }> {
  const bot = await createBot({ store, solver, clock });
  const edits = { count: 0 };
  bot.app.attach({
    name: 'discord',
    sharesUsers: true,
    sendDirect: async () => true,
    namesOf: async () => new Map(),
    post: async ({ channel }) => ({ channel, id: '1' }),
    edit: async () => void edits.count++,
  });
  return { ...bot, edits };
}

export async function say(
  app: App,
  place: Omit<Place, 'platform'>,
  user: string,
  text: string,
): Promise<View | undefined> {
  let answer: View | undefined;
  const conversation: Conversation = {
    reply: async (view) => void (answer = view),
    replace: async () => undefined,
    isAdmin: async () => true,
  };
  const input: Input = { kind: 'text', text };
  // Each admin is a different person, or the rate limit would stop the set-up.
  const who = user === 'admin' ? `${place.space} ${place.channel}` : user;
  await app.handle({ place: { ...place, platform: 'discord' }, user: who, input }, conversation);
  return answer;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export function ms(time: number): string {
  return `${time.toFixed(time < 10 ? 2 : 0)} ms`;
}
