import { setImmediate } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { Admission, type Decision, FEW, ROOM } from '../../adapters/common/admission.ts';

const CAPACITY = 300;
const DAY_MS = 86_400_000;
/** How many requests one read of the socket can bring. */
const READ_AT_ONCE = 600;

interface Click {
  readonly at: number;
  readonly user: string;
  readonly stamp?: number;
}

interface Result {
  readonly at: number;
  readonly doneAt: number;
  readonly verdict: Decision['verdict'];
}

interface Machine {
  readonly playMs?: number;
  readonly refuseMs?: number;
  /** Other work in every turn of the event loop. */
  readonly otherMs?: number;
  readonly stall?: { readonly at: number; readonly ms: number };
  readonly isAcknowledged?: boolean;
}

function steady(perSecond: number, seconds: number, from = 0): Click[] {
  return Array.from({ length: perSecond * seconds }, (_, index) => {
    const at = from + (index * 1000) / perSecond;
    return { at, stamp: at, user: `user ${index}` };
  });
}

const atOnce = (count: number) => steady(count, 1).map((click) => ({ ...click, at: 0, stamp: 0 }));

/** An event loop on a made-up clock. Clicks wait in its socket until it gets round to them. */
async function simulate(clicks: readonly Click[], machine: Machine = {}) {
  const { playMs = 1000 / CAPACITY, refuseMs = 0.15, otherMs = 0, isAcknowledged } = machine;
  const costs = { play: playMs, busy: refuseMs, expired: 0 };
  let { stall } = machine;
  let [now, idleMs, read] = [0, 0, 0];
  let endTurn: (() => void) | undefined;
  const results: Result[] = [];
  const counted: string[] = [];
  const admission = new Admission((_, reason) => counted.push(reason), {
    now: () => now,
    idleMs: () => idleMs,
    nextTurn: () => new Promise<void>((resolve) => (endTurn = resolve)),
  });

  while (results.length < clicks.length) {
    const quietMs = endTurn ? 0 : Math.max(0, clicks[read]!.at - now);
    idleMs += quietMs;
    now += quietMs + otherMs;
    if (stall && now >= stall.at) [now, stall] = [now + stall.ms, undefined];
    const waiting = clicks.slice(read, read + READ_AT_ONCE).filter(({ at }) => at <= now + 1e-6);
    for (const { at, ...click } of waiting) {
      now += 0.05;
      read++;
      void admission.enter({ ...click, platform: 'chat', isAcknowledged }).then(({ verdict }) => {
        now += costs[verdict];
        results.push({ at, doneAt: now, verdict });
      });
    }
    const turn = endTurn;
    endTurn = undefined;
    turn?.();
    await setImmediate();
  }
  const those = (verdict: string) => results.filter((result) => result.verdict === verdict);
  const [played, busy, expired] = [those('play'), those('busy'), those('expired')];
  expect(counted.sort()).toEqual([...busy, ...expired].map(({ verdict }) => verdict));
  return { played, busy, expired };
}

const waitOf = ({ at, doneAt }: Result) => doneAt - at;
const longestWait = (results: Result[]) => Math.max(...results.map(waitOf));

/** How many were answered in time in the worst of so many seconds. */
function worstSecond(played: Result[], seconds: number): number {
  const times = played.filter((each) => waitOf(each) < 3000).map(({ doneAt }) => doneAt / 1000);
  const inSecond = (second: number) => times.filter((time) => Math.floor(time) === second).length;
  return Math.min(...Array.from({ length: seconds }, (_, second) => inSecond(second)));
}

