import { expect, onTestFinished, test, vi } from 'vitest';
import { listen, send } from '../../adapters/common/http.ts';
import { Notices } from '../../adapters/common/notices.ts';

test.each([
  { answer: 204, sent: 2, warnings: 0 },
  { answer: 404, sent: 2, warnings: 2 },
  { answer: 'a dropped socket', sent: 2, warnings: 2 },
  { answer: 429, sent: 1, warnings: 1 },
  { answer: 403, sent: 1, warnings: 1 },
])('of two notices that meet $answer, $sent go out', async ({ answer, sent, warnings }) => {
  const log = { debug: vi.fn(), info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  const handle = vi.fn((_, response) =>
    typeof answer === 'number' ? send(response, answer, '') : response.destroy(),
  );
  const address = { host: '127.0.0.1', port: 0 };
  const server = await listen([{ method: 'POST', path: '/', handle }], address, log);
  onTestFinished(server.close);
  const notices = new Notices(log);
  await notices.post(server.url, {});
  await notices.post(server.url, {});
  expect(handle).toHaveBeenCalledTimes(sent);
  expect(log.warn).toHaveBeenCalledTimes(warnings);
});
