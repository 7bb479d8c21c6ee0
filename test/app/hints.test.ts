import { describe, expect, test } from 'vitest';
import { wordsFor } from '../../src/app/words/index.ts';
import type { Solver } from '../../src/solver/contract.ts';
import { createLocalSolver } from '../../src/solver/local.ts';
import { createBot, dump } from '../support/bot.ts';
import { trap } from '../support/fixtures.ts';
import { winningLabels } from '../support/lines.ts';
import { buttonOn, labels, moveLabels, plainLabel } from '../support/player.ts';
import { refs } from '../support/records.ts';
import { undecided } from '../support/solvers.ts';
import { setUp } from './setup.ts';

const PLAYER = refs.player().key;
const coach = createLocalSolver();

test.each([true, false])(
  'hints reach the win and repeat no position, across restarts (automatic: %s)',
  async (automatic) => {
    const { ann, chat, store, clock } = await setUp();
    if (!automatic) await ann.set('Turn automatic moves off');
    await ann.run('new', { deal: '21' });
    await ann.run('move', { moves: trap('21').line.join(' ') });
    await ann.followHint();
    const seen = new Set<string>();
    while (!ann.current.text.includes('You won')) {
      // A process that cannot solve anything shows that the stored plan is what leads the way.
      chat.connect((await createBot({ store, clock, solver: undecided })).app);
      const { alt } = (await ann.followHint()).main.picture!;
      expect(seen).not.toContain(alt);
      seen.add(alt);
    }
    expect(ann.current.text).toContain('assisted)');
    expect((await ann.run('stats')).text).toContain('Won: 1 · Unassisted wins: 0');
  },
);

describe.each(['new', 'daily', 'table'] as const)('in a game begun by /yukon %s', (command) => {
  test("hints are the coach's own line: they never peek, and make par", async () => {
    const { ann, clock } = await setUp();
    const par = /par (\d+)/.exec((await ann.run(command)).text)![1];
    while (!ann.current.text.includes('You won')) {
      clock.now += 1000;
      if (/Go on\?/.test((await ann.press('Hint')).text)) await ann.press('Show hint');
      const { text, buttons } = ann.current;
      const [green] = buttons.filter((button) => button.green);
      expect(text).toContain(`Hint: ${plainLabel(green.label)} `);
      expect(text).not.toContain('peeked');
      await ann.click(green.id);
    }
    expect(ann.current.text).toContain(`in ${par} moves (par ${par}, assisted)`);
  });
});

test.each([
  [
    { flaw: { code: 'fills-column' } },
    /It beats the next best move: .* fills a column that another King needs\.$/,
  ],
  [{}, /Your chance is 68% with it, against 61% with \S+ → \S+\.$/],
] as const)('a hint weighs the next best move, or says that it peeked', async (more, sentence) => {
  let peeked = false;
  const hint: Solver['hint'] = async (request) => {
    const real = await coach.hint(request);
    if (real.verdict !== 'won') return real;
    const merit = { code: 'turns-card', column: 2 } as const;
    const reason = { merit, chance: 0.68, over: { move: real.move, chance: 0.61 }, ...more };
    return { ...real, peeked, reason };
  };
  const { ann } = await setUp({ solver: { ...coach, hint } });
  await ann.run('new');
  const { text } = await ann.press('Hint');
  expect(text).toContain('turns a card in column 3.');
  expect(text).toMatch(sentence);
  peeked = true;
  expect((await ann.press('Hint')).text).toMatch(
    /column 3\. I peeked at the face-down cards[^:]*$/,
  );
});

test.each(['new', 'table'] as const)(
  'taps on Hint at once all get it, after /yukon %s',
  async (command) => {
    const { ann, bob, chat } = await setUp();
    const board = (await ann.run(command, { deal: '617' })).main;
    const click = { kind: 'click', control: `${buttonOn(board, 'Hint')}!` } as const;
    await Promise.all(
      [ann, command === 'table' ? bob : ann, ann].map((who) => who.send(click, board.id)),
    );
    expect((await ann.reread(board)).text).toMatch(/assisted[^]*Hint: /);
    expect(chat.room()).toHaveLength(1);
  },
);

