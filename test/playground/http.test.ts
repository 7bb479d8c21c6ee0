import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { describe, expect, it, vi } from 'vitest';
import { MAX_BODY_BYTES } from '../../adapters/common/http.ts';
import { scripted } from './scripted.ts';

const JSON_TYPE = { 'content-type': 'application/json' };
const BODY = JSON.stringify({ player: 'Ann', text: 'new' });

/** Unlike `fetch`, this sends whichever Host header it is given. */
async function status(url: string, method: string, headers: object, body?: string) {
  const sent = request(url, { method, headers: { ...headers }, agent: false }).end(body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  response.destroy();
  return response.statusCode;
}

describe('the guard', () => {
  it.each([
    { host: 'other.example' },
    { host: 'localhost.other.example' },
    { host: '127.0.0.1.other.example:80' },
    { host: 'other.example', origin: 'http://other.example' },
    { origin: 'http://other.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
  ])('refuses %j on every route', async (headers) => {
    const { adapter, url, requests } = await scripted();
    expect(adapter.routes.map(({ path }) => path)).toEqual(expect.arrayContaining(['/', '/say']));
    for (const { method, path } of adapter.routes) {
      const body = method === 'POST' ? BODY : undefined;
      expect(await status(url + path, method, { ...JSON_TYPE, ...headers }, body), path).toBe(403);
    }
    expect(requests).toEqual([]);
  });

  it.each(['localhost:8080', 'LOCALHOST', '[::1]:3000'])('answers to %s', async (host) => {
    const { url } = await scripted();
    const headers = { ...JSON_TYPE, host, origin: `http://${host}` };
    expect(await status(`${url}/say`, 'POST', headers, BODY)).toBe(200);
  });

  it('lets another site link to the page, and no more', async () => {
    const { url } = await scripted();
    const headers = { 'sec-fetch-site': 'cross-site' };
    expect(await status(`${url}/`, 'GET', headers)).toBe(200);
    expect(await status(`${url}/events?player=Ann`, 'GET', headers)).toBe(403);
  });
});

it('serves the page under a strict policy, with every file that it names', async () => {
  const { url } = await scripted();
  const page = await fetch(url);
  const policy = page.headers.get('content-security-policy');
  expect(policy).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
  expect(policy).not.toContain('unsafe');
  const paths = [...(await page.text()).matchAll(/(?:src|href)="(.*?)"/g)].map(([, path]) => path);
  expect(paths).toContain('/main.js');
  for (const path of paths) expect(await status(url + path, 'GET', {}), path).toBe(200);
});

it.each([
  ['a form', { 'content-type': 'text/plain' }, BODY, 415],
  ['broken JSON', JSON_TYPE, '{', 400],
  ['an unknown player', JSON_TYPE, '{"player":"Nobody","text":"new"}', 400],
  ['text of the wrong type', JSON_TYPE, '{"player":"Ann","text":7}', 400],
  ['an oversized body', { ...JSON_TYPE, 'content-length': MAX_BODY_BYTES + 1 }, '', 413],
])('refuses %s before the app sees it', async (_name, headers, body, expected) => {
  const { url, requests, log } = await scripted();
  expect(await status(`${url}/say`, 'POST', headers, body)).toBe(expected);
  expect(requests).toEqual([]);
  expect(log.error).not.toHaveBeenCalled();
});

describe('the admission queue', () => {
  it('decides whether a line is played', async () => {
    const verdicts = ['play', 'busy'];
    const enter = vi.fn(async () => ({ verdict: verdicts.shift(), waitedMs: 0 }));
    const { say, requests } = await scripted(undefined, undefined, {}, { enter } as any);
    await say('Ann', 'new');
    await expect(say('Bob', 'new')).rejects.toThrow(/503 .*busy/);
    expect(enter).toHaveBeenLastCalledWith({ platform: 'playground', user: 'Bob' });
    expect(requests.map(({ user }) => user)).toEqual(['Ann']);
  });
});
