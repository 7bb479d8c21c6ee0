import { onTestFinished, vi } from 'vitest';
import type { Host } from '../../adapters/common/adapter.ts';
import type { App, Conversation, Request } from '../../src/app/contract/app.ts';
import type { Scene } from '../../src/app/contract/picture.ts';
import type { View } from '../../src/app/contract/view.ts';
import { recordsOf } from '../../src/app/core/services.ts';
import { openStore } from '../../src/store/open.ts';
import type { Store } from '../../src/store/store.ts';
import { servePlayground } from './client.ts';

export const text = (words: string, rest: Partial<View> = {}): View => ({
  lines: [[words]],
  ...rest,
});

export const scene = (title: string): Scene => ({
  board: {
    columns: Array.from({ length: 7 }, (_, column) => ({ hidden: column, up: [20 + column] })),
    home: { C: 0, D: 1, H: 0, S: 0 },
  },
  deck: 'classic',
  title,
  detail: '0 moves',
});

export const pictured = (title: string): View =>
  text(title, {
    picture: { drawing: { kind: 'board', scene: scene(title) }, alt: title, text: [] },
  });

export async function memoryStore(): Promise<Store> {
  const store = await openStore('sqlite://:memory:');
  onTestFinished(() => store.close());
  return store;
}

type Script = (conversation: Conversation, request: Request) => Promise<unknown>;

/** The playground over an app that follows a script. It closes when the test ends. */
export async function scripted(
  script: Script = (conversation) => conversation.reply(text('Hello'), 'public'),
  store?: Store,
  more: Partial<App> = {},
  admission?: Host['admission'],
) {
  const requests: Request[] = [];
  const app: App = {
    async handle(request, conversation) {
      requests.push(request);
      await script(conversation, request);
    },
    suggest: async (_place, user, option, typed) => [
      { label: `${option} for ${user}`, value: `${typed}!` },
    ],
    setPresence: async () => {},
    greet: async () => {},
    moveChannel: async () => {},
    home: async () => text('Home'),
    attach: () => {},
    tick: async () => {},
    ...more,
  };
  const log = { debug: vi.fn(), info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  store ??= await memoryStore();
  const client = await servePlayground({
    app,
    records: recordsOf(store, log),
    log,
    admission,
    now: () => 1_800_000_000_000,
  });
  onTestFinished(client.close);
  return { ...client, requests, log, store };
}
