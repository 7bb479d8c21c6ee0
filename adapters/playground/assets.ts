import { readFile } from 'node:fs/promises';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, extname, join } from 'node:path';
import { type Route, send } from '../common/http.ts';

const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve('#package'));
const FOLDERS = ['adapters/playground/static', 'dist/adapters/playground/page'];

const TYPES: Readonly<Partial<Record<string, string>>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};

/** A route for each of the page's files, so that no part of a request ever becomes a file name. */
export function assetRoutes(): Route[] {
  return FOLDERS.flatMap((folder) =>
    readdirSync(join(PACKAGE_ROOT, folder)).flatMap((name): Route[] => {
      const type = TYPES[extname(name)];
      if (!type) return [];
      const handle: Route['handle'] = async (_request, response) => {
        const bytes = await readFile(join(PACKAGE_ROOT, folder, name));
        send(response, 200, bytes, { 'content-type': type });
      };
      return [{ method: 'GET', path: name === 'index.html' ? '/' : `/${name}`, handle }];
    }),
  );
}