describe.each([0, DAY_MS, -400 * DAY_MS])('with a clock that is %d ms out', (error) => {
  const skewed = (clicks: Click[]) => clicks.map((each) => ({ ...each, stamp: each.at + error }));

  test('at twice capacity most of it is played, and the rest are told in time', async () => {
    const { played, busy, expired } = await simulate(skewed(steady(2 * CAPACITY, 15)));
    expect(worstSecond(played, 15)).toBeGreaterThan(0.7 * CAPACITY);
    expect(longestWait([...played, ...busy])).toBeLessThan(2500);
    expect(expired).toEqual([]);
    expect(longestWait(played.filter(({ at }) => at > 5000))).toBeLessThan(200);
  });

  test('when even refusing is too slow, expired clicks are dropped and some are played', async () => {
    const clicks = [...steady(5 * CAPACITY, 15), ...steady(CAPACITY / 2, 6, 15_000)];
    const { played, busy, expired } = await simulate(skewed(clicks), { refuseMs: 0.9 });
    expect(worstSecond(played, 15)).toBeGreaterThan(0);
    expect(expired.length).toBeGreaterThan(1000);
    expect(Math.min(...expired.map(waitOf))).toBeGreaterThan(2700);
    expect([...busy, ...expired].filter(({ at }) => at > 18_000)).toEqual([]);
    expect(longestWait(played.filter(({ at }) => at > 18_000))).toBeLessThan(250);
  });

  test('a healthy bot sheds nothing', async () => {
    const { played } = await simulate(skewed(steady(0.9 * CAPACITY, 5)));
    expect(played).toHaveLength(0.9 * CAPACITY * 5);
  });
});

test('a burst is played whole, in order, whatever its stamps say', async () => {
  const wild = atOnce(ROOM).map((click, index) => ({ ...click, stamp: (index % 7) * DAY_MS }));
  expect((await simulate(wild)).played).toHaveLength(ROOM);

  const { played } = await simulate(steady(1000, 0.3));
  expect(played.map(({ at }) => at)).toEqual(steady(1000, 0.3).map(({ at }) => at));
});

test('a step of the clock that stamps them is forgotten', async () => {
  const early = steady(10, 5).map((click) => ({ ...click, stamp: click.at + DAY_MS }));
  const { played } = await simulate([...early, ...steady(1000, 0.3, 5000)]);
  expect(played).toHaveLength(350);
});

test('there is room for a burst again after an overload', async () => {
  const { busy } = await simulate([...steady(3 * CAPACITY, 4), ...steady(1000, 0.3, 6000)]);
  expect(busy.length).toBeGreaterThan(0);
  expect(busy.filter(({ at }) => at >= 6000)).toEqual([]);
});

test('a lone player, or a few, are never shed, however slow the machine', async () => {
  const slow = { playMs: 200, stall: { at: 0, ms: 5000 } };
  const lone = atOnce(2 * ROOM).map((click) => ({ ...click, user: 'ann' }));
  expect((await simulate(lone, slow)).played).toHaveLength(lone.length);
  expect((await simulate(atOnce(FEW), slow)).played).toHaveLength(FEW);
});

test('a stall of a second and a half costs a busy bot no click', async () => {
  const { played } = await simulate(steady(200, 6), { stall: { at: 1000, ms: 1500 } });
  expect(played).toHaveLength(1200);
});

test.each([false, true])('a long stall drops what expired in the socket (%s)', async (acked) => {
  const machine = { stall: { at: 1000, ms: 5000 }, isAcknowledged: acked };
  const { played, busy, expired } = await simulate(steady(100, 8), machine);
  expect(expired.length).toBeGreaterThan(200);
  expect(longestWait([...played, ...busy])).toBeLessThan(3000);
});

test('a click that was acknowledged in time is never dropped in silence', async () => {
  const machine = { stall: { at: 100, ms: 5000 }, isAcknowledged: true };
  const { busy, expired } = await simulate(atOnce(200), machine);
  expect(busy.length).toBeGreaterThan(100);
  expect(expired).toEqual([]);
});

test('other work does not starve clicks', async () => {
  const { played } = await simulate(steady(120, 10), { otherMs: 30 });
  expect(longestWait(played)).toBeLessThan(150);
  expect(played).toHaveLength(1200);
});

test('work without a deadline gets every other turn, and crowds no click out', async () => {
  const admission = new Admission(() => expect.unreachable());
  let order = '';
  const waiting = Array.from({ length: 2 * ROOM }, () =>
    admission.turn().then(() => (order += 'w')),
  );
  const clicks = atOnce(FEW + 1).map(({ user }) =>
    admission.enter({ platform: 'chat', user }).then(() => (order += 'c')),
  );
  await Promise.all([...waiting, ...clicks]);
  expect(order).toBe('wc'.repeat(FEW + 1).padEnd(2 * ROOM + FEW + 1, 'w'));
});
