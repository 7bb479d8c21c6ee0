import https, { type RequestOptions } from 'node:https';
import type { Dispatcher } from 'undici';

export interface ProxySetting {
  /** `HTTPS_PROXY`. */
  readonly url: string;
  /** `NO_PROXY`, in lower case: hosts with or without a port, or `*`. Each covers its subdomains. */
  readonly except: readonly string[];
}

let dispatcher: Dispatcher | undefined;

/** For a library that makes a dispatcher of its own unless it is given one. */
export function proxyDispatcher(): Dispatcher | undefined {
  return dispatcher;
}

export function isProxied({ except }: ProxySetting, { protocol, hostname, port }: URL): boolean {
  const names = [hostname, `${hostname}:${port || 443}`];
  const covers = (entry: string): boolean =>
    entry === '*' || names.some((name) => name === entry || name.endsWith(`.${entry}`));
  return protocol === 'https:' && !except.some(covers);
}

/** Sends every https and wss connection of this process through the proxy. */
export async function useProxy(proxy: ProxySetting): Promise<void> {
  const { Agent, Pool, ProxyAgent, setGlobalDispatcher } = await import('undici');
  const { HttpsProxyAgent } = await import('https-proxy-agent');
  dispatcher = new Agent({
    factory: (origin, options) =>
      isProxied(proxy, new URL(origin)) ? new ProxyAgent(proxy.url) : new Pool(origin, options),
  });
  setGlobalDispatcher(dispatcher);

  // discord.js takes no agent for its gateway, and its WebSocket client ignores the global one.
  const agent = new HttpsProxyAgent(proxy.url);
  const { request } = https;
  https.request = ((options: RequestOptions, ...rest: []) => {
    const isSocket = Object.hasOwn(options.headers ?? {}, 'Sec-WebSocket-Key');
    const target = URL.parse(`https://${options.host ?? ''}:${options.port ?? ''}`);
    const proxied = isSocket && target && isProxied(proxy, target);
    return request(proxied ? { ...options, agent } : options, ...rest);
  }) as typeof request;
}
