import { describe, expect, test } from 'vitest';
import { realTimer } from '../../adapters/slack/timer.ts';
import { drawBoard } from '../../render/index.ts';
import type { MessageRef } from '../../src/app/contract/app.ts';
import type { View } from '../../src/app/contract/view.ts';
import { fixture } from '../support/fixtures.ts';
import { fastTimer, SPEED } from './bot.ts';
import {
  boardView,
  dailyView,
  gate,
  HOSTED,
  note,
  PLACE,
  sceneAt,
  setStage,
  SOCKET,
  until,
  withBot,
} from './scene.ts';
import { captionOf, imageBlockOf, pictureOf, textOf } from './stand-in/reading.ts';
import { HOME, type Message } from './stand-in/world.ts';

const DAY = 86_400_000;
type Stage = Awaited<ReturnType<typeof setStage>>;
type Bot = Awaited<ReturnType<Stage['launch']>>;

const shows = (message: Message, moves: number) =>
  pictureOf(message)?.bytes.equals(drawBoard(sceneAt(moves))) ?? false;
const move = (bot: Bot, board: Message, moves: number) =>
  bot.tap(board, (chat) => chat.replace(boardView(moves)));
/** No allowance is ever refilled. */
const stoppedClock = () => ({ ...fastTimer(SPEED), now: () => 0 });

/** Each in a channel of its own. */
async function newBoards({ world, last }: Stage, bot: Bot, count: number) {
  const boards: Message[] = [];
  while (boards.length < count) {
    const channel = world.addChannel(world.nextId('C')).id;
    await bot.command((chat) => chat.reply(boardView(0), 'public'), { channel });
    boards.push(last());
  }
  return boards;
}

test("a quick player's cancelled pictures leave a neighbour every edit", async () => {
  const stage = await setStage();
  const bot = await stage.launch(SOCKET, stoppedClock());
  const [quick, neighbour] = await newBoards(stage, bot, 2);
  const slow = gate();
  stage.faults.decide = (target) => (target === 'upload' ? { until: slow.opened } : undefined);
  for (let moves = 1; moves <= 10; moves++) {
    await move(bot, quick, moves);
    await until(() => expect(stage.count('upload')).toBe(2 + moves));
  }
  await bot.tap(quick, (chat) => chat.replace(note('Given up')));

  const ref = { channel: neighbour.channel, id: neighbour.ts };
  for (let moves = 1; moves <= 8; moves++) {
    const typed = stage.payloads.command(HOME.bob, 'move', ref.channel);
    const update = bot.run(typed, (chat) => chat.update!(ref, note(`${moves}`)), bot.answered);
    expect(await update).toBe(true);
  }
  slow.open();
  expect(textOf(neighbour)).toBe('8');
});

describe('the wait for processing', () => {
  test('does not sink below what the files need', async () => {
    const stage = await setStage();
    let now = 1;
    stage.world.now = () => now;
    stage.world.processingMs = 1500;
    const sleep = async (ms: number) => void (now += Math.max(0, ms));
    const bot = await stage.launch(SOCKET, { ...fastTimer(SPEED), now: () => now, sleep });
    const [board] = await newBoards(stage, bot, 1);
    for (let moves = 1; moves <= 15; moves++) {
      const before = now;
      await bot.click(board, (chat) => chat.replace(boardView(moves)));
      expect(now - before).toBe(1500);
    }
    expect([shows(board, 15), stage.count('chat.update')]).toEqual([true, 15]);
  });

  test('wastes no edit when 30 players meet a bot that has just started', async () => {
    const stage = await setStage();
    const { world, count } = stage;
    const boards = Array.from({ length: 30 }, () =>
      world.post(HOME.channel, {
        text: '',
        blocks: [{ type: 'actions', elements: [{ text: { text: '' }, action_id: 'a' }] }],
      }),
    );
    world.processingMs = 1500;
    const bot = await stage.launch(SOCKET);
    for (const board of boards) await move(bot, board, 1);
    await bot.adapter.idle();
    expect(boards.filter((board) => shows(board, 1))).toHaveLength(30);
    expect([count('chat.update'), world.tooEarly, world.overruns]).toEqual([30, [], []]);
  });
});

test("one failed response costs no other click its board's picture", async () => {
  const stage = await withBot(SOCKET);
  const { bot, faults, world } = stage;
  const [unlucky, other] = await newBoards(stage, bot, 2);
  faults.next('response_url', { status: 500 });
  await bot.click(unlucky, (chat) => chat.replace(boardView(1)));
  expect(shows(unlucky, 1)).toBe(true);

  const hadImage: boolean[] = [];
  world.onShown = (message) => hadImage.push(message.image !== undefined);
  for (const board of [other, unlucky])
    await bot.click(board, (chat) => chat.replace(boardView(2)));
  expect(hadImage).toEqual([true, true, true, true]);
});

