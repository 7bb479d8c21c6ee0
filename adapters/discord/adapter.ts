import { channelLink } from 'discord.js';
import { SettingError, type Adapter, type Host } from '../common/adapter.ts';
import { InFlight } from '../common/in-flight.ts';
import { Ordering } from '../common/ordering.ts';
import { Reasons } from '../common/reasons.ts';
import { ADDRESS_BLOCKED, AddressBlock } from './address-block.ts';
import { createApi } from './api.ts';
import { inviteLink, registerCommands } from './application.ts';
import { arrivalOf, sendBusy } from './busy.ts';
import { channelMessages } from './channels.ts';
import { isServer, PLATFORM, type Context, type Receive } from './context.ts';
import { directMessages } from './direct-messages.ts';
import { createEndpoint } from './endpoint.ts';
import { isPassing } from './failure.ts';
import { createGateway } from './gateway.ts';
import { greet } from './greeting.ts';
import { createReceiver } from './interactions.ts';
import { createNames } from './names.ts';
import { whyNoPing } from './pings.ts';
import { ROLL_CALL_EVERY_MS, trackPresence } from './presence.ts';
import { trackPrivateThreads } from './private-threads.ts';
import { createRoles } from './roles.ts';
import { blameSetting, TOKEN_REFUSED, type Settings } from './settings.ts';
import { backoff, TIMING, type Timing } from './timing.ts';
import { watchToken } from './token.ts';

const LONGEST_PAUSE_MS = 20_000;

export function openAdapter(settings: Settings, host: Host, waits?: Partial<Timing>): Adapter {
  const { log } = host;
  const timing = { ...TIMING, ...waits };
  const controller = new AbortController();
  const stopping = controller.signal;
  const block = new AddressBlock(host.now, log);
  const api = createApi(settings, block, timing);
  const token = watchToken({ ...host, api, timing, stopping });
  const context: Context = { ...host, api: { ...api, bot: token.call }, timing, stopping };

  const inFlight = new InFlight();
  const presence = trackPresence(context);
  const threads = trackPrivateThreads(context);
  const names = createNames(context);
  const reasons = new Reasons();
  const messaging = { ...context, names, reasons, threads, ordering: new Ordering() };
  const dms = directMessages(context);
  const channels = channelMessages(messaging, dms);
  const answer = createReceiver(messaging);
  const timers: NodeJS.Timeout[] = [];
  let application: string | undefined;

  const answerInTurn: Receive = async (interaction, sayBusy, onAcknowledged) => {
    const { verdict, waitedMs = 0 } = (await host.admission?.enter(arrivalOf(interaction))) ?? {};
    if (verdict === 'expired') return;
    if (verdict === 'busy') return sayBusy();
    application ??= interaction.application_id;
    if (interaction.guild_id) void inFlight.track(presence.played(interaction.guild_id));
    await answer(interaction, { waitedMs, onAcknowledged });
  };
  const receive: Receive = (...arrival) => inFlight.track(answerInTurn(...arrival));
  const transport = settings.publicKey
    ? createEndpoint(context, settings.publicKey, receive)
    : createGateway(context, settings, {
        interaction: (interaction) =>
          void receive(interaction, () => sendBusy(context, interaction)),
        present: (guild) => void inFlight.track(presence.present(guild)),
        joined: (guild) => void inFlight.track(greet(context, guild)),
        left: (guild) => void inFlight.track(presence.left(guild)),
        closed: (cause) => (cause ? giveUp(cause) : reconnect()),
      });

  function giveUp(error: unknown): void {
    if (stopping.aborted) return;
    if (error instanceof SettingError && host.exit) host.exit(error);
    else log.error({ err: error }, 'The connection to Discord has failed for good');
  }

  /** Outlasts an outage. Only a refused setting, or stopping, ends the attempts. */
  async function keepTrying<T>(step: () => Promise<T>, onDelay: () => void): Promise<T> {
    for (let failures = 0; ; failures += 1) {
      try {
        stopping.throwIfAborted();
        return await step();
      } catch (error) {
        stopping.throwIfAborted();
        const refusal = blameSetting(error, settings);
        // Only on the first try does a refused connection suggest a wrong address.
        if (refusal && (failures === 0 || !isPassing(error))) throw refusal;
        const pause = backoff(failures, LONGEST_PAUSE_MS);
        log.warn({ err: error, retryInMs: pause }, 'Discord is not available yet');
        onDelay();
        await timing.sleep(pause, stopping);
      }
    }
  }

  function reconnect(): void {
    const onDelay = (): void => undefined;
    keepTrying(() => transport.connect(onDelay), onDelay).catch(giveUp);
  }

  function whyNotReady(): string | undefined {
    if (block.isBlocked) return ADDRESS_BLOCKED;
    return token.isRevoked() ? TOKEN_REFUSED : undefined;
  }

  async function connect(onDelay: () => void): Promise<void> {
    const id = await keepTrying(() => transport.connect(onDelay), onDelay);
    application ??= id;
    stopping.throwIfAborted();
    const rollCall = (): void => void inFlight.track(presence.rollCall());
    timers.push(
      setInterval(rollCall, ROLL_CALL_EVERY_MS).unref(),
      setInterval(() => void token.check(), timing.tokenCheckMs).unref(),
    );
    rollCall();
    if (id) {
      await keepTrying(() => registerCommands(context, id), onDelay);
      log.info({}, `Discord is ready. Add the bot to a server: ${inviteLink(id)}`);
    } else {
      log.warn({}, 'Discord is ready, but named no application to register the commands for');
    }
  }

  /** If it has to wait, it resolves and carries on behind, so that other platforms can start. */
  async function start(): Promise<void> {
    let onDelay = (): void => undefined;
    const delayed = new Promise<void>((resolve) => (onDelay = resolve));
    stopping.addEventListener('abort', onDelay);
    const connecting = connect(onDelay);
    await Promise.race([connecting, delayed]);
    connecting.catch(giveUp);
  }

  return {
    name: PLATFORM,
    sharesUsers: true,
    routes: transport.routes,
    roles: createRoles(context.api),
    post: (...post) => inFlight.track(channels.post(...post)),
    postInThread: (...post) => inFlight.track(channels.postInThread(...post)),
    edit: (...edit) => inFlight.track(channels.edit(...edit)),
    remove: (...message) => inFlight.track(channels.remove(...message)),
    sendDirect: (...message) => inFlight.track(channels.sendDirect(...message)),
    channelUrl: ({ space, channel }) =>
      isServer(space) ? channelLink(channel, space) : channelLink(channel),
    namesOf: ({ space }, users) => names.of(space, users, timing.namesMs),
    inviteUrl: () => application && inviteLink(application),
    takeReason: (space) => reasons.take(space),
    whyNoPing: (place, role) => whyNoPing(context, place, role),
    forget(space, user) {
      names.forget(space, user);
      return dms.forget(user);
    },
    async sweep(now) {
      await threads.sweep(now);
      await dms.sweep(now);
    },
    isReady: () => !stopping.aborted && transport.isReady() && !whyNotReady(),
    whyNotReady,
    isMakingHeadway: () => transport.isMakingHeadway?.() ?? false,
    start,

    // Answers travel over REST, so closing the gateway first cuts off only new interactions.
    async stop() {
      controller.abort();
      for (const timer of timers) clearInterval(timer);
      await inFlight.drained();
      api.close();
    },
  };
}
