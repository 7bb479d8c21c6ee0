import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { cardSheet, PictureUnavailable } from '../../render/index.ts';
import { DECK_STYLES } from '../../src/app/contract/picture.ts';
import { BOARD_PATH } from '../../src/app/contract/web.ts';
import { wordsFor } from '../../src/app/words/index.ts';
import { HttpError, type Route, send } from '../common/http.ts';

const require = createRequire(import.meta.url);
const FOLDER = join(dirname(require.resolve('#package')), 'dist/web-page');
const FONT = '@expo-google-fonts/barlow-semi-condensed';

const TYPES: Readonly<Partial<Record<string, string>>> = {
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};

const HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; " +
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; " +
    "require-trusted-types-for 'script'",
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  // Kept, but checked at each load, so that a page never runs against a newer bot's messages.
  'cache-control': 'no-cache',
};

interface Asset {
  readonly type: string;
  readonly bytes: Buffer;
  readonly gzipped?: Buffer;
  readonly etag: string;
}

/** The page and its files, each on a route of its own: no request ever becomes a file name. */
export function assetRoutes(): Route[] {
  const template = readFileSync(join(FOLDER, 'index.html'), 'utf8');
  const page: Route = {
    method: 'GET',
    path: BOARD_PATH,
    handle(request, response) {
      const headers = { ...HEADERS, 'content-type': 'text/html; charset=utf-8' };
      send(response, 200, fillIn(template, localeOf(request)), headers);
    },
  };
  const files = readdirSync(FOLDER).flatMap((name) => {
    const type = TYPES[extname(name)];
    return type ? [fileRoute(name, type, () => readFileSync(join(FOLDER, name)))] : [];
  });
  const sheets = DECK_STYLES.map((deck) =>
    fileRoute(`cards-${deck}.png`, 'image/png', () =>
      cardSheet(deck).catch((error: unknown) => {
        throw error instanceof PictureUnavailable ? new HttpError(503, error.message) : error;
      }),
    ),
  );
  const fonts = ['500Medium', '600SemiBold'].map((weight) =>
    fileRoute(`${weight}.ttf`, 'font/ttf', () =>
      readFileSync(require.resolve(`${FONT}/${weight}/BarlowSemiCondensed_${weight}.ttf`)),
    ),
  );
  return [page, ...files, ...sheets, ...fonts];
}

/** The browser's first language. */
export function localeOf({ headers }: IncomingMessage): string {
  return /^[\w-]*/.exec(headers['accept-language'] ?? '')?.[0] ?? '';
}

/** The little that the page must say before it has a connection. */
function fillIn(template: string, locale: string): string {
  const { tag, web } = wordsFor(locale);
  const values = { language: tag, connecting: web.connecting, offline: web.page.offline };
  return template.replace(/\{\{(\w+)\}\}/g, (_, name: keyof typeof values) =>
    values[name].replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`),
  );
}

function fileRoute(name: string, type: string, load: () => Buffer | Promise<Buffer>): Route {
  let asset: Asset | undefined;
  return {
    method: 'GET',
    path: `${BOARD_PATH}/${name}`,
    async handle(request, response) {
      asset ??= prepare(type, await load());
      serve(asset, request, response);
    },
  };
}

function prepare(type: string, bytes: Buffer): Asset {
  const etag = `W/"${createHash('sha256').update(bytes).digest('base64url').slice(0, 22)}"`;
  return { type, bytes, etag, gzipped: type === 'image/png' ? undefined : gzipSync(bytes) };
}

function serve(asset: Asset, request: IncomingMessage, response: ServerResponse): void {
  const { type, bytes, gzipped, etag } = asset;
  const headers = { ...HEADERS, 'content-type': type, etag, vary: 'accept-encoding' };
  if (request.headers['if-none-match'] === etag) send(response, 304, '', headers);
  else if (gzipped && /\bgzip\b/.test(request.headers['accept-encoding'] ?? '')) {
    send(response, 200, gzipped, { ...headers, 'content-encoding': 'gzip' });
  } else send(response, 200, bytes, headers);
}
