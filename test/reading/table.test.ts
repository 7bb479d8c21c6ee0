import { expect, test, vi } from 'vitest';
import { readInput } from '../../src/app/reading/command.ts';
import { readSchedule } from '../../src/app/reading/schedule.ts';
import { said } from './said.ts';

// A table of its own shows that a new command needs no change to the reader.
vi.mock('../../src/app/contract/commands.ts', async (original) => {
  const real: any = await original();
  const COMMANDS = {
    ...real.COMMANDS,
    'admin daily': { admin: true, options: [{ name: 'time' }, { name: 'role', picks: 'role' }] },
    'admin cheer': {
      admin: true,
      options: [
        { name: 'player', picks: 'user', required: true },
        { name: 'period', choices: ['today', 'week', 'last-week'] },
        { name: 'undo', choices: ['undo'] },
      ],
    },
  };
  return { ...real, COMMANDS, COMMAND_NAMES: Object.keys(COMMANDS) };
});

const type = (text: string): any => readInput({ kind: 'text', text });
const run = (name: any, options: any): any => readInput({ kind: 'command', name, options });

test.each([
  ['<@U1|ann b>', { player: 'U1' }],
  ['last week <@U1> undo', { player: 'U1', period: 'last-week', undo: 'undo' }],
  ['player:<@U1>, week', { player: 'U1', period: 'week' }],
  ['today player @Bob', { player: 'Bob', period: 'today' }],
])('"%s" gives %j', (text, options) => {
  expect(type(`admin cheer ${text}`).command.options).toEqual(options);
});

test('a picker gives the bare id', () => {
  expect(run('admin cheer', { player: '<@42>' }).command.options).toEqual({ player: '42' });
  expect(run('admin daily', { role: '<@&7>' }).command.options).toEqual({ role: '7' });
});

test.each([
  ['', 'That needs the player.'],
  ['Bob', "I don't know who “Bob” is."],
  ['Tod', "I don't know who “Tod” is."],
  ['<@&7>', "I don't know who"],
  ['<@U1> <@U2>', 'pick one person'],
  ['<@U1> soon', "I don't know “soon” here. Try today, "],
  ['<@U1> wekk', "I don't know “wekk” here. Try today, "],
])('"%s" is refused', (text, advice) => {
  expect(said(type(`admin cheer ${text}`).problem)).toContain(advice);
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
