import type { Env, Finding } from '../../adapters/common/adapter.ts';
import { useProxy, type ProxySetting } from '../../adapters/common/proxy.ts';

/** Puts `HTTPS_PROXY` to use if it is set, and says what goes through it. */
export async function startProxy(env: Env): Promise<Finding | undefined> {
  if (env.HTTPS_PROXY === undefined) return undefined;
  const proxy = readProxy(env);
  if (proxy) await useProxy(proxy);
  const detail = proxy
    ? describe(proxy)
    : 'HTTPS_PROXY is not used, because it is not an http or https proxy. Write it like ' +
      'http://USER:PASSWORD@HOST:3128, and percent-encode any # / ? or % in the password.';
  return { subject: 'Proxy', ok: proxy !== undefined, detail };
}

export function readProxy({ HTTPS_PROXY = '', NO_PROXY = '' }: Env): ProxySetting | undefined {
  const url = URL.parse(HTTPS_PROXY.includes('://') ? HTTPS_PROXY : `http://${HTTPS_PROXY}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.pathname !== '/') return undefined;
  if (/%(?![\da-f]{2})|[#?]/i.test(HTTPS_PROXY)) return undefined;
  const entries = NO_PROXY.toLowerCase().match(/[^\s,]+/g) ?? [];
  return { url: url.href, except: entries.map((entry) => entry.replace(/^\*?\./, '')) };
}

function describe({ url, except }: ProxySetting): string {
  const exceptions = except.length > 0 ? `, except to ${except.join(', ')}` : '';
  return (
    `Calls and sockets to https addresses use HTTPS_PROXY, ${new URL(url).origin}${exceptions}. ` +
    'Redis and plain http addresses are reached directly.'
  );
}
