import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { draw } from '../../render/index.ts';
import type { Game } from '../../src/app/core/stored-game.ts';
import { openStore } from '../../src/store/open.ts';
import type { Store } from '../../src/store/store.ts';
import { startStandIn } from '../../test/discord/stand-in/index.ts';
import { freePort } from '../../test/support/free-port.ts';
import { type RedisServer, startRedis } from '../../test/support/redis-server.ts';
import { type Bot, startIdleBot, startYukon, type Yukon } from './bots.ts';
import { type Clicker, openVenue, type Venue, viewOf } from './venue.ts';

const SAMPLE_BOARDS = 100;

/** A bot on a Discord of its own. */
export interface House<Kind extends Bot = Yukon> {
  readonly bot: Kind;
  readonly venue: Venue;
  /** A player for each game, who keeps nine earlier ones. */
  addPlayers(games: readonly Game[], past?: readonly Game[]): Promise<Clicker[]>;
}

/** Starts bots and their stores, and stops them all again. */
export class Stage {
  readonly #folder = mkdtempSync(join(tmpdir(), 'yukon-load-'));
  readonly #closers: (() => Promise<unknown>)[] = [];

  constructor() {
    process.once('exit', () => rmSync(this.#folder, { recursive: true, force: true }));
  }

  onSqlite(name: string, { hasWeb = false } = {}): Promise<House> {
    return this.#open(startYukon, `sqlite://${join(this.#folder, name)}`, hasWeb);
  }

  /** Undefined if there is no redis-server. */
  async onRedis(): Promise<House | undefined> {
    let redis: RedisServer;
    try {
      redis = await startRedis();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw error;
    }
    this.#closers.push(redis.close);
    return this.#open(startYukon, redis.url);
  }

  /** The do-nothing bot, which answers with the board of median size among `games`. */
  async idle(games: readonly Game[]): Promise<House<Bot> & { readonly pictureBytes: number }> {
    const sample = games.slice(0, SAMPLE_BOARDS);
    const images = await Promise.all(sample.map((game) => draw(viewOf(game).picture!.drawing)));
    const { bytes } = images.sort((a, b) => a.bytes.length - b.bytes.length)[sample.length >> 1]!;
    const PICTURE = join(this.#folder, 'board.png');
    writeFileSync(PICTURE, bytes);
    const start: typeof startIdleBot = (env) => startIdleBot({ ...env, PICTURE });
    return { ...(await this.#open(start, 'sqlite://:memory:')), pictureBytes: bytes.length };
  }

  async close(): Promise<void> {
    for (const close of this.#closers.reverse()) await close();
  }

  async #open<Kind extends Bot>(
    start: (env: Record<string, string>) => Promise<Kind>,
    storeUrl: string,
    hasWeb = false,
  ): Promise<House<Kind>> {
    const discord = await startStandIn({ strict: false, guildLocale: 'en-US' });
    const venue = openVenue(discord);
    const PORT = String(await freePort());
    const PUBLIC_URL = `http://127.0.0.1:${PORT}`;
    const bot = await start({
      ...discord.env,
      STORE_URL: storeUrl,
      ...(hasWeb && { PORT, PUBLIC_URL }),
    });
    this.#closers.push(discord.close, bot.stop);
    async function addPlayers(games: readonly Game[], past = games): Promise<Clicker[]> {
      const store: Store = await openStore(storeUrl);
      return venue.addPlayers(store, games, past).finally(() => store.close());
    }
    return { bot, venue, addPlayers };
  }
}

/**
 * This process has a large heap, and collecting it takes both cores from the bot. So it is
 * collected now, and given room for a long while.
 */
export function collectOwnHeap(): void {
  setFlagsFromString('--heap-growing-percent=900');
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
}
