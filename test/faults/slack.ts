import type { Fault } from '../slack/stand-in/faults.ts';
import { startStandIn } from '../slack/stand-in/index.ts';
import type { Envelope } from '../slack/stand-in/payloads.ts';
import { buttonsOf, pictureOf, textOf } from '../slack/stand-in/reading.ts';
import { type Chat, type ChatOptions, DEADLINE_MS, type Mishap, type Sight } from './chat.ts';

const FAULTS: Record<Mishap, Fault> = {
  '429': { status: 429, retryAfter: 1 },
  '5xx': { status: 503 },
  'time-out': 'hang',
  'dropped socket': 'drop',
  'lost answer': 'drop-after',
};
const ANSWERING = /^(response_url|upload|chat\.|files\.)/;

export async function openSlack({ url, mishap }: ChatOptions = {}): Promise<Chat> {
  // These players are far quicker than Slack's allowances, which would leave little else to test.
  const slack = await startStandIn({ rateLimits: false });
  const { world, delivery, payloads } = slack;
  delivery.deadlineMs = DEADLINE_MS.settingUp;
  if (url) delivery.requestUrls = [`${url}/slack/events`];
  const watchers = new Map<string, (sight: Sight) => void>();

  slack.faults.decide = (target) => {
    const chosen = ANSWERING.test(target) ? mishap?.() : undefined;
    return chosen && FAULTS[chosen];
  };
  world.onShown = (message) =>
    watchers.get(message.onlyFor ?? message.channel)?.({
      channel: message.channel,
      message: message.ts,
      text: textOf(message),
      alt: pictureOf(message)?.alt,
      buttons: buttonsOf(message),
    });
  const send = (envelope: Envelope) =>
    delivery.send(envelope).then(
      () => true,
      () => false,
    );

  return {
    name: 'Slack',
    violations: world.violations,
    env: () =>
      url
        ? { ...slack.env('http'), PUBLIC_URL: url, YUKON_SECRET: 'a secret for the fault run' }
        : slack.env('socket'),

    signUp(see) {
      const user = world.addUser(world.nextId('U'), 'Bob').id;
      watchers.set(user, see);
      // Without a public address, a private picture can be shown only there.
      watchers.set(world.dmWith(user).id, see);
      return {
        newChannel() {
          const { id } = world.addChannel(world.nextId('C'));
          watchers.set(id, see);
          return id;
        },
        command: (channel, { word, options = {} }) =>
          send(payloads.command(user, [word, ...Object.values(options)].join(' '), channel)),
        async click(id, button) {
          const message = world.messages.get(id);
          return message !== undefined && send(payloads.click(user, message, button));
        },
      };
    },

    enforceDeadline: () => void (delivery.deadlineMs = DEADLINE_MS.real),
    cutSockets() {
      const { connections } = delivery;
      delivery.dropSockets();
      return connections;
    },
    close: slack.close,
  };
}
