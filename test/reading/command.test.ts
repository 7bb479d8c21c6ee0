import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { COMMAND_NAMES, COMMANDS, type CommandName } from '../../src/app/contract/commands.ts';
import { readInput } from '../../src/app/reading/command.ts';
import { takeMention } from '../../src/app/reading/options.ts';
import { said } from './said.ts';

const type = (text: string) => readInput({ kind: 'text', text });
const run = (name: CommandName, options: Record<string, string>) =>
  readInput({ kind: 'command', name, options });
const refusal = (reading: any) => said(reading.problem);

describe('typed text', () => {
  test.each([
    ['new', 'new', {}],
    ['NEW 617', 'new', { deal: '617' }],
    ['new Russian easy', 'new', { rules: 'russian', difficulty: 'easy' }],
    ['new deal:617 rules=alaska', 'new', { deal: '617', rules: 'alaska' }],
    ['new --rules alaska 5', 'new', { deal: '5', rules: 'alaska' }],
    ['new game', 'new', {}],
    ['new russian solitaire 5', 'new', { rules: 'russian', deal: '5' }],
    ['new 617, alaska.', 'new', { deal: '617', rules: 'alaska' }],
    ['new hard,alaska', 'new', { difficulty: 'hard', rules: 'alaska' }],
    ['new Deal #617', 'new', { deal: '617' }],
    ['new <tel:1000000|1.000.000>', 'new', { deal: '1000000' }],
    ['alaska', 'new', { rules: 'alaska' }],
    ['Russian 617', 'new', { rules: 'russian', deal: '617' }],
    ['easy', 'new', { difficulty: 'easy' }],
    ['\u00a0`move`\u00a07h 8s, as', 'move', { moves: '7h 8s, as' }],
    ['7h 8s', 'move', { moves: '7h 8s' }],
    ['3 5', 'move', { moves: '3 5' }],
    ['3 home', 'move', { moves: '3 home' }],
    ['leaderboard this week', 'leaderboard', { period: 'week' }],
    ['leaderboard all time', 'leaderboard', { period: 'all' }],
    ['help me', 'help', {}],
    ['admin  daily at 9:30 pm New York', 'admin daily', { time: 'at 9:30 pm New York' }],
  ])('%s', (text, name, options) => {
    expect(type(text)).toEqual({ command: { name, options } });
  });

  test.each([
    ['undo', 'undo'],
    ['Redo', 'redo'],
    ['hint please', 'hint'],
    ['move undo', 'undo'],
  ])('%s is a verb', (text, verb) => {
    expect(type(text)).toEqual({ verb });
  });

  test('nothing is nothing', () => {
    expect(type(' \u200b')).toEqual({ empty: true });
  });

  test.each([
    ['nwe', 'Did you mean /yukon new?'],
    ['nwe 617', 'Did you mean /yukon new 617?'],
    ['leaderbord', 'Did you mean /yukon leaderboard?'],
    ['set', 'Did you mean /yukon settings?'],
    ['status', 'Did you mean /yukon admin status?'],
    ['admin', 'Try /yukon admin daily, /yukon admin '],
    ['admin help', 'Try /yukon admin daily'],
    ['start', 'Did you mean /yukon new?'],
    ['617', 'Did you mean /yukon new 617?'],
    ['russia', 'Did you mean /yukon new russian?'],
    ['daily 9am Berlin', 'To schedule it, start with /yukon admin.'],
    ['restart', "That's a button under your board."],
    ['undo 3', "That's a button under your board."],
    ['flibbertigibbet', '/yukon help lists what I can do.'],
    ['constructor', '/yukon help lists what I can do.'],
    ['new hrad', "“hrad” isn't a deal number. Did you mean /yukon new hard?"],
    ['new russia', 'Did you mean /yukon new russian?'],
    ['new 617 alsaka', 'Did you mean /yukon new alaska 617?'],
    ['stats russia', 'Did you mean /yukon stats russian?'],
    ['new 1.5', "“1.5” isn't a deal number. Use a whole number"],
    ['new ms32000', "aren't supported"],
    ['new rules:spider', 'For rules, choose yukon, russian or alaska, not “spider”.'],
    ['move', 'That needs the moves. Such as 7h 8s, as.'],
    ['table 617', "I don't know “617” here. Try easy, "],
    ['board now', "I don't know “now” here. Try /yukon board by itself."],
    ['7'.repeat(2001), '2,000 characters at most'],
  ])('"%.20s" is answered with advice', (text, advice) => {
    expect(refusal(type(text))).toContain(advice);
  });
});

