import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { draw } from '../../render/index.ts';
import type { Game } from '../../src/app/records/game.ts';
import { openStore } from '../../src/store/open.ts';
import { startStandIn } from '../../test/discord/stand-in/index.ts';
import { type Bot, startIdleBot, startYukon } from './bots.ts';
import { Crowd, HABITS } from './crowd.ts';
import { gamesAtTheCap, gamesUnderWay, newGames } from './games.ts';
import { openVenue, viewOf } from './venue.ts';

export const GAMES = 10_000;
export const MANY_GAMES = 100_000;
/** Enough that each clicks well within the rate limit. */
const FEW_GAMES = 200;

export type Stage = Awaited<ReturnType<typeof setStage>>;

/** The board of median size. */
async function typicalPicture(games: readonly Game[]): Promise<Buffer> {
  const images = await Promise.all(games.map((game) => draw(viewOf(game).picture!.drawing)));
  return images.map(({ bytes }) => bytes).sort((a, b) => a.length - b.length)[games.length >> 1]!;
}

/** Three bots, each on a Discord of its own: the idle one, and Yukon on two sizes of store. */
export async function setStage() {
  const folder = mkdtempSync(join(tmpdir(), 'yukon-load-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const closers: (() => Promise<unknown>)[] = [];
  const games = await gamesUnderWay(GAMES);

  /** `fill` seats the players before the bot starts. */
  async function open<Seats>(
    start: typeof startYukon,
    storeUrl: string | undefined,
    fill: (seat: ReturnType<typeof openVenue>) => Promise<Seats>,
  ): Promise<[Bot, Seats]> {
    const discord = await startStandIn({ strict: false });
    const store = storeUrl ? await openStore(storeUrl) : undefined;
    const seats = await fill(openVenue(discord, store));
    await store?.close();
    const bot = await start({ ...discord.env, STORE_URL: storeUrl });
    closers.push(bot.stop, discord.close);
    return [bot, seats];
  }

  const picture = await typicalPicture(games.slice(0, FEW_GAMES));
  const PICTURE = join(folder, 'board.png');
  writeFileSync(PICTURE, picture);
  const sqlite = (name: string) => `sqlite://${join(folder, name)}`;
  const [idle, lookers] = await open(
    (env) => startIdleBot({ ...env, PICTURE }),
    undefined,
    (seat) => seat(games),
  );
  const [big, sample] = await open(startYukon, sqlite('big'), (seat) =>
    seat(games, MANY_GAMES / GAMES),
  );
  const [yukon, seats] = await open(startYukon, sqlite('usual'), async (seat) => ({
    usual: await seat(games),
    fresh: await seat(newGames(FEW_GAMES)),
    capped: await seat(gamesAtTheCap(FEW_GAMES)),
  }));

  return {
    yukon,
    pictureBytes: picture.length,
    meanTurns: games.reduce((sum, { history }) => sum + history.cursor, 0) / GAMES,
    crowds: {
      idle: new Crowd(idle, lookers, HABITS.looking),
      usual: new Crowd(yukon, seats.usual, HABITS.playing),
      big: new Crowd(big, sample, HABITS.playing),
      fresh: new Crowd(yukon, seats.fresh, HABITS.moveThenUndo),
      capped: new Crowd(yukon, seats.capped, HABITS.undoThenMove),
    },
    async close() {
      for (const close of closers) await close();
    },
  };
}
