import { describe, expect, test } from 'vitest';
import { OFFERS_A_MINUTE } from '../../src/app/live/index.ts';
import { wordsFor } from '../../src/app/words/index.ts';
import { shown } from '../support/memory-chat.ts';
import { moveLabels, type Player } from '../support/player.ts';
import { Page } from './page.ts';
import { linkIn, plain, setUpWeb } from './setup.ts';

const STARTS = {
  casual: (player: Player) => player.run('new', { deal: '617' }),
  daily: (player: Player) => player.run('daily'),
  table: (player: Player) => player.run('table'),
};

async function askForHint(page: Page) {
  const answer = await page.press('Hint');
  return answer.question ? page.act({ offer: answer.offers![0]!.id }) : answer;
}

async function winByHints(page: Page): Promise<void> {
  while (page.state.ending?.kind !== 'won') await page.move((await askForHint(page)).hint!);
}

describe.each(Object.entries(STARTS))('a %s game', (kind, start) => {
  test('opens from its button, and is the same game as in the chat', async () => {
    const { ann, url } = await setUpWeb();
    const board = (await start(ann)).main;
    const answer = await ann.press('Open board');
    expect(answer.private).toBe(true);
    const page = await Page.open(url + linkIn(answer));
    expect(page.state.moves.filter(({ spare }) => !spare)).toHaveLength(moveLabels(board).length);

    await ann.press(moveLabels(board)[0]!, board);
    await expect.poll(() => page.state.facts).toContain('1 move');
    await page.press('Undo');
    await page.press('Redo');
    await page.move();
    expect((await ann.run('board')).text).toContain(kind === 'daily' ? '3 moves' : '2 moves');
  });

  test('plays a repeated move once, and an outdated one not at all', async () => {
    const { ann, open } = await setUpWeb();
    await start(ann);
    const page = await open(ann);
    const { seen, moves } = page.state;
    const { state } = await page.move(moves[0], seen);
    expect(await page.move(moves[0], seen)).toMatchObject({ state });
    expect(page.received.at(-1)).not.toHaveProperty('refused');
    const late = await page.act({ offer: 'undo' }, seen);
    expect(late).toMatchObject({ refused: true, state });
    expect(plain(late.notice)).toContain('moved on');
  });

  test('can be won, and then offers a way on', async () => {
    const { ann, open } = await setUpWeb();
    await start(ann);
    const page = await open(ann);
    await winByHints(page);
    const { ending, moves } = page.state;
    expect(plain(...ending!.lines)).toMatch(/You won.* in \d+ moves/);
    expect(moves).toEqual([]);
    const { review } = await page.press('Review');
    expect(review!.chances.length).toBeGreaterThan(15);
    expect(review!.chances.at(-1)).toBe(1);
    await page.press({ casual: 'New deal', daily: 'Casual game', table: 'New table' }[kind]!);
    expect(page.state.ending).toBeUndefined();
    expect(page.state.facts).toContain('0 moves');
  });
});

test('an illegal drop is told which rule forbids it, in signs and in words', async () => {
  const { ann, open } = await setUpWeb();
  await ann.run('new', { deal: '617' });
  const page = await open(ann);
  const { seen } = page.state;
  const answer = await page.move('6C>2');
  expect(answer).toMatchObject({ refused: true, state: { seen } });
  expect(plain(answer.notice)).toMatch(/6♣.*J♥/);
  expect(plain(answer.spokenNotice)).toMatch(/Six of clubs.*Jack of hearts/);
});

test('a hint is spoken in words, and a move with what it turned', async () => {
  const { ann, open } = await setUpWeb();
  await ann.run('new', { deal: '617' });
  const page = await open(ann);
  const hint = await page.press('Hint');
  expect(plain(hint.notice)).toContain('→');
  expect(plain(hint.spokenNotice)).toMatch(/^Hint: \w+ of \w+ [^→♣♦♥♠]*$/);
  while (!page.state.spokenTurn.includes('Turned')) await page.move((await askForHint(page)).hint!);
  expect(page.state.spokenTurn).toMatch(/^\w+ of \w+ .*\. Turned up: \w+ of \w+/);
});

test('a daily won in the browser is ranked, and can be shared once', async () => {
  const { ann, bob, open, chat } = await setUpWeb();
  await ann.run('daily');
  const page = await open(ann);
  const asked = await page.press('Hint');
  expect(asked.question).toBeDefined();
  expect(asked.hint).toBeUndefined();
  await winByHints(page);
  expect((await bob.run('leaderboard')).text).toContain('Ann');

  expect(plain((await page.press('Share')).notice)).toBe('Posted in the channel.');
  expect((await page.press('Share')).refused).toBe(true);
  expect(chat.posts()).toHaveLength(1);
  expect((await bob.messages()).at(-1)!.text).toContain('Ann');
});

test("an ended daily's place is counted afresh whenever its page is opened", async () => {
  const { ann, bob, open } = await setUpWeb();
  await ann.run('daily');
  await ann.giveUp();
  await bob.run('daily');
  expect(JSON.stringify((await open(ann)).state)).toContain('of 2');
});

