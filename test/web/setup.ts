import { onTestFinished } from 'vitest';
import { Admission } from '../../adapters/common/admission.ts';
import { listen } from '../../adapters/common/http.ts';
import { openWebBoard, type WebOptions } from '../../adapters/web/index.ts';
import { BOARD_PATH, type Phrase } from '../../src/app/contract/web.ts';
import { setUp } from '../app/setup.ts';
import type { BotOptions, TestBot } from '../support/bot.ts';
import type { Answer, Player } from '../support/player.ts';
import { Page } from './page.ts';

type Serving = Pick<WebOptions, 'limits' | 'publicUrl' | 'metrics'> & {
  port?: number;
  admission?: Admission;
};

/** Serves a bot's live board until the test ends. */
export async function serveBoard(
  { app, log, now }: TestBot,
  { port = 0, admission = new Admission(() => undefined), ...options }: Serving = {},
) {
  const web = openWebBoard({ boards: app.boards!, log, now, admission, ...options });
  const server = await listen(web.routes, { host: '127.0.0.1', port }, log);
  let stopped: Promise<void> | undefined;
  const stop = () => (stopped ??= web.stop().then(() => server.close()));
  onTestFinished(async () => {
    await stop();
    await app.boards!.close();
  });
  return { url: server.url, stop };
}

/** The app's test chat, with a live board beside it. */
export async function setUpWeb(options: BotOptions & Serving & { expectsProblems?: boolean } = {}) {
  const bot = await setUp({ ...options, boardUrl: BOARD_PATH });
  const { url, stop } = await serveBoard(bot, options);
  const linkFor = async (player: Player) => url + linkIn(await player.run('open'));
  return {
    ...bot,
    url,
    stop,
    linkFor,
    open: async (player: Player) => Page.open(await linkFor(player)),
  };
}

/** A link button is shown with its address for an id. */
export function linkIn({ main }: Answer): string {
  const link = main.buttons.find(({ id }) => id.includes(`${BOARD_PATH}#`));
  if (!link) throw new Error(`There is no link in: ${main.text}`);
  return link.id;
}

export function plain(...phrases: (Phrase | undefined)[]): string {
  return phrases
    .flatMap((phrase) => phrase ?? [])
    .map((part) => (typeof part === 'string' ? part : Object.values(part).join('')))
    .join('');
}
