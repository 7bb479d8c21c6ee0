import { describe, expect, it } from 'vitest';
import { commandText } from '../../adapters/playground/command-line.ts';
import type { Hints } from '../../adapters/playground/protocol.ts';
import { COMMAND_NAMES } from '../../src/app/contract/commands.ts';
import { scripted } from './scripted.ts';

it.each([
  ['/yukon new 617', 'new 617'],
  ['new 617', 'new 617'],
  ['/new yukon', 'new yukon'],
  ['  /Yukon\u00a0move 7h 8s', 'move 7h 8s'],
  ['/yukon', ''],
  ['/yukon-admin daily 9am', 'admin daily 9am'],
  ['/yukon admin stop', 'admin stop'],
  ['/yukonic', 'yukonic'],
])('reads %j as %j', (typed, text) => {
  expect(commandText(typed)).toBe(text);
});

describe('hints', () => {
  const hints = async (text: string): Promise<Hints> =>
    (await scripted()).post('/hints', { player: 'Bob', text });

  it.each(['', '/', '/yu', '/yukon', '/yukon '])('list every command after %j', async (text) => {
    expect((await hints(text)).completions).toHaveLength(COMMAND_NAMES.length);
  });

  it.each([
    ['s', ['/yukon stats ', '/yukon settings']],
    ['/yukon BO', ['/yukon board']],
    [
      '/yukon-a',
      ['daily ', 'status', 'stop', 'remove ', 'exclude ', 'settings ', 'check'].map(
        (word) => `/yukon-admin ${word}`,
      ),
    ],
    ['/yukon-admin st', ['/yukon-admin status', '/yukon-admin stop']],
    ['new a', ['/yukon new any ', '/yukon new alaska ']],
    ['new hard a', ['/yukon new hard alaska ']],
    ['move 7h 8s, a', ['/yukon move 7h 8s, a!']],
    ['/yukon-admin daily 9', []],
    ['/yukon-admin daily 9am new yo', ['/yukon-admin daily 9am new yo!']],
    ['help ', []],
    ['nonsense', []],
  ])('complete %j', async (text, expected) => {
    expect((await hints(text)).completions.map(({ text }) => text)).toEqual(expected);
  });

  it("say what a command expects, and ask the app in the player's name", async () => {
    expect(await hints('move ')).toEqual({
      usage: 'moves: Such as 7h 8s, as',
      completions: [{ text: '/yukon move !', label: 'moves for Bob' }],
    });
  });
});

it("the channel's name becomes a mention, as on the platforms", () => {
  expect(commandText('/yukon-admin settings channel:#yukon')).toBe(
    'admin settings channel:<#yukon>',
  );
  expect(commandText('admin settings #yukon2')).toBe('admin settings #yukon2');
});
