import { HOUR, MINUTE } from '../../src/app/time.ts';
import type { Solver } from '../../src/solver/contract.ts';
import { createLocalSolver } from '../../src/solver/local.ts';
import type { Store } from '../../src/store/store.ts';
import { type BotOptions, createBot } from '../support/bot.ts';
import { type ChatPlayer, type MemoryChat, shown } from '../support/memory-chat.ts';
import { GENERAL, refs } from '../support/records.ts';
import { setUp } from './setup.ts';

/** Hands out one real deal for each set of rules, rated as asked: these tests are about days. */
export function oneDealSolver(): Solver {
  const local = createLocalSolver();
  const found = new Map<string, ReturnType<Solver['findDeal']>>();
  return {
    ...local,
    accuracy: async () => undefined,
    async findDeal({ rules, difficulty = 'easy' }) {
      if (!found.has(rules)) found.set(rules, local.findDeal({ rules, from: 1n }));
      return { ...(await found.get(rules))!, difficulty };
    },
  };
}

export async function latestDay(store: Store, channel = 'general') {
  return ((await store.get(refs.channel({ ...GENERAL, channel: channel }).key)) as any).days[0];
}

export interface Feat {
  overPar?: number;
  assisted?: boolean;
}

/** Skips to the end of a player's latest daily, which `move ks empty` then wins. */
export function nearlyWin(store: Store, key: string, { overPar = 0, assisted = false }: Feat = {}) {
  return store.update(key, (record: any) => {
    const { game } = record.games.at(-1);
    Object.assign(game.history, { dealt: 'qs KS / - / - / - / - / - / -', opening: '' });
    Object.assign(game, { spent: game.par + overPar - 1, assisted });
    return { save: record, result: undefined };
  });
}

/** A channel whose daily is posted at 10:00 UTC from Monday 4 January, unless `schedule` is ''. */
export async function setUpLeague(
  schedule = '10:00',
  options: BotOptions & { expectsProblems?: boolean } = {},
) {
  const world = await setUp({ solver: oneDealSolver(), ...options });
  const { chat, store, pass, ann } = world;
  await pass(0);
  if (schedule) await ann.type(`admin daily ${schedule}`);
  const known = new Map<string, ChatPlayer>([['Ann', ann]]);
  const player = (name: string) => known.get(name) ?? known.set(name, chat.join(name)).get(name)!;

  return {
    ...world,
    player,
    async win(name: string, feat?: Feat) {
      await player(name).run('daily');
      await nearlyWin(store, refs.daily(name).key, feat);
      return player(name).type('move ks empty');
    },
    async lose(name: string) {
      await player(name).run('daily');
      return player(name).giveUp();
    },
    /** With the bot running throughout, and some minutes over for the last day to be closed. */
    async days(count: number) {
      for (let day = 0; day < count; day++) {
        for (const step of [8 * HOUR, 8 * HOUR, 8 * HOUR, 3 * MINUTE]) await pass(step);
      }
    },
    post: () => shown(chat.posts().at(-1)!),
    board: async (period: string, name = 'Ann') =>
      (await player(name).run('leaderboard', { period })).text,
  };
}

/** An app that dies just before its nth write, post or edit, and does nothing from then on. */
export async function doomed(
  world: { store: Store; chat: MemoryChat; clock: { now: number }; solver: Solver },
  steps: number,
) {
  const state = { steps, died: false };
  const mortal = <T extends object>(target: T, methods: string[]): T =>
    new Proxy(target, {
      get(real: any, name: string) {
        if (!methods.includes(name)) return real[name];
        return async (...values: unknown[]) => {
          state.died ||= state.steps-- === 0;
          if (state.died) throw new Error('The process is dead');
          return real[name](...values);
        };
      },
    });
  const { app } = await createBot({
    clock: world.clock,
    solver: world.solver,
    store: mortal(world.store, ['update', 'updateAll']),
    seed: 'doomed',
  });
  world.chat.connect(app);
  app.attach(mortal(world.chat, ['post', 'edit']));
  return { app, state };
}
