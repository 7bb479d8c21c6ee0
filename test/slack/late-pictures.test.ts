import { setImmediate, setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { drawBoard } from '../../render/index.ts';
import type { MessageRef } from '../../src/app/contract/app.ts';
import type { View } from '../../src/app/contract/view.ts';
import { fastTimer, SPEED } from './bot.ts';
import { boardView, gate, PLACE, sceneAt, setStage, SOCKET, until, withBot } from './scene.ts';
import { buttonsOf, captionOf, imageBlockOf, pictureOf, textOf } from './stand-in/reading.ts';
import { HOME, type Message } from './stand-in/world.ts';

const withMenu = (moves: number): View => ({
  ...boardView(moves),
  controls: [[{ id: 'back', label: 'Back' }]],
});
const shows = (message: Message, moves: number) =>
  pictureOf(message)?.bytes.equals(drawBoard(sceneAt(moves))) ?? false;

async function withBoard({ responsesShowFiles = true } = {}) {
  const stage = await withBot(SOCKET);
  stage.world.responsesShowFiles = responsesShowFiles;
  const ref = (await stage.bot.command((chat) => chat.reply(boardView(0), 'public'))) as MessageRef;
  const board = stage.last();
  const frames: Message[] = [];
  stage.world.onShown = (message) => frames.push({ ...message });
  stage.calls.length = 0;
  return {
    ...stage,
    ref,
    board,
    frames,
    tap: (view: View) => stage.bot.tap(board, (chat) => chat.replace(view)),
    /** Holds up the next upload, and resolves `reached` when it has begun. */
    slowUpload() {
      const { opened, open } = gate();
      const before = stage.count('upload');
      stage.faults.next('upload', { until: opened });
      return { open, reached: () => until(() => expect(stage.count('upload')).toBe(before + 1)) };
    },
  };
}

test('a move shows after one call, and its picture takes the place of the old one', async () => {
  const { bot, tap, calls, frames } = await withBoard();
  await tap(boardView(1));
  await bot.adapter.idle();
  expect(calls[0]).toBe('response_url');
  const [first, second] = frames as [Message, Message];
  expect([frames.length, textOf(first)]).toEqual([2, 'Move 1\n1  A♣\n2  2♦']);
  expect([captionOf(first), imageBlockOf(first).alt_text]).toEqual([
    '*⏳ Old picture. Go by the text above.*',
    'An earlier position',
  ]);
  expect([shows(second, 1), captionOf(second)!.trim()]).toEqual([true, '']);

  const layout = (frame: Message) => [frame.blocks.map(({ type }) => type), buttonsOf(frame)];
  expect(layout(first)).toEqual(layout(second));
  expect(layout(first)[0]).toEqual(['section', 'section', 'actions', 'context', 'image']);
});

test('More costs one call, and keeps the picture', async () => {
  const { bot, tap, calls, board } = await withBoard();
  await tap(withMenu(0));
  await bot.adapter.idle();
  expect([calls, shows(board, 0)]).toEqual([['response_url'], true]);
});

describe.each([true, false])('where responses show files: %s', (responsesShowFiles) => {
  test('a slow upload holds up no move, and only the latest picture is shown', async () => {
    const { bot, tap, board, frames, slowUpload, world } = await withBoard({ responsesShowFiles });
    const slow = slowUpload();
    await tap(boardView(1));
    await slow.reached();
    await tap(boardView(2));
    await until(() => expect(shows(board, 2)).toBe(true));
    slow.open();
    await bot.adapter.idle();
    expect(frames.map((frame) => [textOf(frame).slice(0, 6), !!pictureOf(frame)])).toEqual([
      ['Move 1', false],
      ['Move 2', false],
      ['Move 2', true],
    ]);
    expect([...world.files.keys()]).toEqual([imageBlockOf(board).slack_file.id]);
  });

  test('a picture that comes after More keeps the menu, and is uploaded once', async () => {
    const { bot, tap, board, slowUpload, count } = await withBoard({ responsesShowFiles });
    const slow = slowUpload();
    await tap(boardView(1));
    await tap(withMenu(1));
    slow.open();
    await bot.adapter.idle();
    expect([buttonsOf(board)[0]!.label, shows(board, 1)]).toEqual(['Back', true]);
    await tap(boardView(1));
    await bot.adapter.idle();
    expect([count('upload'), shows(board, 1)]).toEqual([1, true]);
    expect(count('response_url')).toBe(responsesShowFiles ? 3 : 6);
  });
});

describe('a click that meets a picture on its way', () => {
  async function withPictureInFlight() {
    const stage = await withBoard();
    const picture = gate();
    stage.faults.next('chat.update', { until: picture.opened });
    await stage.tap(boardView(1));
    await until(() => expect(stage.count('chat.update')).toBe(1));
    stage.frames.length = 0;
    const headings = () => stage.frames.map((frame) => textOf(frame).slice(0, 6));
    return { ...stage, picture, headings };
  }

  test('waits for it, so that the older board never comes back', async () => {
    const { bot, tap, board, picture, headings, world, requests } = await withPictureInFlight();
    const before = requests.length;
    const tapped = tap(boardView(2));
    await until(() => expect(requests).toHaveLength(before + 1));
    await setTimeout(100);
    picture.open();
    await tapped;
    await bot.adapter.idle();
    expect(headings()).toEqual(['Move 1', 'Move 2', 'Move 2']);
    expect([shows(board, 2), world.files.size]).toEqual([true, 1]);
  });

  test('is dropped if its view is the older one', async () => {
    const { bot, board, picture, headings } = await withPictureInFlight();
    await bot.tap(board, async (chat) => {
      const replaced = chat.replace(boardView(0));
      await setImmediate();
      picture.open();
      await replaced;
    });
    await bot.adapter.idle();
    expect([headings(), shows(board, 1)]).toEqual([['Move 1'], true]);
  });
});

test.each(['another replica', 'a store that is down'])(
  'a late picture does not undo a click that met %s',
  async (other) => {
    const { bot, tap, board, ref, slowUpload, launch, host } = await withBoard();
    const slow = slowUpload();
    await tap(boardView(1));
    await slow.reached();
    if (other === 'another replica') {
      await (await launch(SOCKET)).adapter.edit(PLACE, ref, withMenu(1));
    } else {
      host.store.updateAll = () => Promise.reject(new Error('The store is down'));
      await tap(withMenu(2));
    }
    slow.open();
    await bot.adapter.idle();
    expect(buttonsOf(board)[0]!.label).toBe('Back');
  },
);

test('a typed move rewrites the board and posts nothing, or says that it could not', async () => {
  const { bot, ref, board, messages } = await withBoard();
  expect(await bot.command((chat) => chat.update!(ref, boardView(1)))).toBe(true);
  expect([messages(), shows(board, 1)]).toEqual([[board], true]);
  board.frozen = true;
  expect(await bot.command((chat) => chat.update!(ref, boardView(2)))).toBe(false);
});

test('a new board is posted with its picture, or without waiting long for it', async () => {
  const { bot, world, frames, last } = await withBoard();
  world.processingMs = 1500;
  await bot.command((chat) => chat.reply(boardView(1), 'public'));
  expect(frames.map((frame) => shows(frame, 1))).toEqual([true]);

  world.processingMs = Infinity;
  world.onShown = () => world.files.forEach((file) => (file.readyAt = 1));
  await bot.command((chat) => chat.reply(boardView(2), 'public'));
  expect([shows(last(), 2), world.files.size]).toEqual([true, 3]);
});

test('a board gets its picture at the first click after the bot is invited', async () => {
  const { bot, world, last, messages } = await withBot(SOCKET);
  const channel = world.addChannel('C2', { kind: 'private', joined: false });
  await bot.command((chat) => chat.reply(boardView(0), 'public'), { channel: 'C2' });
  channel.joined = true;
  for (const moves of [1, 2]) {
    await bot.click(last(), (chat) => chat.replace(boardView(moves)));
    expect([messages().length, world.files.size, shows(last(), moves)]).toEqual([1, 1, true]);
  }
});

test('one slow file delays later pictures a little, and those of another workspace not at all', async () => {
  const { launch, faults, world } = await setStage();
  let now = 0;
  const sleep = async (ms: number) => void (now += Math.max(0, ms));
  const { adapter } = await launch(SOCKET, { ...fastTimer(SPEED), now: () => now, sleep });
  const waitFor = async (space: string) => {
    const before = now;
    const channel = world.addChannel(world.nextId('C')).id;
    await adapter.post({ ...PLACE, space, channel }, boardView(0), 'n');
    await adapter.idle();
    return now - before;
  };
  const unprocessed = { error: 'invalid_blocks', errors: ['invalid slack file'] };
  faults.next('chat.postMessage', ...Array(4).fill(unprocessed));
  expect(await waitFor('T1')).toBeGreaterThan(3000);
  expect([await waitFor('T2'), await waitFor('T1')]).toEqual([0, 1500]);
});

test('a workspace whose files are never ready gets text at once, and later another try', async () => {
  const { launch, world, last, count, calls } = await setStage();
  const timer = fastTimer(SPEED);
  let skipped = 0;
  const bot = await launch(SOCKET, { ...timer, now: () => timer.now() + skipped });
  const deal = () =>
    bot.command((chat) => chat.reply(boardView(0), 'public'), {
      channel: world.addChannel(world.nextId('C')).id,
    });
  world.processingMs = Infinity;
  for (let tries = 0; tries < 3; tries++) await deal();
  expect([count('upload'), world.files.size]).toEqual([3, 0]);
  calls.length = 0;
  await deal();
  await bot.click(last(), (chat) => chat.replace(boardView(1)));
  expect(calls).toEqual(['chat.postMessage', 'response_url']);

  world.processingMs = 0;
  skipped = 10 * 60_000;
  await bot.click(last(), (chat) => chat.replace(boardView(2)));
  expect(shows(last(), 2)).toBe(true);
});

describe('a replay', () => {
  const drawing = { kind: 'replay', scenes: [sceneAt(0), sceneAt(1)] } as const;
  const text = [['Try again.']];
  const replay: View = { lines: [['Replay']], picture: { drawing, alt: 'A replay', text } };

  test.each([
    [12_000, 'GIF89a', 'Replay'],
    [Infinity, undefined, 'Replay\nTry again.'],
  ])('that takes %d ms to process', async (processingMs, format, words) => {
    const { bot, world, messages } = await withBot(SOCKET);
    world.processingMs = processingMs;
    await bot.command((chat) => chat.reply(replay, 'public'), { user: HOME.bob });
    const seen = messages().map((each) => [each.image?.toString('latin1', 0, 6), textOf(each)]);
    expect([seen, world.files.size]).toEqual([[[format, words]], format ? 1 : 0]);
  });
});
