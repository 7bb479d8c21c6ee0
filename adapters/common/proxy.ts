import https, { type RequestOptions } from 'node:https';
import type { Dispatcher } from 'undici';

export interface ProxySetting {
  /** `HTTPS_PROXY`. */
  readonly url: string;
  /** `NO_PROXY`, in lower case: hosts with or without a port, or `*`. Each covers its subdomains. */
  readonly except: readonly string[];
}

/**
 * undici would close a connection after 4 idle seconds. Players think for longer than that, so
 * most clicks would wait for a TLS handshake.
 */
const KEEP_OPEN = { keepAliveTimeout: 90_000 };

let dispatcher: Dispatcher | undefined;
let direct: Promise<Dispatcher> | undefined;

/** For a library that makes a dispatcher of its own unless it is given one. */
export function proxyDispatcher(): Dispatcher | undefined {
  return dispatcher;
}

/** This process's connections, which stay open between clicks, and use the proxy if one is set. */
export async function sharedDispatcher(): Promise<Dispatcher> {
  return dispatcher ?? (direct ??= import('undici').then(({ Agent }) => new Agent(KEEP_OPEN)));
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
    ...KEEP_OPEN,
    factory: (origin, options) =>
      isProxied(proxy, new URL(origin))
        ? new ProxyAgent({ ...KEEP_OPEN, uri: proxy.url })
        : new Pool(origin, options),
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
