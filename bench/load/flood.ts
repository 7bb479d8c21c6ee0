import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '../../adapters/web/limits.ts';
import { Page } from '../../test/web/page.ts';
import { type Figure, percentile } from '../report.ts';
import { type Click, Crowd, HABITS } from './crowd.ts';
import { ms, number, unplayed } from './figures.ts';
import type { House } from './stage.ts';
import { answerTo, buttonsOn } from './venue.ts';

const SECONDS = 6;
const CLICKS_A_SECOND = 10;
const MOST_WAIT_MS = 250;
/** What each tab sends at once: just under what one connection might be allowed. */
const ACTS = LIMITS.frames.burst - 5;
const PONGS = 20_000;
const RECONNECT_MS = 50;

/** Sends undos and redos without waiting for answers. Gives how many were answered. */
async function floodFromTab(link: string): Promise<number> {
  const page = await Page.open(link);
  if (page.goodbye) return 0;
  const { seen, tools } = page.state;
  const firstOffer = tools.redo.disabled ? 0 : 1;
  for (let id = 0; id < ACTS; id++) {
    const offer = [tools.undo.id, tools.redo.id][(firstOffer + id) % 2];
    const revision = seen.revision + id;
    page.send({ type: 'act', id, seen: { ...seen, revision }, choice: { offer } });
  }
  await page.next((message) => message.type === 'update' && message.answers === ACTS - 1);
  page.socket.terminate();
  return page.received.filter((each) => each.type === 'update' && each.answers !== undefined)
    .length;
}

async function pongWithoutLink(link: string): Promise<void> {
  const { socket, closed } = new Page(link);
  // One write of ready-made frames, which keeps this process free to time the clicks.
  const pong = Buffer.from([0x8a, 0x80, 0, 0, 0, 0]);
  socket.once('upgrade', ({ socket: raw }) => raw.write(Buffer.alloc(PONGS * pong.length, pong)));
  await closed;
}

const waitAt = (share: number, clicks: readonly Click[]) =>
  percentile(
    clicks.map(({ waitMs }) => waitMs),
    share,
  );
const describe = (clicks: readonly Click[]) =>
  `${ms(waitAt(0.5, clicks), 0)}, ${ms(waitAt(1, clicks), 0)}`;

/** One player floods from every tab that they may have, while another clicks in the chat. */
export async function browserFlood({ bot, venue }: House): Promise<Figure[]> {
  const chat = await Promise.all([1, 2].map(() => venue.ask('yukon new', { deal: '617' })));
  const { person, message } = await venue.ask('yukon new', { deal: '617' });
  const link = buttonsOn((await answerTo(person.command(message.channel, 'yukon open')))!)[0]!.url!;
  const first = await Page.open(link);
  await first.move();
  await first.close();

  const crowd = new Crowd(bot, chat, HABITS.moveThenUndo);
  const calm = await crowd.clickFor(SECONDS / 3, CLICKS_A_SECOND);
  const endsAt = performance.now() + SECONDS * 1000;
  async function repeat(work: () => Promise<unknown>): Promise<void> {
    while (performance.now() < endsAt) await work().then(() => sleep(RECONNECT_MS));
  }
  let answered = 0;
  const tab = () => floodFromTab(link).then((count) => (answered += count));
  const [{ clicks, cpuMs }] = await Promise.all([
    crowd.clickFor(SECONDS, CLICKS_A_SECOND),
    ...Array.from({ length: LIMITS.boardsAPlayer }, () => repeat(tab)),
    repeat(() => pongWithoutLink(link)),
  ]);
  const allowed = Math.ceil(LIMITS.frames.burst + (SECONDS + 1) * LIMITS.frames.perSecond);
  return [
    {
      name: `A browser floods for ${SECONDS} s: a chat click's median, longest`,
      value: describe(clicks),
      target: `under ${MOST_WAIT_MS} ms`,
      met: waitAt(1, clicks) < MOST_WAIT_MS,
    },
    { name: '  without the flood', value: describe(calm.clicks) },
    unplayed('  unplayed', clicks),
    {
      name: "  the browser's acts that were answered",
      value: number(answered),
      target: `at most ${allowed}`,
      met: answered <= allowed,
    },
    { name: "  the bot's CPU", value: ms(cpuMs, 0) },
  ];
}
