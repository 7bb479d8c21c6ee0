import type { Host } from '../../adapters/common/adapter.ts';
import { COMMANDS } from '../../src/app/contract/commands.ts';
import type { OpenSurface, Shown, Surface } from '../support/surface.ts';
import { type BotOptions, startAdapter } from './bot.ts';
import { type StandIn, startStandIn } from './stand-in/index.ts';
import type { Envelope } from './stand-in/payloads.ts';
import { buttonsOf, pictureOf, textOf } from './stand-in/reading.ts';
import { HOME, type Message } from './stand-in/world.ts';

const USERS = { Ann: HOME.ann, Bob: HOME.bob };

/** Socket Mode, with uploaded pictures. */
export const openSlack: OpenSurface = (host) => open(host, { mode: 'socket', hosted: false });

/** HTTP mode, with pictures served from `PUBLIC_URL`. */
export const openSlackHosted: OpenSurface = (host) => open(host, { mode: 'http', hosted: true });

/** With the stand-in, for a test that makes Slack misbehave. */
export async function open(host: Host, options: BotOptions): Promise<Surface & { slack: StandIn }> {
  // Scenarios play whole games in a second, on a machine that may be busy.
  const slack = await startStandIn({ rateLimits: false });
  slack.delivery.deadlineMs = 30_000;
  const bot = await startAdapter(slack, host, { ...options, speed: 100_000 });
  const { world, payloads } = slack;

  async function act(envelope: Envelope): Promise<void> {
    await bot.act(envelope);
    checkRules();
  }

  function checkRules(): void {
    const broken = world.violations.splice(0);
    if (broken.length > 0) throw new Error(`Slack's rules were broken:\n${broken.join('\n')}`);
  }

  const shown = (message: Message): Shown => ({
    id: message.ts,
    private: message.onlyFor !== undefined || message.channel !== HOME.channel,
    thread: message.thread,
    text: textOf(message),
    buttons: buttonsOf(message),
    picture: pictureOf(message),
  });

  return {
    adapter: bot.adapter,
    slack,
    mention: (who) => `<@${USERS[who]}>`,
    command(who, name, given = {}) {
      const values = (COMMANDS[name].options ?? []).flatMap((option) => given[option.name] ?? []);
      return act(payloads.command(USERS[who], [name, ...values].join(' ')));
    },
    click: (who, { id }, control) =>
      act(payloads.click(USERS[who], world.messages.get(id)!, control)),
    async messages(who) {
      await bot.adapter.idle();
      checkRules();
      return world.seenBy(USERS[who]).map(shown);
    },
    async close() {
      await bot.close();
      await slack.close();
    },
  };
}
