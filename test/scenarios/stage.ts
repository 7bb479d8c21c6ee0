import { afterAll, expect, onTestFinished } from 'vitest';
import type { Adapter, Host } from '../../adapters/common/adapter.ts';
import { closeRenderer } from '../../render/index.ts';
import { type BotOptions, createBot, type TestBot } from '../support/bot.ts';
import { type Answer, Player } from '../support/player.ts';
import type { Person, Shown, Surface } from '../support/surface.ts';

export interface Cast extends TestBot {
  readonly adapter: Adapter;
  readonly ann: Player;
  readonly bob: Player;
  mention(who: Person): string;
  /** Moves the clock, runs a tick, and gives what Bob saw change. */
  pass(ms: number): ReturnType<Player['watch']>;
}

export type Stage<More = unknown> = (
  options?: BotOptions & { expectsProblems?: boolean },
) => Promise<Cast & More>;

export function stageOn<Opened extends Surface>(
  open: (host: Host) => Promise<Opened>,
): Stage<{ surface: Opened }> {
  afterAll(closeRenderer);
  return async (options = {}) => {
    const bot = await createBot({ clock: { now: Date.now() }, ...options });
    const surface = await open(bot);
    onTestFinished(async () => {
      await surface.close();
      if (!options.expectsProblems) expect(bot.problems).toEqual([]);
    });
    const player = (who: Person) =>
      new Player({
        command: (name, values) => surface.command(who, name, values),
        click: (message, control) => surface.click(who, message, control),
        messages: () => surface.messages(who),
      });
    const [ann, bob] = [player('Ann'), player('Bob')];
    const pass = (ms: number) => {
      bot.clock.now += ms;
      return bob.watch(() => bot.app.tick());
    };
    return { ...bot, adapter: surface.adapter, surface, ann, bob, pass, mention: surface.mention };
  };
}

export function imageKind(message: Shown): string | undefined {
  return /PNG|GIF/.exec(message.picture?.bytes.toString('latin1', 0, 4) ?? '')?.[0];
}

/** The alt text of an answer's pictures. On Slack, a private one may come in a message of its own. */
export function altIn({ messages }: Answer): string {
  return messages.map(({ picture }) => picture?.alt ?? '').join('\n');
}
