import { openStore } from '../../src/store/open.ts';
import { type BotProcess, startBot } from '../support/bot-process.ts';
import type { Chat, Kind } from './chat.ts';

/** The replicas of the built bot. Only `kill` may end one: nothing here restarts a crash. */
export class Fleet {
  readonly #running = new Map<number, BotProcess>();
  readonly #size: number;
  readonly #storeUrl: string;
  /** All that the ended processes logged. */
  log = '';

  constructor(size: number, storeUrl: string) {
    this.#size = size;
    this.#storeUrl = storeUrl;
  }

  get running(): BotProcess[] {
    return [...this.#running.values()];
  }

  /** Starts each replica that is not running. */
  async fill(chats: readonly Chat[]): Promise<void> {
    const start = async (replica: number) => {
      const settings = chats.map((chat) => chat.env(replica, this.#size));
      const env = Object.assign({ STORE_URL: this.#storeUrl }, ...settings);
      this.#running.set(replica, await startBot({ env }));
    };
    const missing = [...Array(this.#size).keys()].filter((index) => !this.#running.has(index));
    await Promise.all(missing.map(start));
  }

  /** The cards of a channel's daily or table, which no command lets a player choose. */
  async dealtIn(kind: Kind, channel: string): Promise<string> {
    const store = await openStore(this.#storeUrl);
    try {
      for await (const [key, record] of store.scan(`${kind}:`)) {
        if (key.split(':')[3] === channel)
          return /"dealt":"(.*?)"/.exec(JSON.stringify(record))![1]!;
      }
      throw new Error(`No ${kind} was saved in ${channel}`);
    } finally {
      await store.close();
    }
  }

  async kill(replica: number): Promise<void> {
    const bot = this.#running.get(replica)!;
    this.#running.delete(replica);
    const { stderr } = await bot.stop('SIGKILL');
    this.log += stderr;
    if (bot.child.signalCode !== 'SIGKILL') throw new Error(`A replica had died:\n${stderr}`);
  }

  async killAll(): Promise<void> {
    await Promise.all([...this.#running.keys()].map((replica) => this.kill(replica)));
  }
}
