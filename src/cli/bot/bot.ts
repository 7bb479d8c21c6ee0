import { randomBytes } from 'node:crypto';
import type { PlatformSetup, SettingError } from '../../../adapters/common/adapter.ts';
import { Admission, type Shed } from '../../../adapters/common/admission.ts';
import { closeRenderer, onReplayShed } from '../../../render/index.ts';
import type { Log } from '../../app/contract/app.ts';
import { recordsOf } from '../../app/core/services.ts';
import { createApp } from '../../app/index.ts';
import { within } from '../../common/timeout.ts';
import { createSolverPool } from '../../solver/pool.ts';
import type { Store } from '../../store/store.ts';
import { drawFirstPicture } from '../pictures.ts';
import { probeRoute } from '../probe.ts';
import { isPortTaken, serve } from '../server.ts';
import type { Settings } from '../settings.ts';
import { steadyClock } from './clock.ts';
import { healthRoutes } from './health.ts';
import { keepTicking } from './timing.ts';
import { boardUrlFor } from './web.ts';

const TICK_PAUSE_MS = 3000;
/** How long scheduled work waits for a platform that is slow to connect. */
const CONNECT_MS = 10_000;
/** The steps of stopping. Together they stay inside the ten seconds that Docker allows. */
const STOP_MS = { tick: 3000, boards: 3000, clicks: 5000, mail: 300, server: 500, workers: 500 };

export interface Bot {
  readonly url: string;
  /** Resolves if a platform later meets a fault that only the operator can cure. */
  readonly failure: Promise<SettingError>;
  /** Connects every platform, and starts the scheduled work. */
  start(): Promise<void>;
  /** Finishes the work in flight and closes everything. False if clicks had to be abandoned. */
  stop(): Promise<boolean>;
}

interface Parts {
  readonly settings: Settings;
  /** With none, the bot runs the playground. */
  readonly platforms: readonly PlatformSetup[];
  readonly store: Store;
  readonly log: Log;
}

/** Wires the parts together, and opens the HTTP server. */
export async function openBot({ settings, platforms, store, log }: Parts): Promise<Bot> {
  const metrics = settings.metricsToken
    ? (await import('./metrics.ts')).createMetrics(settings.metricsToken)
    : undefined;
  const setups =
    platforms.length > 0
      ? platforms
      : [(await import('../../../adapters/playground/index.ts')).playground];
  drawFirstPicture();

  const now = steadyClock(log);
  function onShed(source: string, reason: Shed): void {
    metrics?.onShed(source, reason);
    log.warn({ source, reason }, 'The bot is overloaded, and turned work away');
  }
  const admission = new Admission(onShed);
  onReplayShed(() => onShed('replay', 'busy'));
  const solver = createSolverPool({ log, onShed: () => onShed('solver', 'busy') });
  const onHandled = metrics?.onHandled;
  const { publicUrl } = settings;
  const boardUrl = boardUrlFor(publicUrl, platforms.length === 0);
  const app = createApp({ store, solver, log, now, random: randomBytes, onHandled, boardUrl });
  const { boards } = app;
  const web =
    boards &&
    (await import('../../../adapters/web/index.ts')).openWebBoard({
      boards,
      log,
      now,
      publicUrl,
      admission,
      metrics,
    });
  let exit: (cause: SettingError) => void = () => undefined;
  const failure = new Promise<SettingError>((resolve) => (exit = resolve));
  const records = recordsOf(store, log);
  const adapters = setups.map((setup) => setup.open({ app, records, log, now, admission, exit }));
  for (const adapter of adapters) app.attach(adapter);
  metrics?.watch(adapters, () => web?.openBoards() ?? 0);

  const stopping = new AbortController();
  const routes = [
    ...healthRoutes(store, adapters, () => stopping.signal.aborted),
    ...(metrics ? [metrics.route] : []),
    probeRoute(records),
    ...(web?.routes ?? []),
    ...adapters.flatMap((adapter) => adapter.routes),
  ];
  const server = await serve(routes, settings, log).catch((error: unknown) => {
    // The playground prints its address, so unless PORT asks for one, any port will do.
    const anyPort = platforms.length === 0 && settings.port === undefined;
    if (anyPort && isPortTaken(error)) return serve(routes, { ...settings, port: 0 }, log);
    throw error;
  });

  async function tick(): Promise<void> {
    const started = performance.now();
    await app.tick();
    metrics?.onTick(performance.now() - started);
  }
  let ticking = Promise.resolve();

  async function finish(step: keyof typeof STOP_MS, work: Promise<void>[]): Promise<boolean> {
    const reported = work.map((one) =>
      one.catch((err: unknown) => log.warn({ err, step }, 'A step of stopping failed')),
    );
    const finished = (await within(STOP_MS[step], Promise.all(reported))) !== undefined;
    if (!finished) log.warn({ step }, 'A step of stopping took too long');
    return finished;
  }

  return {
    url: server.url,
    failure,
    async start() {
      const connected = Promise.all(adapters.map((adapter) => adapter.start()));
      await within(CONNECT_MS, connected);
      ticking = keepTicking(tick, TICK_PAUSE_MS, stopping.signal);
      await connected;
    },
    // In this order, because ticks and live boards post through the adapters, which need the server.
    async stop() {
      stopping.abort();
      await Promise.all([finish('tick', [ticking]), finish('boards', web ? [web.stop()] : [])]);
      const clicks = adapters.map((adapter) => adapter.stop());
      const answered = await finish('clicks', clicks);
      await finish('mail', boards ? [boards.close()] : []);
      // A browser's spare connection never closes by itself, which is no cause for a warning.
      await within(STOP_MS.server, server.close());
      await finish('workers', [solver.close(), closeRenderer()]);
      await store.close();
      return answered;
    },
  };
}
