import type { Adapter, Env, Host } from '../../adapters/common/adapter.ts';
import { listen } from '../../adapters/common/http.ts';
import { openAdapter } from '../../adapters/discord/adapter.ts';
import { readSettings } from '../../adapters/discord/settings.ts';
import type { Timing } from '../../adapters/discord/timing.ts';
import type { StandIn } from './stand-in/index.ts';

export type Mode = 'gateway' | 'http';

export interface Connection {
  readonly adapter: Adapter;
  close(): Promise<void>;
}

/** Wires the real adapter to a stand-in as `yukon start` would, short of starting it. */
export async function connect(
  discord: StandIn,
  host: Host,
  mode: Mode,
  env: Env = {},
  timing?: Partial<Timing>,
): Promise<Connection> {
  const key = mode === 'http' ? discord.signer.publicKey : undefined;
  const settings = readSettings({ ...discord.env, DISCORD_PUBLIC_KEY: key, ...env })!;
  const adapter = openAdapter(settings, host, timing);
  host.app.attach(adapter);
  if (mode === 'gateway') return { adapter, close: () => adapter.stop() };

  const server = await listen(adapter.routes, { host: '127.0.0.1', port: 0 }, host.log);
  discord.behaviour.endpoint = () => `${server.url}/discord/interactions`;
  return {
    adapter,
    async close() {
      await adapter.stop();
      await server.close();
    },
  };
}
