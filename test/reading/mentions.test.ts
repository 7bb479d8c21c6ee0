import { expect, test } from 'vitest';
import { readInput } from '../../src/app/reading/command.ts';
import { readSchedule } from '../../src/app/reading/schedule.ts';
import { said } from './said.ts';

const type = (text: string): any => readInput({ kind: 'text', text });
const run = (name: any, options: any): any => readInput({ kind: 'command', name, options });

test.each([
  ['<@U1|ann b>', { player: 'U1' }],
  ['undo <@U1>', { player: 'U1', action: 'undo' }],
  ['player:<@U1>, undo', { player: 'U1', action: 'undo' }],
  ['undo player @Bob', { player: 'Bob', action: 'undo' }],
])('"%s" gives %j', (text, options) => {
  expect(type(`admin exclude ${text}`).command.options).toEqual(options);
});

test('a picker gives the bare id', () => {
  expect(run('admin exclude', { player: '<@42>' }).command.options).toEqual({ player: '42' });
  expect(run('admin daily', { role: '<@&7>' }).command.options).toEqual({ role: '7' });
});

test.each([
  ['', 'That needs the player.'],
  ['Bob', "I don't know who “Bob” is."],
  ['Und', "I don't know who “Und” is."],
  ['<@&7>', "I don't know who"],
  ['<@U1> <@U2>', 'pick one person'],
  ['<@U1> soon', "I don't know “soon” here. Try exclude or undo"],
  ['<@U1> unod', "I don't know “unod” here. Try exclude or undo"],
])('"%s" is refused', (text, advice) => {
  expect(said(type(`admin exclude ${text}`).problem)).toContain(advice);
});

test.each([
  '9am <!subteam^S1|@easy weekdays> Berlin',
  'role:<!subteam^S1> 9am Berlin',
  '9am Berlin, ping <@&S1>',
  '@S1 9am Berlin',
])('the role in "%s" reaches the schedule', (text) => {
  expect(readSchedule(type(`admin daily ${text}`).command.options)).toEqual({
    minute: 540,
    zone: 'Europe/Berlin',
    role: 'S1',
  });
});
