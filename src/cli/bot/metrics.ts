import { createHash, timingSafeEqual } from 'node:crypto';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Adapter } from '../../../adapters/common/adapter.ts';
import { send, type Route } from '../../../adapters/common/http.ts';

interface Metrics {
  readonly route: Route;
  readonly onHandled: (event: {
    platform: string;
    kind: string;
    outcome: string;
    ms: number;
  }) => void;
  onShed(source: string, reason: string): void;
  onTick(ms: number): void;
  watch(adapters: readonly Adapter[], openBoards: () => number): void;
}

/** Guarded by a token and not by the caller's address: behind a proxy, everyone is on loopback. */
export function createMetrics(token: string): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const requests = new Counter({
    name: 'yukon_requests_total',
    help: 'Commands, clicks and requests of live boards handled.',
    labelNames: ['platform', 'kind', 'outcome'],
    registers,
  });
  const durations = new Histogram({
    name: 'yukon_request_duration_seconds',
    help: 'Time taken to answer a command or a click.',
    labelNames: ['platform', 'kind'],
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10],
    registers,
  });
  const shed = new Counter({
    name: 'yukon_shed_total',
    help: 'Commands, clicks, solver jobs, replays and live boards turned away under load.',
    labelNames: ['source', 'reason'],
    registers,
  });
  const ticks = new Histogram({
    name: 'yukon_tick_duration_seconds',
    help: 'Time taken by one round of scheduled work.',
    buckets: [0.01, 0.05, 0.25, 1, 5, 30, 60],
    registers,
  });

  return {
    route: {
      method: 'GET',
      path: '/metrics',
      async handle({ headers }, response) {
        const offered = /^Bearer +(.+)/i.exec(headers.authorization ?? '')?.[1] ?? '';
        if (timingSafeEqual(digest(offered), digest(token))) {
          send(response, 200, await registry.metrics(), { 'content-type': registry.contentType });
        } else {
          const challenge = { 'www-authenticate': 'Bearer' };
          send(response, 401, 'Send METRICS_TOKEN as a bearer token.\n', challenge);
        }
      },
    },
    onHandled({ platform, kind, outcome, ms }) {
      requests.inc({ platform, kind, outcome });
      durations.observe({ platform, kind }, ms / 1000);
    },
    onShed: (source, reason) => shed.inc({ source, reason }),
    onTick: (ms) => ticks.observe(ms / 1000),
    watch(adapters, openBoards) {
      new Gauge({
        name: 'yukon_live_boards',
        help: 'Live boards that are open in browsers.',
        registers,
        collect() {
          this.set(openBoards());
        },
      });
      new Gauge({
        name: 'yukon_platform_ready',
        help: 'Whether clicks can reach this process from the platform.',
        labelNames: ['platform'],
        registers,
        collect() {
          for (const adapter of adapters) {
            this.set({ platform: adapter.name }, Number(adapter.isReady()));
          }
        },
      });
    },
  };
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