test('where responses never show files, a click soon costs one response again', async () => {
  const stage = await withBot(SOCKET);
  const [board] = await newBoards(stage, stage.bot, 1);
  stage.world.responsesShowFiles = false;
  for (let moves = 1; moves <= 5; moves++) {
    await stage.bot.click(board, (chat) => chat.replace(boardView(moves)));
    expect(shows(board, moves)).toBe(true);
  }
  expect(stage.count('response_url')).toBe(3 * 2 + 2);
});

describe.each(['rate_limited', 'update_failed', 'team_added_to_org', 'external_channel_migrating'])(
  '%s passes',
  (error) => {
    test("when it meets a move's picture", async () => {
      const stage = await withBot(SOCKET);
      const [board] = await newBoards(stage, stage.bot, 1);
      stage.faults.next('chat.update', { error });
      await stage.bot.click(board, (chat) => chat.replace(boardView(1)));
      expect(shows(board, 1)).toBe(true);
    });

    test("when it meets a post's refresh", async () => {
      const { bot, faults, last, count } = await withBot(SOCKET);
      const ref = (await bot.adapter.post(PLACE, dailyView('a'), 'n')) as MessageRef;
      faults.next('chat.update', { error });
      await expect(bot.adapter.edit(PLACE, ref, dailyView('b'))).rejects.toThrow(error);
      await bot.adapter.edit(PLACE, ref, dailyView('b'));
      expect([textOf(last())[0], shows(last(), 0), count('upload')]).toEqual(['b', true, 1]);
    });
  },
);

describe("a file is not deleted from a message that shows it, when Slack's answer is lost", () => {
  test('to a post', async () => {
    const { bot, faults, world, last, clock } = await withBot(SOCKET);
    faults.next('chat.postMessage', 'drop-after');
    await expect(bot.adapter.post(PLACE, dailyView('a'), 'n')).rejects.toThrow();
    await bot.adapter.sweep!(clock.now + DAY);
    await bot.adapter.idle();
    expect([...world.files.keys()]).toEqual([imageBlockOf(last()).slack_file.id]);
    await bot.adapter.sweep!(clock.now + 90 * DAY);
    await bot.adapter.idle();
    expect(world.files.size).toBe(0);
  });

  test('to every try at an edit', async () => {
    const { bot, faults, world, last, clock } = await withBot(SOCKET);
    const ref = (await bot.adapter.post(PLACE, note('a'), 'n')) as MessageRef;
    faults.next('chat.update', { until: Promise.resolve() }, ...Array(3).fill('drop-after'));
    await bot.adapter.edit(PLACE, ref, boardView(1));
    await bot.adapter.idle();
    await bot.adapter.sweep!(clock.now + DAY);
    await bot.adapter.idle();
    expect([...world.files.keys()]).toEqual([imageBlockOf(last()).slack_file.id]);
  });
});

describe('a sweep finds the upload', () => {
  async function expectOnlyShownFile(stage: Stage, board: Message) {
    const { adapter } = await stage.launch(SOCKET);
    const sweep = (ms: number) => adapter.sweep!(stage.clock.now + ms).then(adapter.idle);
    await sweep(60_000);
    expect(stage.world.files.size).toBe(2);
    await sweep(15 * 60_000);
    expect([...stage.world.files.keys()]).toEqual([imageBlockOf(board).slack_file.id]);
  }

  test('of a bot that was killed while Slack processed it', async () => {
    const stage = await withBot(SOCKET);
    const [board] = await newBoards(stage, stage.bot, 1);
    await stage.bot.close();
    const testEnds = gate();
    const killed = await stage.launch(SOCKET, { ...realTimer, sleep: () => testEnds.opened });
    await move(killed, board, 1);
    await until(() => expect(stage.count('files.completeUploadExternal')).toBe(2));
    await expectOnlyShownFile(stage, board).finally(() => {
      stage.world.messages.delete(board.ts);
      stage.faults.decide = () => ({ error: 'message_not_found' });
      testEnds.open();
    });
  });

  test('whose last step got no answer', async () => {
    const stage = await withBot(SOCKET);
    const { bot, faults, world, clock } = stage;
    faults.next('files.completeUploadExternal', 'drop-after');
    const [board] = await newBoards(stage, bot, 1);
    expect(shows(board, 0)).toBe(true);
    await expectOnlyShownFile(stage, board);
    await bot.adapter.sweep!(clock.now + 89 * DAY).then(bot.adapter.idle);
    expect(world.files.size).toBe(1);
  });
});