test('a typed hint beside a table says whose game it is for', async () => {
  const { ann, bob } = await setUp();
  await bob.run('table');
  await ann.run('new', { deal: '617' });
  expect((await ann.type('hint')).text).toMatch(/Hint: [^]*your own game/);
});

test("a hint says so when the solver can't tell, costs nothing, and rewinds to what is known", async () => {
  const { ann, chat, store, clock } = await setUp();
  await ann.run('new');
  const hinted = (await dump(store))[PLAYER].casual.game.plan.clicks.split(' ')[0];
  const other = ann.current.buttons.find(({ id }) => !decodeURIComponent(id).endsWith(hinted))!;
  await ann.click(other.id);
  chat.connect((await createBot({ store, clock, solver: undecided })).app);
  const { text } = await ann.press('Hint');
  expect(text).toContain("I couldn't tell in time");
  expect(text).not.toContain('assisted');
  expect((await ann.press('Rewind')).text).toContain('The game can be won from here.');
  expect(labels(ann.current)).not.toContain('Rewind');
});

test('a damaged plan is replaced', async () => {
  const { ann, store } = await setUp();
  await ann.run('new');
  await store.update(PLAYER, (player: any) => {
    player.casual.game.plan = { from: 'nonsense', clicks: '' };
    return { save: player, result: undefined };
  });
  expect((await ann.followHint()).text).toContain('1 move · assisted');
});

test('without a verdict, a new deal is not called winnable', async () => {
  const { ann } = await setUp({ solver: undecided });
  const { text } = await ann.run('new');
  expect(text).toContain('may not be winnable');
  expect(text).not.toContain('· winnable');
  expect((await ann.run('daily')).text).toContain('try again');
  expect((await ann.run('table')).text).toContain('try again');
});

test('the solver is told who is asking, so that players take turns', async () => {
  const askers = new Map<string, unknown>();
  const spies = Object.entries(coach).map(([name, method]) => [
    name,
    (...values: unknown[]) => (
      askers.set(
        name,
        values.find((value) => value === PLAYER),
      ),
      (method as any)(...values)
    ),
  ]);
  const { ann } = await setUp({ solver: Object.fromEntries(spies) });
  await ann.press(moveLabels((await ann.run('new')).main)[0]);
  await ann.run('new', { deal: '21' });
  await ann.press((await winningLabels('21'))[0]);
  await ann.giveUp();
  await ann.press('Review');
  await ann.press('Back');
  await ann.press('Restart');
  await ann.run('move', { moves: `${trap('21').line.join(' ')}, 2s home` });
  await ann.press('Hint');
  await ann.press('Rewind');
  const names = ['findDeal', 'rateDeal', 'accuracy', 'review', 'hint', 'diagnose'];
  expect(Object.fromEntries(askers)).toEqual(Object.fromEntries(names.map((n) => [n, PLAYER])));
});

test("a hint on an earlier game's board says that it went back to that game", async () => {
  const { ann } = await setUp();
  const earlier = (await ann.run('new', { deal: '617' })).main;
  await ann.run('new', { deal: '1' });
  const { text } = await ann.press('Hint', earlier);
  expect(text).toContain(wordsFor().board.cameBack);
  expect(text).toMatch(/617[^]*Hint: /);
});

test('a hint that comes after its player has been forgotten stores nothing', async () => {
  const { ann, solver, store } = await setUp();
  const { main } = await ann.run('new', { deal: '617' });
  const { hint } = solver;
  solver.hint = async (request) => {
    await ann.run('forget');
    await ann.press('Delete everything');
    return hint(request);
  };
  expect((await ann.press('Hint', main)).text).toContain('no game here yet');
  expect(JSON.stringify(await dump(store))).not.toContain('Ann');
});
