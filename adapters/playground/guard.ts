import type { IncomingMessage } from 'node:http';
import { HttpError, type Route } from '../common/http.ts';

const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]'];

const HEADERS = new Map([
  [
    'content-security-policy',
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
      "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; " +
      "require-trusted-types-for 'script'",
  ],
  ['cross-origin-resource-policy', 'same-origin'],
  ['cache-control', 'no-store'],
]);

/** The playground has no log-in, so a route must not serve other sites that the visitor has open. */
export function guarded(route: Route): Route {
  return {
    ...route,
    handle(request, response, url) {
      if (!hasOwnHost(request)) {
        throw new HttpError(403, 'Open the playground at localhost or at its own IP address.');
      }
      if (!hasOwnOrigin(request, url)) {
        throw new HttpError(403, 'The playground answers its own page only.');
      }
      response.setHeaders(HEADERS);
      return route.handle(request, response, url);
    },
  };
}

/** Any other name could be a stranger's domain, pointed at this machine (DNS rebinding). */
function hasOwnHost({ headers, socket }: IncomingMessage): boolean {
  const name = (headers.host ?? '').toLowerCase().replace(/:\d+$/, '');
  const address = socket.localAddress?.replace(/^::ffff:/, '');
  return LOOPBACK_NAMES.includes(name) || name.replace(/^\[(.*)\]$/, '$1') === address;
}

function hasOwnOrigin({ headers }: IncomingMessage, url: URL): boolean {
  if (headers.origin !== undefined) return headers.origin === `http://${headers.host ?? ''}`;
  // A GET often has no Origin. Another site may link to the page, and may fetch nothing else.
  const site = headers['sec-fetch-site'] ?? 'none';
  return site === 'none' || site === 'same-origin' || url.pathname === '/';
}
