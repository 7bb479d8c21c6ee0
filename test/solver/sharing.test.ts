import { expect, test, vi } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { type DealOrder, SHORT_DEALS } from '../../src/solver/contract.ts';
import { merging, type Run } from '../../src/solver/runner.ts';
import { Stock } from '../../src/solver/stock.ts';
import { Turns } from '../../src/solver/turns.ts';

/** Adds a job for each letter, `-` being scheduled work, and gives the order in which they start. */
async function takeTurns(threads: number, askers: string) {
  const started: string[] = [];
  let accepted: boolean[] = [];
  let atOnce = '';
  await new Promise<void>((idle) => {
    const turns = new Turns(threads, idle);
    accepted = [...askers].map((asker) =>
      turns.add(async () => void started.push(asker), asker === '-' ? undefined : asker),
    );
    atOnce = started.join('');
  });
  return { order: started.join(''), atOnce, refused: accepted.filter((one) => !one).length };
}

test('askers take turns with each other and with scheduled work', async () => {
  expect((await takeTurns(1, 'aaa---bc')).order).toBe('a-bca-a-');
});

test('an asker has one job in hand, however many threads are free', async () => {
  expect((await takeTurns(4, 'aaab--')).atOnce).toBe('ab--');
});

test('a flood from one asker, or from the schedule, leaves room for others', async () => {
  expect(await takeTurns(1, `${'a'.repeat(100)}b`)).toMatchObject({ order: 'abaaa', refused: 96 });
  expect((await takeTurns(1, `${'-'.repeat(100)}b`)).order.indexOf('b')).toBe(2);
});

test('a crowd leaves room for scheduled work', async () => {
  const crowd = String.fromCharCode(...Array.from({ length: 100 }, (_, index) => 200 + index));
  const { order, refused } = await takeTurns(1, `${crowd}-`);
  expect([refused, order.at(-1)]).toEqual([36, '-']);
});

test('identical jobs run once, but a job that got no answer is tried again', async () => {
  const inner = vi.fn().mockResolvedValueOnce(undefined).mockResolvedValue({ verdict: 'lost' });
  const run = merging(inner as Run);
  const ask = (number: bigint, asker: string) =>
    run('solve', { position: deal(number), rules: 'yukon' }, asker);
  expect(await ask(1n, 'ann')).toBeUndefined();
  expect(await Promise.all([ask(1n, 'ann'), ask(1n, 'bob')])).toEqual(
    Array(2).fill({ verdict: 'lost' }),
  );
  await ask(1n, 'cat');
  expect(inner).toHaveBeenCalledTimes(2);
  await ask(2n, 'cat');
  expect(inner).toHaveBeenCalledTimes(3);
});

async function fill(stock: Stock): Promise<DealOrder[]> {
  const orders: DealOrder[] = [];
  const find = async (order: DealOrder) => {
    orders.push(order);
    return { number: order.from, clicks: [], difficulty: order.difficulty ?? 'easy' } as const;
  };
  while (await stock.refill(find));
  return orders;
}

test('each stocked deal comes from its own random number, and is dealt once', async () => {
  const stock = new Stock(8);
  const numbers = (await fill(stock)).map(({ from }) => from);
  expect(new Set([...numbers, ...(await fill(new Stock(8))).map(({ from }) => from)]).size).toBe(
    16,
  );
  const dealt = Array.from({ length: 9 }, () => stock.take({ rules: 'yukon', from: 1n })?.number);
  expect(dealt).toEqual([...numbers, undefined]);
});

test('shared deals go round, never to one player twice, and never for a secret number', async () => {
  const stock = new Stock(2);
  const [first, second] = (await fill(stock)).map(({ from }) => from);
  const order = { rules: 'yukon', from: 1n } as const;
  expect(stock.share(order, 'ann')).toBeUndefined();
  for (const asker of ['ann', 'bob']) stock.take(order, asker);
  const shared = ['cy', 'di', 'ann', 'ann'].map((asker) => stock.share(order, asker)?.number);
  expect(shared).toEqual([first, second, second, undefined]);
  expect(stock.share({ ...order, from: SHORT_DEALS + 1n }, 'ed')).toBeUndefined();
  expect(stock.share({ ...order, rules: 'russian' }, 'ed')).toBeUndefined();
});

test('a secret number is never served from stock, and other kinds are stocked once asked for', async () => {
  const stock = new Stock(8);
  await fill(stock);
  expect(stock.take({ rules: 'yukon', from: SHORT_DEALS + 1n })).toBeUndefined();
  const order = { rules: 'russian', difficulty: 'hard', from: 1n } as const;
  expect(stock.take(order)).toBeUndefined();
  expect(await fill(stock)).toMatchObject(Array(2).fill({ rules: 'russian', difficulty: 'hard' }));
  expect(stock.take(order)?.difficulty).toBe('hard');
});