describe('options in fields', () => {
  test.each([
    [{ deal: 'easy' }, { difficulty: 'easy' }],
    [{ deal: '617 alaska' }, { deal: '617', rules: 'alaska' }],
    [{ deal: 'alaska 617' }, { deal: '617', rules: 'alaska' }],
    [
      { deal: '617 alaska', rules: 'russian' },
      { deal: '617', rules: 'russian' },
    ],
    [{ deal: '617', colour: 'red' }, { deal: '617' }],
  ])('%j', (given, options) => {
    expect(run('new', given as any)).toEqual({ command: { name: 'new', options } });
  });

  test.each([
    ...['1.000.000', '1,000,000', '1 000 000', '1\u202f000\u202f000', "1'000'000", '10,00,000'],
    ...['`1000000`', '**1000000**', '_1000000_', '||1000000||', '(#1000000)', '1000000.'],
    ...['Deal 1,000,000', 'no. 1000000', '№1000000', '１００００００', '01000000'],
  ])('the deal %s reads alike in a field and in text', (deal) => {
    const expected = { command: { name: 'new', options: { deal: '1000000' } } };
    expect(run('new', { deal })).toEqual(expected);
    expect(type(`new ${deal}`)).toEqual(expected);
  });

  test('are checked, since not every platform does', () => {
    expect(refusal(run('stats', { rules: 'spider' }))).toContain('not “spider”');
    expect(refusal(run('move', { moves: ' ' }))).toContain('needs the moves');
    expect(refusal(run('move', { moves: 'a'.repeat(2001) }))).toContain('too long');
    expect(run('move', { moves: 'Undo' })).toEqual({ verb: 'undo' });
  });

  test('every choice of every command can be typed, with spaces for its hyphens', () => {
    for (const name of COMMAND_NAMES.filter((each) => each !== 'admin daily')) {
      const specs = COMMANDS[name].options ?? [];
      const required = specs.some((spec) => spec.required && spec.picks) ? '<@U1>' : '';
      for (const { name: option, choices = [] } of specs) {
        for (const choice of choices) {
          expect(type(`${name} ${required} ${option}:${choice.replace('-', ' ')}`)).toMatchObject({
            command: { name, options: { [option]: choice } },
          });
        }
      }
    }
  });
});

test.each([
  ['<@123>', 'user', '123'],
  ['<@!123>', 'user', '123'],
  ['today <@U12|ann b> undo', 'user', 'U12'],
  ['player:@Bob', 'user', 'Bob'],
  ['<@U1> <@&55>', 'role', '55'],
  ['9am <!subteam^S1|@the team>', 'role', 'S1'],
  ['<@&55>', 'user', undefined],
  ['<@U1|@ann>', 'role', undefined],
  ['<!here> @everyone', 'role', undefined],
  ['ann@example.com', 'user', undefined],
] as const)('in "%s" the %s is %s', (text, kind, id) => {
  expect(takeMention(text, kind)?.id).toBe(id);
});

test('any text is read, or refused with a sentence', () => {
  const tails = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[a-z0-9:@<>|, -]*$/));
  fc.assert(
    fc.property(fc.constantFrom('', ...COMMAND_NAMES), tails, (name, tail) => {
      const reading = type(`${name} ${tail}`);
      if ('problem' in reading) expect(refusal(reading)).toMatch(/[.?]$/);
      else expect(Object.keys(reading)).toHaveLength(1);
    }),
    { numRuns: 1000, seed: 1 },
  );
});