test('a casual game can be given up, reviewed, shared and restarted', async () => {
  const { ann, open, chat } = await setUpWeb();
  await ann.run('new', { deal: '617' });
  const page = await open(ann);
  const dealt = page.state.board;
  await page.move();
  await page.press('Give up');
  expect(page.state.ending?.kind).toBe('over');
  expect((await page.press('Review')).review?.headline).toBe('Review');

  chat.refusals.set('general', { refused: 'forbidden', remedy: 'add-to-channel' });
  expect(plain((await page.press('Challenge')).notice)).toContain("can't post");
  chat.refusals.clear();
  await page.press('Challenge');
  expect(JSON.stringify(chat.posts())).toContain('Can you do better?');
  expect((await page.press('Restart')).state?.board).toEqual(dealt);
});

test("a review's turning point is spoken, and can be played on from", async () => {
  const { ann, open } = await setUpWeb();
  await ann.run('new', { deal: '617' });
  const page = await open(ann);
  await page.move();
  await page.press('Give up');
  const answer = await page.press('Review');
  const { board, spokenText } = answer.review!.steps[answer.review!.opensAt]!;
  expect(plain(spokenText)).toMatch(/^[^→♣♦♥♠]* of (clubs|diamonds|hearts|spades)[^→♣♦♥♠]*$/);
  await page.press('Play on from here', answer);
  expect(page.state.board).toEqual(board);
  expect(page.state.ending).toBeUndefined();
});

test('a new deal that is sent twice deals once, and too many are refused', async () => {
  const { ann, open, clock } = await setUpWeb();
  await ann.run('new', { difficulty: 'any' });
  const page = await open(ann);
  const { seen, menu } = page.state;
  const { state } = await page.press('New deal');
  const again = await page.act({ offer: menu.find(({ label }) => label === 'New deal')!.id }, seen);
  expect(again.state?.seen).toEqual(state?.seen);
  for (let deals = 1; deals < OFFERS_A_MINUTE; deals++) await page.press('New deal');
  expect(plain((await page.press('New deal')).notice)).toContain('too fast');
  clock.now += 60_000;
  expect((await page.press('New deal')).refused).toBeUndefined();
});

test('a new deal asks before it pushes an unfinished game out', async () => {
  const { ann, open } = await setUpWeb();
  await ann.run('new', { difficulty: 'any' });
  const page = await open(ann);
  let answer;
  for (let deals = 0; !answer?.question && deals < OFFERS_A_MINUTE - 1; deals++) {
    await page.move();
    answer = await page.press('New deal');
  }
  const { seen } = page.state;
  expect(answer?.question).toContain('unfinished');
  expect((await page.press('Deal anyway', answer)).state?.seen.game).not.toBe(seen.game);
});

describe("the chat's board", () => {
  test('catches up when the player pauses', async () => {
    const { ann, open } = await setUpWeb({ limits: { pauseMs: 20 } });
    const board = (await STARTS.casual(ann)).main;
    await (await open(ann)).move();
    await expect.poll(async () => (await ann.reread(board)).text).toContain('1 move');
  });

  test('is not shown play that has become private since it was posted', async () => {
    const { ann, bob, open, stop } = await setUpWeb();
    const board = (await STARTS.casual(ann)).main;
    await ann.click('space-set:boards:private', (await ann.run('admin settings')).main);
    await ann.run('games');
    await (await open(ann)).move();
    await stop();
    expect(await bob.reread(board)).toEqual(board);
  });

  test.each(['leaves', 'wins', 'sees the bot stop'])('waits until the player %s', async (event) => {
    const { ann, open, chat, stop } = await setUpWeb({ limits: { pauseMs: 3_600_000 } });
    const board = (await STARTS.casual(ann)).main;
    const page = await open(ann);
    await page.move((await askForHint(page)).hint!);
    expect(chat.room()[0]!.edits).toBe(0);
    if (event === 'wins') await winByHints(page);
    else await (event === 'leaves' ? page.close() : stop());
    const expected = event === 'wins' ? 'You won' : '1 move';
    await expect.poll(async () => (await ann.reread(board)).text).toContain(expected);
    expect(chat.room()[0]!.edits).toBe(1);
  });
});

test("New table in the browser keeps the server's language", async () => {
  const { chat, open } = await setUpWeb();
  const eva = chat.join('Eva', { locale: 'de' });
  const { buttons, table } = wordsFor('de');
  await eva.run('help');
  await eva.click('set:language:en');
  await eva.run('table');
  await eva.press(buttons.endTable);
  await eva.press('Yes, end it');
  await (await open(eva)).press('New table');
  expect(shown(chat.posts().at(-1)!).text).toContain(table.title);
});

test('a page that leaves the daily for a casual game has a way back', async () => {
  const { ann, open } = await setUpWeb();
  await ann.run('daily');
  const page = await open(ann);
  await page.move();
  const left = page.state.seen;
  const backs = () => page.state.menu.filter(({ label }) => label.startsWith('Back to'));
  await page.press('Casual game');
  expect(page.state.seen.game).not.toBe(left.game);
  await page.press(backs()[0].label);
  expect([page.state.seen, backs()]).toEqual([left, []]);
});
