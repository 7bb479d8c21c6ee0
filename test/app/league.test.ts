import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/app/time.ts';
import { dump } from '../support/bot.ts';
import { shown } from '../support/memory-chat.ts';
import { labels } from '../support/player.ts';
import { refs } from '../support/records.ts';
import { countCalls } from '../support/store-calls.ts';
import { nearlyWin, setUpLeague } from './league-world.ts';

describe('the day', () => {
  test('climbs from easy to hard, until an admin fixes the difficulty', async () => {
    const { ann, days, post } = await setUpLeague();
    const seen = [];
    for (let day = 0; day < 7; day++) {
      seen.push(/· (easy|medium|hard) ·/.exec(post().text)![1]);
      await days(1);
    }
    expect(seen).toEqual(['easy', 'easy', 'medium', 'medium', 'medium', 'hard', 'hard']);
    expect((await ann.type('admin daily hard')).text).toContain('apply from the next one');
    await days(1);
    expect(post().text).toContain('Tue 12 Jan · hard');
  });

  test("follows the admin's rules, and counts in the stats of those rules", async () => {
    const { ann, win, post, days } = await setUpLeague('10:00 alaska rules');
    expect(post().text).toMatch(/· Alaska ·.*\n.*higher or lower/);
    await win('Ann');
    expect((await ann.run('stats', { rules: 'alaska' })).text).toMatch(/Won: 1 .* streak: 1/);
    expect((await ann.run('stats')).text).not.toContain('Played: 1');
    await days(1);
    const more = (await ann.press('More', post())).main;
    expect((await ann.press('Mon 4 Jan: Practise', more)).text).toContain('Alaska deal');
    expect((await ann.press('Mon 4 Jan: Solution', more)).text).toContain('Solution in');
  });

  test('with hints off gives none until it closes', async () => {
    const { ann, post, days } = await setUpLeague('10:00 no hints');
    expect(post().text).toContain('no hints');
    const board = (await ann.run('daily')).main;
    expect(labels(board)).not.toContain('Hint');
    expect((await ann.type('hint')).text).toContain('Hints are off');
    const undo = board.buttons.find(({ label }) => label === 'Undo')!.id;
    for (const verb of ['hint!', 'rewind!'])
      expect((await ann.click(undo.replace('undo', verb), board)).text).toContain('Hints are off');
    await days(1);
    expect((await ann.type('hint')).main.buttons.some(({ green }) => green)).toBe(true);
  });

  test('pings its role once, and not again for a replacement', async () => {
    const { ann, chat, days, pass } = await setUpLeague('10:00 <@&crew>');
    const pings = () => chat.posts().at(-1)!.view.lines.flat();
    await days(1);
    expect(pings()).toContainEqual({ role: 'crew' });
    chat.delete(chat.posts().at(-1)!);
    await pass(4 * HOUR);
    expect([chat.posts().length, pings().includes(' · ')]).toEqual([2, false]);
    expect((await ann.type('admin daily no role')).text).not.toContain('pings');
  });

  test('gives equal results one place, however long they took', async () => {
    const { win, lose, player, clock, board } = await setUpLeague();
    await player('Slow').run('daily');
    await win('Quick', { overPar: 2 });
    clock.now += HOUR;
    expect((await win('Slow', { overPar: 2 })).text).toContain('Joint 1st of 2 so far · 18 points');
    const { text } = await win('Third', { overPar: 5 });
    expect(text).toContain('3rd of 3 so far · 15 points · streak: 1 day');
    expect(text).toMatch(/The coach needed 5 moves fewer. Winners here average \d+ moves/);
    expect((await win('Best', { overPar: -20 })).text).toMatch(/30 points.*\nYou beat the coach/);
    expect((await lose('Last')).text).toContain('5th of 5 so far · 2 points');
    for (const period of ['today', 'week', 'month', 'all'])
      expect((await board(period)).match(/#\d/g)).toEqual(['#1', '#2', '#2', '#4', '#5']);
  });

  test('names ten of twelve equal players, and counts the others', async () => {
    const { win, board, days, post, player } = await setUpLeague();
    for (let index = 10; index < 22; index++) await win(`P${index}`);
    expect(await board('week')).toMatch(/#1 P19 .*\n…and 2 more at #1/);
    expect(await board('week', 'P21')).toMatch(/#1 P21 \(you\).*\n…and 1 more at #1/);
    await days(7);
    expect(post().text).toContain('P10, P11, P12 and 9 others, with 20 points');
    expect((await player('P21').run('stats')).text).toContain('Weeks won: 1');
  });

  test('is recapped with assisted wins and milestones, and without its number', async () => {
    const { win, lose, days, post, chat } = await setUpLeague();
    for (let day = 0; day < 7; day++) {
      await win('Ann', { assisted: true });
      await (day < 6 ? lose('Bob') : win('Bob'));
      await days(1);
    }
    expect(post().text).toMatch(/2 played, 2 won: Bob \(\d+ moves\), Ann \(\d+ moves, 💡 assisted/);
    expect(post().text).toContain(
      '🔥 Ann is on a 7-day streak. 🎉 Bob got a first unassisted win.',
    );
    for (const each of chat.posts()) expect(shown(each).text).not.toMatch(/deal \d/);
  });

  test('shows its solution in private, and the same one for good', async () => {
    const { ann, days, post, chat, solver } = await setUpLeague();
    await days(1);
    const { text: heading } = post();
    const recap = (await ann.press('More', post())).main;
    const drawing = () => chat.room().at(-1)!.view.picture!.drawing;
    await days(3);
    solver.rateDeal = solver.solve = () => Promise.reject(new Error('The line is kept'));
    const { text, private: isPrivate } = await ann.press('Mon 4 Jan: Solution', recap);
    const par = /par (\d+)/.exec(heading)![1];
    expect([text, isPrivate]).toEqual([`Solution in ${par} moves.`, true]);
    const first = drawing();
    await ann.press('Mon 4 Jan: Solution', recap);
    expect(drawing()).toEqual(first);
  });

  test('shares a win after the close as the unfinished game that it was', async () => {
    const { ann, store, days, post } = await setUpLeague();
    await ann.run('daily');
    await days(1);
    await nearlyWin(store, refs.daily().key);
    const won = await ann.type('move ks empty');
    expect(won.text).not.toMatch(/streak|so far/);
    expect(labels(won.main)).not.toContain('Share');
    expect((await ann.click('share:general:2027-01-04')).text).toMatch(/^Ann got \d+ cards? home/);
    expect(post().text).toContain('1 played, nobody won');
  });

  test('stays ranked, and secret, when its close is put back under a game', async () => {
    const { ann, bob, pass, board } = await setUpLeague();
    const { main } = await bob.run('daily');
    await ann.type('admin daily 15:00');
    await pass(DAY + HOUR);
    expect((await bob.press('More', main)).text).not.toContain('closed');
    await bob.press('Give up');
    await bob.press('Yes, give up');
    expect(await board('today')).toMatch(/Mon 4 Jan.*\n#1 Bob · \d+ cards? home · 2 points\n/);
  });
});

describe('a streak', () => {
  test('runs over the weekend of a channel that plays on weekdays', async () => {
    const { ann, win, days, chat, post, board } = await setUpLeague('10:00 weekdays');
    await days(4);
    await win('Ann');
    await days(3);
    expect(chat.posts()).toHaveLength(6);
    expect(post().text).toContain('Fri 8 Jan: 1 played');
    expect(await board('yesterday')).toContain('Previous deal · Fri 8 Jan');
    expect((await win('Ann')).text).toContain('streak: 2 days');
    expect((await ann.run('stats')).text).not.toMatch(/Sat|Sun/);
  });

  test.each([
    ['wwwwww-w', 1],
    ['wwwwwww-w', 8],
    ['wwwwwwwlw', 8],
    ['wwwwwww--w', 1],
    ['wwwwwww-wwwwww-w', 1],
    ['wwwwwww-wwwwwww-w', 15],
  ])('of %s is %d long, with a post or without', async (story, length) => {
    for (const schedule of ['10:00', '']) {
      const { ann, win, lose, days } = await setUpLeague(schedule);
      for (const day of story) {
        await days(1);
        if (day !== '-') await (day === 'w' ? win : lose)('Ann');
      }
      expect((await ann.run('stats')).text).toContain(`Current streak: ${length} `);
    }
  });
});

describe('the season', () => {
  test('drops the worst days of a week, crowns its champion once, and keeps the title', async () => {
    const { ann, player, win, lose, days, post, board } = await setUpLeague();
    for (let day = 0; day < 7; day++) {
      await (day === 2 ? lose('Ann') : win('Ann'));
      await win('Bob', { overPar: 1 });
      expect((await ann.run('stats')).text).not.toContain('Weeks won');
      if (day === 3) expect(post().text).toContain('This week: Bob leads with 57 points.');
      await days(1);
    }
    expect(post().text).toContain('👑 Champion of the week of Mon 4 Jan: Ann, with 100 points!');
    expect(await board('last-week')).toMatch(/#1 Ann \(you\) · 100 points.*\n#2 Bob · 95 points/);
    expect(await board('week')).toContain('0 players');
    expect(await board('month')).toMatch(/#1 Bob · 133 points.*\n#2 Ann \(you\) · 122 points/);
    await days(1);
    expect(post().text).not.toContain('Champion');
    await days(20);
    expect(post().text).toContain('🏆 Champion of January 2027: Bob, with 133 points!');
    expect(await board('all')).toContain('#1 Bob · 133 points · 7 wins in 7 days');
    expect((await ann.run('stats')).text).toMatch(/Weeks won: 1(?!.*Seasons)/);
    expect((await player('Bob').run('stats')).text).toContain('Seasons won: 1');
  });

  test('keeps all-time points when their results have grown too old to list', async () => {
    const { win, days, board, ann } = await setUpLeague();
    for (let day = 0; day < 40; day++) await win('Ann').then(() => days(1));
    const total = '#1 Ann (you) · 800 points · 40 wins in 40 days';
    expect(await board('all')).toContain(total);
    await ann.type('admin exclude @Bob');
    expect(await board('all')).toContain(total);
  });

  test('is drawn with names that are never stored, and can be posted once', async () => {
    const { ann, chat, store, win } = await setUpLeague();
    Object.assign(chat, { namesOf: async () => new Map([['Ann', 'Ann Åberg']]) });
    await win('Ann');
    await win('Bob', { assisted: true });
    const { main } = await ann.run('leaderboard');
    expect(chat.room().at(-1)!.view.picture!.drawing).toMatchObject({
      card: {
        rows: [
          { place: 1, name: 'Ann Åberg', own: true, detail: '20 points' },
          { place: 2, name: 'Player 2', assisted: true },
        ],
      },
    });
    const posted = await ann.press('Post to channel', main);
    expect([posted.private, posted.main.picture!.alt]).toEqual([false, main.picture!.alt]);
    expect(posted.text).not.toContain('(you)');
    expect((await ann.press('Post to channel', main)).private).toBe(true);
    expect(JSON.stringify(await dump(store))).not.toContain('Åberg');
  });

  test('reads no past entrant for a leaderboard, a finish or an edit', async () => {
    const costs = [];
    for (const past of [3, 30]) {
      const { store, win, days, board, pass } = await setUpLeague();
      for (let index = 0; index < past; index++) await win(`P${index}`);
      await days(1);
      const scan = store.scan.bind(store);
      let scanned = 0;
      store.scan = async function* (...values) {
        for await (const entry of scan(...values)) yield (scanned++, entry);
      };
      const calls = await countCalls(store)(async () => {
        await win('Ann');
        for (const period of ['today', 'yesterday', 'week', 'month', 'all']) await board(period);
        await pass(MINUTE);
      });
      costs.push({ calls, scanned });
    }
    expect(costs[1]).toEqual(costs[0]);
  });

  test('deals once for a crowd that arrives together', async () => {
    const { solver, player, board } = await setUpLeague('');
    const { findDeal } = solver;
    let searches = 0;
    solver.findDeal = (order) => (searches++, findDeal(order));
    const crowd = Array.from({ length: 30 }, (_, index) => player(`P${index}`));
    await Promise.all(crowd.map((each) => each.send({ kind: 'text', text: 'daily' })));
    expect([searches, await board('today')]).toEqual([1, expect.stringContaining('30 players')]);
  });
});

describe('an admin', () => {
  test('strikes a result from every ranking, and undoes it', async () => {
    const { ann, player, win, days, pass, post, board } = await setUpLeague();
    await win('Bob', { overPar: -5 });
    await win('Cat');
    await days(7);
    await win('Bob');
    const periods = ['today', 'week', 'last-week', 'month', 'all'];
    const all = async () => {
      const texts = [];
      for (const period of periods) texts.push(await board(period, 'Cat'));
      return texts;
    };
    const before = await all();

    const latest = await ann.type('admin remove @Bob');
    expect(latest.text).toContain("Bob's result of Mon 11 Jan is off");
    expect((await player('Bob').run('daily')).text).toContain('taken this result off');
    await ann.run('admin remove', { player: '<@Bob>', day: '2027-01-04' });
    for (const period of periods) expect(await board(period)).not.toContain('Bob');
    await pass(MINUTE);
    expect(post().text).not.toContain('Bob');
    expect((await player('Bob').run('stats')).text).toMatch(/Won: 2(?!.*Weeks won)/);

    const undo = latest.main.buttons[0].id;
    expect((await player('Bob').click(undo)).text).toContain('Only someone who manages');
    await ann.press('Undo', latest.main);
    expect((await ann.type('admin remove @Bob undo')).text).toContain('Mon 4 Jan is on the');
    expect(await all()).toEqual(before);
    expect((await player('Bob').run('stats')).text).toContain('Weeks won: 1');
  });

  test.each([
    ['remove @Cat', 'Cat has no result'],
    ['remove @Bob yesterday', 'no result here for Sun 3 Jan'],
    ['remove @Bob friday', 'no result here for Fri 1 Jan'],
    ['remove @Bob 2027-02-31', "couldn't read “2027-02-31”"],
    ['remove @Bob undo', 'No result of Bob has been removed'],
    ['remove', 'That needs the player'],
    ['exclude @Bob undo', "Bob isn't excluded"],
  ])('who types %s is told why nothing happened', async (typed, answer) => {
    const { ann, win, store } = await setUpLeague();
    await win('Bob');
    const before = await dump(store);
    expect((await ann.type(`admin ${typed}`)).text).toContain(answer);
    expect(await dump(store)).toEqual(before);
  });

  test('excludes a player, whom forgetting does not let back in', async () => {
    const { ann, player, win, days, board, store } = await setUpLeague();
    const bob = player('Bob');
    expect((await bob.type('admin exclude @Ann')).text).toContain('Only someone who manages');
    await win('Bob');
    await days(1);
    const { main } = await ann.type('admin exclude @Bob');
    expect((await win('Bob')).text).not.toContain('so far');
    expect((await win('Cat', { overPar: 3 })).text).toContain('1st of 1');
    expect(await board('all', 'Bob')).toMatch(/1 player\n#1 Cat.*\nAn admin has taken you off/);
    expect((await ann.run('admin status')).text).toContain('Kept off the standings: Bob.');
    await ann.press('Undo', main);
    expect(await board('all')).toContain('#1 Bob · 40 points');

    await ann.type('admin exclude @Bob');
    await bob.run('forget');
    await bob.press('Delete everything');
    expect(JSON.stringify(await dump(store))).not.toContain('Bob');
    await days(1);
    await win('Bob');
    expect(await board('today')).not.toContain('Bob');
    await ann.type('admin exclude @Bob undo');
    expect(await board('today')).toContain('#1 Bob');
  });

  test('loses no option by being asked about the zone', async () => {
    const { ann } = await setUpLeague('');
    await ann.type('admin daily 9am IST mon wed hard russian no hints <@&123456789012345678>');
    const { text } = await ann.press('Europe/Dublin');
    expect(text).toContain('on Mondays and Wednesdays at 09:00 Europe/Dublin');
    expect(text).toContain('Russian rules · always hard · no hints');
    expect(text).toContain('pings 123456789012345678');
  });

  test('is told why the next post is off the usual hour', async () => {
    const { ann } = await setUpLeague();
    expect((await ann.run('admin status')).text).not.toContain('already out');
    expect((await ann.type('admin daily 8am')).text).toMatch(/T10:00.*\nThat is off the usual/);
  });

  test('who stops the post in a US zone keeps the zone, and skips no date', async () => {
    const { ann, win, days } = await setUpLeague('9pm Los Angeles');
    await days(1);
    await win('Ann');
    await ann.run('admin stop');
    for (let day = 0; day < 3; day++) await days(1).then(() => win('Ann'));
    expect((await ann.run('stats')).text).toMatch(/Current streak: 4(?![^]*Jan skipped)/);
    expect((await ann.run('admin status')).text).toContain('21:00 America/Los_Angeles');
    expect((await ann.type('admin daily 8pm')).text).toContain('20:00 America/Los_Angeles');
  });
});

test('forgetting takes a champion out of all that is stored, and invites no second attempt', async () => {
  const { ann, win, days, board, store } = await setUpLeague();
  await win('Ann');
  await win('Bob', { overPar: 1 });
  await days(7);
  await win('Ann');
  await ann.run('forget');
  await ann.press('Delete everything');
  expect(JSON.stringify(await dump(store))).not.toContain('Ann');
  for (const period of ['today', 'week', 'all'])
    expect(await board(period)).toMatch(/You've had today's ranked attempt/);
  expect(await board('all')).toContain('1 player\n#1 Bob');
});
