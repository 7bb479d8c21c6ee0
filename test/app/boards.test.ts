import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/app/time.ts';
import { dump } from '../support/bot.ts';
import { dealIn, pressAll, secretDeal, winningLabels } from '../support/lines.ts';
import { buttonOn, labels, moveLabels } from '../support/player.ts';
import { damage, refs } from '../support/records.ts';
import { setUp } from './setup.ts';

const KINDS = ['new', 'daily', 'table'] as const;

describe.each(KINDS)('a game begun by /yukon %s', (command) => {
  test('plays a move once for two taps, and does not say that nothing was played', async () => {
    const { ann } = await setUp();
    const start = (await ann.run(command)).main;
    const [move] = moveLabels(start);
    const moved = (await ann.press(move, start)).main;
    expect((await ann.press(move, start)).messages).toEqual([]);
    await ann.press('Undo', moved);
    expect((await ann.press('Undo', moved)).messages).toEqual([]);
    expect((await ann.press(move, start)).text).toContain('nothing was played');
  });

  test('is not written by showing it', async () => {
    const { ann, store, clock } = await setUp();
    await ann.run(command);
    const games = async () =>
      JSON.stringify(await dump(store)).match(/"game":\{.*?"touchedAt":\d+/g);
    const before = await games();
    clock.now += HOUR;
    await ann.run('board');
    await ann.type('');
    expect(before).toHaveLength(1);
    expect(await games()).toEqual(before);
  });

  test('keeps the fields of a later release', async () => {
    const { ann, store, pass } = await setUp();
    await pass(0);
    await ann.run(command);
    const [first, ...rest] = await winningLabels(
      command === 'daily' ? await secretDeal(store) : dealIn(ann.current.text),
    );
    await ann.press(first);
    const marked: string[] = [];
    // A message is replaced whole, and a list by rules has no room for other keys.
    const mark = (value: any, path: string): void => {
      if (typeof value !== 'object' || !value || /\.(message|plan|focus)$/.test(path)) return;
      for (const [key, inner] of Object.entries(value)) mark(inner, `${path}.${key}`);
      if (Array.isArray(value) || path.endsWith('.tallies')) return;
      marked.push((value.later = path));
    };
    for (const [key, save] of Object.entries(await dump(store))) {
      if (key.startsWith('visit')) continue;
      mark(save, key);
      await store.update(key, () => ({ save, result: undefined }));
    }
    await ann.set('Use four-colour deck');
    expect((await pressAll(ann, rest)).text).toContain('You won');
    await ann.run('new');
    await pass(DAY);
    const after = JSON.stringify(await dump(store));
    expect(marked.filter((path) => !after.includes(`"${path}"`))).toEqual([]);
    expect(marked.length).toBeGreaterThan(5);
  });
});

test("a typed move is answered though the channel's table cannot be read", async () => {
  const { ann, store } = await setUp({ expectsProblems: true });
  await ann.run('new', { deal: '1' });
  await damage(store, refs.table(), { v: 99 });
  expect((await ann.type('A♠ → 2♥')).text).toContain('1 move');
});

test('a move button says where its card is, its colour, and whether it turns a card', async () => {
  const { ann, chat } = await setUp();
  await ann.run('new', { deal: '1' });
  const { controls, picture } = chat.room()[0].view;
  expect(controls![0][0]).toMatchObject({
    label: '2️⃣ A♠ → 2♥ ⭐',
    colour: 'black',
    spoken: 'Ace of spades onto Two of hearts, from column 2, turns a card',
  });
  expect(picture!.drawing).toMatchObject({ scene: { movable: { length: 4 } } });
  expect((await ann.type(controls![0][0].label)).text).toContain('turned J♦');
});

describe('private boards', () => {
  test('take the current board out of sight at once', async () => {
    const { ann, bob } = await setUp();
    const board = (await ann.run('new', { deal: '1' })).main;
    await ann.set('Make boards private');
    expect((await bob.messages()).flatMap(labels)).toEqual([]);
    expect((await ann.press('A♠ → 2♥', board)).main.private).toBe(true);
    expect((await bob.messages()).flatMap(labels)).toEqual([]);
  });

  test.each([
    ['Replay', 'player'],
    ['Replay', 'admin'],
    ['Challenge', 'player'],
    ['Challenge', 'admin'],
  ])('post a %s only when asked to, if the %s chose them', async (label, who) => {
    const { ann, bob } = await setUp();
    if (who === 'player') await ann.set('Make boards private');
    else await ann.run('admin settings', { boards: 'private' });
    await ann.run('new', { deal: '21' });
    await ann.run('move', { moves: (await winningLabels('21')).join(', ') });
    expect((await ann.press(label)).private).toBe(true);
    expect((await bob.watch(() => ann.press('Post to channel'))).text).toContain('Ann won');
  });
});

test.each(['Replay', 'Challenge'])('a double tap on %s posts once', async (label) => {
  const { ann, bob, clock } = await setUp();
  await ann.run('new', { deal: '21' });
  const won = (await ann.run('move', { moves: (await winningLabels('21')).join(', ') })).main;
  const twice = () => Promise.all([ann.press(label, won), ann.press(label, won)]);
  expect((await bob.watch(twice)).messages).toHaveLength(1);
  clock.now += MINUTE;
  expect((await bob.watch(twice)).messages).toHaveLength(1);
});

test('a win shows one count of moves, whatever is played after Finish appears', async () => {
  const { ann, chat, startFrom } = await setUp();
  await ann.set('Turn automatic moves off');
  await startFrom('qs KS / KH / - / - / - / - / -');
  await ann.press('K♠ → empty');
  expect((await ann.press('Q♠ → K♥')).text).toContain('· 1 move');
  const won = (await ann.press('Finish')).main;
  expect(won.text).toContain('You won in 1 move');
  expect(chat.room().at(-1)!.view.picture!.drawing).toMatchObject({ scene: { detail: '1 move' } });
  const replay = (await ann.press('Replay', won)).main;
  expect(`${replay.text} ${replay.picture!.alt}`.match(/\d+ moves?/g)).toEqual([
    '1 move',
    '1 move',
  ]);
});

describe('a daily board', () => {
  test('is for its owner alone, and its channel for those who play there', async () => {
    const { ann, bob, chat } = await setUp();
    const board = (await ann.run('daily')).main;
    await bob.run('daily');
    expect((await bob.click(board.buttons[0].id)).text).toContain("isn't your board");
    const outsider = chat.join('Cat', { channel: 'random' });
    await outsider.run('help');
    for (const id of ['today:general', 'standings:general', 'period:general:all'])
      expect((await outsider.click(id)).text).toContain('in that channel first');
  });

  test('gives its place for a second tap on the last button, as the standings are by then', async () => {
    const { ann, bob } = await setUp();
    await ann.run('daily');
    await ann.press('More');
    const question = (await ann.press('Give up')).main;
    expect((await ann.press('Yes, give up', question)).text).toContain('1st of 1');
    await bob.run('daily');
    expect((await ann.press('Yes, give up', question)).text).toContain('of 2');
  });

  test("leads to yesterday's game, but to neither itself nor a later one", async () => {
    const { ann, clock } = await setUp();
    const days = async () =>
      (await ann.press('More')).main.buttons.filter(({ id }) => id.startsWith('attempt'));
    await ann.run('daily');
    clock.now += DAY;
    await ann.run('daily');
    const offered = await days();
    expect(offered).toHaveLength(1);
    expect((await ann.click(offered[0].id)).text).toContain('closed');
    expect(await days()).toEqual([]);
  });

  test('says so once two later games have pushed its own out', async () => {
    const { ann, clock } = await setUp();
    const { main } = await ann.run('daily');
    for (let day = 0; day < 2; day++) {
      clock.now += DAY;
      await ann.run('daily');
    }
    expect((await ann.press('Hint', main)).text).toContain('no game of yours for that day');
  });

  test('says what the standings say after a restart and giving up', async () => {
    const { ann, store } = await setUp();
    await ann.run('daily');
    for (const move of (await winningLabels(await secretDeal(store))).slice(0, -1))
      await ann.press(move);
    await ann.press('More');
    await ann.press('Restart');
    const [home] = /\d+ cards home/.exec((await ann.giveUp()).text)!;
    expect((await ann.run('leaderboard')).text).toContain(home);
  });

  test('from before a forget is answered, stores nothing, and never outranks the new one', async () => {
    const { ann, chat, store } = await setUp();
    await ann.run('daily');
    const old = (await ann.press(moveLabels(ann.current)[0])).main;
    const message = chat.room().at(-1)!;
    const { sequence } = message.view;
    await ann.run('forget');
    await ann.press('Delete everything');
    expect((await ann.click(buttonOn(old, 'Undo'), old)).text).toContain('no game of yours');
    expect(JSON.stringify(await dump(store))).not.toContain('Ann');
    await ann.run('daily');
    expect((await ann.click(buttonOn(old, 'Undo'), old)).text).toContain('out of date');
    expect(message.view.sequence).toBeGreaterThan(sequence!);
  });
});
