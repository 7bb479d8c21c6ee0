import { expect, test } from 'vitest';
import { startBot } from '../support/bot-process.ts';
import { annAt } from '../support/playground-http.ts';
import { Page } from './page.ts';

test('the built bot serves a board, logs no secret, and says goodbye when it stops', async () => {
  const bot = await startBot({ env: { LOG_LEVEL: 'debug' } });
  const ann = annAt(bot.url);
  await ann.say('/yukon new 617');
  const [link] = /\/play#[\w.-]+/.exec(JSON.stringify(await ann.say('/yukon open')))!;
  const page = await Page.open(bot.url + link);
  await page.move();
  expect(page.state.facts).toContain('1 move');

  const { code, stdout, stderr } = await bot.stop();
  expect([code, await page.closed]).toEqual([0, 1012]);
  for (const secret of [link, page.session!])
    expect(stdout + stderr).not.toContain(secret.slice(-20));
});
