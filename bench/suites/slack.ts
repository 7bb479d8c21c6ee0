import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type StandIn, startStandIn } from '../../test/slack/stand-in/index.ts';
import { buttonsOf, pictureOf } from '../../test/slack/stand-in/reading.ts';
import type { Message } from '../../test/slack/stand-in/world.ts';
import { startBot } from '../../test/support/bot-process.ts';
import { percentile, type Suite } from '../report.ts';

const PLAYERS = 10;
const CALL_MS = 100;
const PROCESSING_MS = 1500;
const LEFT_ALONE_MS = 10_000;
/** With the last wait, longer than the minute over which Slack counts calls. */
const PLAY_MS = 50_000;
const GIVE_UP_MS = 30_000;

interface Move {
  readonly shownMs: number;
  /** Whether it had its picture when the player moved on, or after 10 s if that was sooner. */
  readonly pictured: boolean;
  readonly leftAlone: boolean;
}

/** From 0 to 1, and the same in every run. */
function chance(...seed: unknown[]): number {
  return createHash('sha256').update(seed.join()).digest().readUInt32BE() / 2 ** 32;
}

/** 5 s on average: mostly 2 to 5 s, and one time in five 11 s. */
function thinkingMs(player: number, turn: number): number {
  return (player + turn) % 5 === 0 ? 11_000 : 2000 + 3000 * chance('think', player, turn);
}

/** The moment at which a channel next shows a message that passes the test. */
function watcher({ world }: StandIn) {
  const watches = new Map<string, (message: Message) => void>();
  world.onShown = (message) => watches.get(message.channel)?.(message);
  return (channel: string, test: (message: Message) => boolean): Promise<Message> =>
    new Promise((resolve, reject) => {
      const late = setTimeout(() => reject(new Error('The bot did not answer')), GIVE_UP_MS);
      watches.set(channel, (message) => {
        if (!test(message)) return;
        clearTimeout(late);
        resolve(message);
      });
    });
}

async function play(
  { world, delivery, payloads }: StandIn,
  next: ReturnType<typeof watcher>,
  player: number,
): Promise<Move[]> {
  const user = world.addUser(world.nextId('U'), `Player ${player}`).id;
  const channel = world.addChannel(world.nextId('C')).id;
  await sleep(player * 500);
  const [board] = await Promise.all([
    next(channel, (message) => buttonsOf(message).length > 0),
    delivery.send(payloads.command(user, `new ${617 + player}`, channel)),
  ]);

  const moves: Move[] = [];
  const endsAt = performance.now() + PLAY_MS - player * 500;
  await sleep(1000);
  for (let turn = 0, isLast = false; !isLast; turn++) {
    const buttons = buttonsOf(board);
    const offered = buttons.filter(({ label }) => label.includes('→'));
    const { id } =
      offered[Math.floor(offered.length * chance('pick', player, turn))] ??
      buttons.find(({ label }) => label.includes('Undo'))!;
    const clickedAt = performance.now();
    // A button's id holds the game's revision, so new ids mean that the move is showing.
    const shown = next(channel, (message) => !buttonsOf(message).some((each) => each.id === id));
    await Promise.all([shown, delivery.send(payloads.click(user, board, id))]);
    const shownMs = performance.now() - clickedAt;

    isLast = clickedAt + thinkingMs(player, turn) > endsAt;
    const pauseMs = isLast ? LEFT_ALONE_MS : thinkingMs(player, turn);
    await sleep(Math.max(0, Math.min(pauseMs, LEFT_ALONE_MS) - shownMs));
    moves.push({ shownMs, pictured: !!pictureOf(board), leftAlone: pauseMs >= LEFT_ALONE_MS });
    await sleep(Math.max(0, pauseMs - LEFT_ALONE_MS));
  }
  return moves;
}

/** Ten players in one workspace, in Socket Mode without `PUBLIC_URL`, under Slack's rate limits. */
export const run: Suite = async () => {
  const slack = await startStandIn();
  const { world, faults, calls } = slack;
  slack.delivery.deadlineMs = GIVE_UP_MS;
  world.processingMs = PROCESSING_MS;
  const bot = await startBot({ env: slack.env('socket') });
  faults.decide = () => ({ until: sleep(CALL_MS) });

  const next = watcher(slack);
  const players = Array.from({ length: PLAYERS }, (_, player) => play(slack, next, player));
  const moves = (await Promise.all(players).finally(() => bot.stop())).flat();
  await slack.close();
  if (world.violations.length > 0) throw new Error(world.violations.join('\n'));

  const times = moves.map(({ shownMs }) => shownMs / CALL_MS);
  const leftAlone = moves.filter((move) => move.leftAlone);
  const pictured = (some: Move[]): number => some.filter((move) => move.pictured).length;
  const outOf = (part: number, all: number): string =>
    `${Math.round((100 * part) / all)}% (${part} of ${all})`;
  const updates = calls.filter((call) => call === 'chat.update').length;
  const probes = world.tooEarly.filter((call) => call === 'chat.update').length;
  return [
    { name: 'A move shows, median', value: `${percentile(times, 0.5).toFixed(2)} calls' time` },
    {
      name: `A move shows, slowest of ${moves.length}`,
      value: `${Math.max(...times).toFixed(2)} calls' time`,
      // A click can have to wait for one call: the edit that is adding the last move's picture.
      target: 'at most 3',
      met: Math.max(...times) <= 3,
    },
    {
      name: 'Boards left alone for 10 s that have their picture',
      value: outOf(pictured(leftAlone), leftAlone.length),
      target: 'at least 90%',
      met: pictured(leftAlone) >= 0.9 * leftAlone.length,
    },
    { name: 'Moves that got their picture', value: outOf(pictured(moves), moves.length) },
    { name: 'Updates spent on a file that was not ready', value: outOf(probes, updates) },
    { name: 'Calls over a rate limit', value: String(world.overruns.length) },
  ];
};
