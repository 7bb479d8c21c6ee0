import { expect, onTestFinished, test, vi } from 'vitest';
import { createLog, REPEATS_A_MINUTE } from '../../src/cli/bot/log.ts';
import { redactor } from '../../src/cli/redact.ts';

const redact = redactor({
  DISCORD_TOKEN: 'Bot SECRET-of-discord',
  YUKON_SECRET: 'SECRET"of\\yukon',
  STORE_URL: 'redis://:SECRET%23redis@cache',
});

async function capture(isTTY = false) {
  const lines: string[] = [];
  return { lines, log: await createLog('info', redact, { isTTY, write: (l) => lines.push(l) }) };
}

test.each([
  'SECRET-of-discord',
  'SECRET"of\\yukon',
  'SECRET#redis',
  'redis://user:SECRET@elsewhere',
  'xoxb-1234-SECRET',
  'xapp-1-A1-SECRET',
  'Bearer SECRET',
  'https://yukon.example.com/play#Y2hhdA.SECRET',
  `${'a'.repeat(24)}.SECRET.${'b'.repeat(38)}`,
  'aW50ZXJhY3Rpb246SECRET',
  'https://discord.com/api/v10/interactions/1/SECRET/callback',
  'https://discord.com/api/v10/webhooks/1/SECRET/messages/@original',
  'https://hooks.slack.com/actions/T1/2/SECRET',
  'http://proxy/commands/T1/2/SECRET',
  'wss://wss.slack.com/link/?ticket=SECRET&app_id=1',
])('%s is hidden wherever it is logged', async (secret) => {
  const { log, lines } = await capture();
  const err = new Error(`at ${secret} today`, { cause: new AggregateError([new Error(secret)]) });
  log.error({ err, deep: { list: [secret] } }, `at ${secret} today`);
  expect(lines[0]).not.toContain('SECRET');
  expect(JSON.parse(lines[0]!).msg).toMatch(/^at .*\[hidden\].* today$/);
});

test('an error keeps its story and loses its request', async () => {
  const { log, lines } = await capture();
  const request = { url: 'https://private', requestBody: { files: [Buffer.alloc(9000)] } };
  const err = Object.assign(new TypeError('No'), { code: 10062, status: 404, ...request });
  const loop: Record<string, unknown> = {};
  loop.loop = loop;
  log.warn({ err, botToken: 'abc', png: Buffer.alloc(9000), loop, deal: 1n }, 'Failed');
  const entry = JSON.parse(lines[0]!);
  expect(entry).toMatchObject({ level: 'warn', botToken: '[hidden]', png: '[9000 bytes]' });
  expect(entry.err).toEqual({
    type: 'TypeError',
    message: 'No',
    code: 10062,
    status: 404,
    stack: expect.stringContaining('log.test.ts'),
  });
});

test('a terminal gets readable lines, at the chosen level', async () => {
  const { log, lines } = await capture(true);
  const invite = 'https://discord.com/oauth2/authorize?client_id=1&scope=bot&permissions=2';
  log.debug({}, 'Too fine');
  log.info({}, `Add it: ${invite}`);
  expect(lines).toEqual([expect.stringMatching(/\d\d:\d\d:\d\d.*INFO.*Add it/)]);
  expect(lines[0]).toContain(invite);
});

test('a message that keeps coming is cut short, counted, and hides no other', async () => {
  const { log, lines } = await capture();
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  for (let click = 0; click < 35_000; click++) log.warn({ click }, 'Unanswered');
  log.warn({}, 'Something else');
  expect(lines).toHaveLength(REPEATS_A_MINUTE + 1);

  vi.advanceTimersByTime(60_000);
  log.warn({ click: 'later' }, 'Unanswered');
  expect(lines.slice(REPEATS_A_MINUTE).map((line) => JSON.parse(line))).toMatchObject([
    { msg: 'Something else' },
    { msg: 'Unanswered', level: 'warn', leftOut: 35_000 - REPEATS_A_MINUTE },
    { msg: 'Unanswered', click: 'later' },
  ]);
});
