import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { ApiError } from './errors.ts';

const BASE = '/api/v10';

export interface Upload {
  readonly field: string;
  readonly filename: string;
  readonly bytes: Buffer;
}

export interface ApiRequest {
  /** The method, and the path after the version: `POST /channels/1/messages`. */
  readonly route: string;
  readonly query: URLSearchParams;
  readonly authorization?: string;
  readonly body: any;
  readonly files: readonly Upload[];
  readonly socket: Socket;
  /** A fault will keep the answer from the bot. */
  readonly isAnswerLost?: boolean;
}

type Content = Pick<ApiRequest, 'body' | 'files'>;

export async function readRequest(request: IncomingMessage, strict: boolean): Promise<ApiRequest> {
  const url = new URL(request.url ?? '', 'http://stand-in');
  const type = request.headers['content-type'] ?? '';
  const raw = await buffer(request);
  let content: Content = { body: undefined, files: [] };
  try {
    if (type.startsWith('multipart/')) content = await (strict ? parseForm : skimForm)(raw, type);
    else if (type.startsWith('application/json'))
      content = { ...content, body: JSON.parse(`${raw}`) };
  } catch (error) {
    throw new ApiError('invalidBody', `An unreadable body: ${error}`);
  }
  const path = decodeURIComponent(url.pathname);
  if (!path.startsWith(BASE)) throw new ApiError('noRoute');
  return {
    route: `${request.method} ${path.slice(BASE.length)}`,
    query: url.searchParams,
    authorization: request.headers.authorization,
    socket: request.socket,
    ...content,
  };
}

async function parseForm(raw: Buffer, type: string): Promise<Content> {
  const form = await new Response(raw, { headers: { 'content-type': type } }).formData();
  const files: Upload[] = [];
  for (const [field, value] of form) {
    if (typeof value === 'string') continue;
    files.push({ field, filename: value.name, bytes: Buffer.from(await value.arrayBuffer()) });
  }
  return { body: JSON.parse(String(form.get('payload_json'))), files };
}

/** Many times cheaper than `parseForm`. It trusts the syntax and keeps no file's bytes. */
function skimForm(raw: Buffer, type: string): Content {
  const boundary = `\r\n--${type.split('boundary=')[1]}`;
  const files: Upload[] = [];
  let body: unknown;
  for (
    let start = 0, end;
    (end = raw.indexOf(boundary, start)) >= 0;
    start = end + boundary.length
  ) {
    const split = raw.indexOf('\r\n\r\n', start);
    const head = raw.toString('utf8', start, split);
    const [, field = '', filename] = / name="(.*?)"(?:; filename="(.*?)")?/.exec(head) ?? [];
    if (filename) files.push({ field, filename, bytes: Buffer.alloc(0) });
    else body = JSON.parse(raw.toString('utf8', split + 4, end));
  }
  return { body, files };
}

export function respond(
  response: ServerResponse,
  status: number,
  body: unknown,
  headers: Record<string, string> = {},
): void {
  if (body === undefined) return void response.writeHead(204).end();
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(JSON.stringify(body));
}
