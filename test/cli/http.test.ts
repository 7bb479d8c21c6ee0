import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  listen,
  MAX_BODY_BYTES,
  MAX_UNFINISHED_BYTES,
  readBody,
  send,
  type HttpLimits,
  type Route,
} from '../../adapters/common/http.ts';

const HEAD = `POST / HTTP/1.1\r\nHost: bot\r\nContent-Length: ${MAX_BODY_BYTES}\r\n\r\n`;

async function echoServer(limits: Partial<HttpLimits>) {
  const log = { debug: vi.fn(), info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  const echo: Route = {
    method: 'POST',
    path: '/',
    handle: async (request, response) => send(response, 200, await readBody(request)),
  };
  const { url, close } = await listen([echo], { host: '127.0.0.1', port: 0 }, log, {
    connections: 1000,
    requestMs: 600_000,
    ...limits,
  });
  onTestFinished(close);
  return {
    log,
    echo: async (body: string) => (await fetch(url, { method: 'POST', body })).text(),
    async stall(sent: string) {
      const socket = connect(Number(new URL(url).port), '127.0.0.1');
      onTestFinished(() => void socket.destroy());
      socket.on('error', () => undefined).resume();
      await once(socket, 'connect');
      socket.write(sent);
      return socket;
    },
  };
}

const eventually = (check: () => void) => vi.waitFor(check, 30_000);

test.each([
  ['nothing', ''],
  ['half its headers', HEAD.slice(0, 20)],
  ['half its body', `${HEAD}half`],
])('a caller that sends %s is cut off in time, and not logged', async (_, sent) => {
  const server = await echoServer({ requestMs: 100 });
  const socket = await server.stall(sent);
  await eventually(() => expect(socket.closed).toBe(true));
  expect(server.log.error).not.toHaveBeenCalled();
});

test('at the cap on connections, the oldest make room for a newcomer', async () => {
  const server = await echoServer({ connections: 5 });
  const sockets = [];
  for (let count = 0; count < 8; count++) sockets.push(await server.stall(''));
  expect(await server.echo('Hi')).toBe('Hi');
  const open = [false, false, false, false, true, true, true, true];
  await eventually(() => expect(sockets.map(({ closed }) => !closed)).toEqual(open));
});

test('unfinished bodies share one allowance of memory, and keep nobody out', async () => {
  const server = await echoServer({});
  const fitting = MAX_UNFINISHED_BYTES / MAX_BODY_BYTES;
  const nearlyAll = HEAD + '.'.repeat(MAX_BODY_BYTES - 1);
  const sockets = [];
  for (let count = 0; count < fitting + 20; count++) sockets.push(await server.stall(nearlyAll));
  await eventually(() => expect(sockets.filter(({ closed }) => !closed)).toHaveLength(fitting));
  const largest = '!'.repeat(MAX_BODY_BYTES);
  expect(await server.echo(largest)).toBe(largest);
  expect(server.log.error).not.toHaveBeenCalled();
});