test('a stop adds the pictures that it has edits for, and leaves no old one', async () => {
  const stage = await setStage();
  const bot = await stage.launch(SOCKET, stoppedClock());
  const boards = await newBoards(stage, bot, 10);
  const slow = gate();
  stage.faults.decide = (target) => (target === 'upload' ? { until: slow.opened } : undefined);
  for (const board of boards) await move(bot, board, 1);
  expect(boards.map(captionOf)).toEqual(Array(10).fill(expect.stringContaining('Old picture')));
  const stopped = bot.close();
  slow.open();
  await stopped;
  expect(boards.filter((board) => shows(board, 1)).length).toBeGreaterThanOrEqual(4);
  expect(boards.filter((board) => board.image && !shows(board, 1))).toEqual([]);
  expect(boards.map((board) => textOf(board).slice(0, 6))).toEqual(Array(10).fill('Move 1'));
});

describe("no record names a person's DM", () => {
  test('after a game there', async () => {
    const { bot, world, stored } = await withBot(SOCKET);
    await bot.command((chat) => chat.reply(boardView(0), 'private'));
    await bot.click(world.seenBy(HOME.ann)[0], (chat) => chat.replace(boardView(1)));
    expect([world.files.size, (await stored('slack:message:')).length]).toEqual([1, 1]);
    const everything = JSON.stringify(await stored(''));
    for (const id of [world.dmWith(HOME.ann).id, HOME.ann]) expect(everything).not.toContain(id);
  });

  test("once a released record has been moved, which keeps its message's upload", async () => {
    const { launch, host, world, stored } = await setStage();
    const { channel, ts } = world.post(world.dmWith(HOME.ann).id, { text: '', blocks: [] });
    const save = JSON.parse(fixture('slack-message-v1.json'));
    world.files.set(save.file, { team: HOME.team, length: 1 });
    await host.store.update(`slack:message:T1:${channel}:${ts}`, () => ({ save, result: 0 }));
    const { adapter } = await launch(SOCKET);
    await adapter.idle();
    expect(await stored('')).toEqual([[expect.not.stringContaining(channel), save]]);
    await adapter.edit(PLACE, { channel, id: ts }, note('Moved below'));
    await adapter.idle();
    expect(world.files.size).toBe(0);
  });
});

describe('where swapped pictures were reported blank', () => {
  async function withReport() {
    const stage = await withBot(SOCKET);
    const reporter = await stage.launch(SOCKET);
    await reporter.adapter.reportPictureSwaps!(HOME.team, false);
    await reporter.close();
    const [board] = await newBoards(stage, stage.bot, 1);
    const play = (view: View) => stage.bot.click(board, (chat) => chat.replace(view));
    return { ...stage, board, play };
  }

  test('a new board has its picture, and moves are text until a good report', async () => {
    const { bot, board, play, calls, world, stored } = await withReport();
    expect(shows(board, 0)).toBe(true);
    const sample = JSON.parse(fixture('slack-uploads-v1.json'));
    expect(await stored('slack:swaps:')).toEqual([Object.entries(sample)[0]]);
    calls.length = 0;
    await play(boardView(1));
    expect([textOf(board), board.image]).toEqual(['Move 1\n1  A♣\n2  2♦', undefined]);
    expect([calls, world.files.size]).toEqual([['response_url', 'files.delete'], 0]);

    await bot.adapter.reportPictureSwaps!(HOME.team, true);
    await play(boardView(2));
    expect(shows(board, 2)).toBe(true);
  });

  test('a post keeps its picture when its words change', async () => {
    const { bot, last } = await withReport();
    const ref = (await bot.adapter.post(PLACE, dailyView('a'), 'n')) as MessageRef;
    await bot.adapter.edit(PLACE, ref, dailyView('b'));
    expect([textOf(last())[0], shows(last(), 0)]).toEqual(['b', true]);
  });

  test('a test of swaps still swaps', async () => {
    const { board, play } = await withReport();
    await play({ ...boardView(1), picture: { ...boardView(1).picture!, isSwapTest: true } });
    expect(shows(board, 1)).toBe(true);
  });

  test('the report goes with the install', async () => {
    const { delivery, payloads, clock, stored } = await withReport();
    await delivery.send(payloads.event(HOME.team, { type: 'app_uninstalled' }, clock.now + 5000));
    await until(async () => expect(await stored('slack:swaps:')).toEqual([]));
  });
});

test('hosted pictures are not slow, and need no swaps', async () => {
  const stage = await withBot(HOSTED);
  const { adapter } = stage.bot;
  await adapter.reportPictureSwaps!(HOME.team, false);
  const [board] = await newBoards(stage, stage.bot, 1);
  await move(stage.bot, board, 1);
  expect([shows(board, 1), adapter.hasSlowPictures]).toEqual([true, false]);
  expect((await stage.launch(SOCKET)).adapter.hasSlowPictures).toBe(true);
});
