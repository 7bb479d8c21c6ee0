import { setTimeout as sleep } from 'node:timers/promises';
import type { Adapter, Host } from '../common/adapter.ts';
import { InFlight } from '../common/in-flight.ts';
import { Ordering } from '../common/ordering.ts';
import { createApi } from './api.ts';
import { inviteLink, registerCommands } from './application.ts';
import { channelMessages } from './channels.ts';
import { ADMIN_COMMAND } from './commands.ts';
import { createEndpoint } from './endpoint.ts';
import { isPassing } from './failure.ts';
import { createGateway } from './gateway.ts';
import { createReceiver, PLATFORM, type Receive } from './interactions.ts';
import { ROLL_CALL_EVERY_MS, trackPresence } from './presence.ts';
import { blameSetting } from './refused-settings.ts';
import type { Settings } from './settings.ts';

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 60_000;

export function openAdapter(settings: Settings, host: Host): Adapter {
  const { log } = host;
  const api = createApi(settings);
  const ordering = new Ordering();
  const inFlight = new InFlight();
  const stopping = new AbortController();
  const presence = trackPresence(host, api);
  const channels = channelMessages(api, ordering, log);
  const answer = createReceiver(host, api, ordering);
  let rollCalls: NodeJS.Timeout | undefined;

  const receive: Receive = (interaction, onAcknowledged) => {
    if (interaction.guild_id) void inFlight.track(presence.seen(interaction.guild_id));
    return inFlight.track(answer(interaction, onAcknowledged));
  };
  const transport = settings.publicKey
    ? createEndpoint(settings.publicKey, api, host.now, receive)
    : createGateway(settings, host, {
        interaction: (interaction) => void receive(interaction),
        joined: (guild) => void inFlight.track(presence.seen(guild)),
        left: (guild) => void inFlight.track(presence.left(guild)),
      });

  /** Outlasts an outage. Only a refused setting, or stopping, ends the attempts. */
  async function persist<T>(step: () => Promise<T>, onDelay: () => void): Promise<T> {
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      stopping.signal.throwIfAborted();
      try {
        return await step();
      } catch (error) {
        const refusal = blameSetting(error, settings);
        // Only on the first try does a refused connection suggest a wrong address.
        if (refusal && (pause === FIRST_PAUSE_MS || !isPassing(error))) throw refusal;
        log.warn({ err: error, retryInMs: pause }, 'Discord is not available yet');
        onDelay();
        await sleep(pause, undefined, { signal: stopping.signal });
      }
    }
  }

  async function connect(onDelay: () => void): Promise<void> {
    const application = await persist(() => transport.connect(onDelay), onDelay);
    if (application) await persist(() => registerCommands(api, application, log), onDelay);
    stopping.signal.throwIfAborted();
    const rollCall = (): void => void inFlight.track(presence.rollCall());
    rollCalls = setInterval(rollCall, ROLL_CALL_EVERY_MS).unref();
    rollCall();
    if (application) {
      log.info({}, `Discord is ready. Add the bot to a server: ${inviteLink(application)}`);
    } else {
      log.warn({}, 'Discord is ready, but named no application to register the commands for');
    }
  }

  /** If it has to wait, it resolves and carries on behind, so that other platforms can start. */
  async function start(): Promise<void> {
    let onDelay = (): void => undefined;
    const delayed = new Promise<void>((resolve) => (onDelay = resolve));
    stopping.signal.addEventListener('abort', onDelay);
    const connecting = connect(onDelay);
    await Promise.race([connecting, delayed]);
    connecting.catch((error: unknown) => {
      if (!stopping.signal.aborted) log.error({ err: error }, 'Discord could not start');
    });
  }

  return {
    name: PLATFORM,
    sharesUsers: true,
    routes: transport.routes,
    post: (...post) => inFlight.track(channels.post(...post)),
    edit: (...edit) => inFlight.track(channels.edit(...edit)),
    isReady: () => !stopping.signal.aborted && transport.isReady(),
    start,

    // Answers travel over REST, so closing the gateway first cuts off only new interactions.
    async stop() {
      stopping.abort();
      clearInterval(rollCalls);
      await transport.disconnect();
      await inFlight.drained();
      api.close();
    },
  };
}
