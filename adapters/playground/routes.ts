import type { IncomingMessage } from 'node:http';
import { z } from 'zod';
import { draw, type Image, PictureUnavailable } from '../../render/index.ts';
import type { Drawing } from '../../src/app/contract/picture.ts';
import type { Host } from '../common/adapter.ts';
import { HttpError, readBody, type Route, send, sendJson } from '../common/http.ts';
import { PLACE, playerSchema } from './channel.ts';
import type { Chat } from './chat.ts';
import { hintsFor } from './command-line.ts';
import { click, type Exchange, typedLine } from './conversation.ts';
import type { Feeds } from './feeds.ts';
import { fingerprint, isVisibleTo, type Message } from './message.ts';
import type { Player, Posts } from './protocol.ts';

const viewer = z.object({ player: playerSchema });
const pictureQuery = viewer.extend({ message: z.coerce.number(), drawing: z.string() });
const lineBody = viewer.extend({ text: z.string() });
const clickBody = viewer.extend({ message: z.number(), control: z.string() });

/** The routes that the page's script calls. */
export function chatRoutes({ app, admission }: Host, chat: Chat, feeds: Feeds): Route[] {
  const visibleMessage = (player: Player, id: number): Message => {
    const message = chat.find(id);
    if (message && isVisibleTo(player, message)) return message;
    throw new HttpError(404, 'That message is gone. Type /yukon board to get your game back.');
  };
  const answer = async (
    request: IncomingMessage,
    user: Player,
    exchange: Exchange,
  ): Promise<void> => {
    const { verdict = 'play' } = (await admission?.enter({ platform: PLACE.platform, user })) ?? {};
    if (verdict !== 'play') throw new HttpError(503, 'The bot is busy. Try again in a moment.');
    await app.handle(
      { place: PLACE, user, input: exchange.input, locale: localeOf(request) },
      exchange.conversation,
    );
  };

  return [
    {
      method: 'GET',
      path: '/events',
      handle(request, response, url) {
        const { player } = validate(viewer, Object.fromEntries(url.searchParams));
        if (request.method === 'HEAD') send(response, 200, '');
        else feeds.open(response, player, chat.all());
      },
    },
    {
      method: 'GET',
      path: '/picture',
      async handle(_request, response, url) {
        const query = validate(pictureQuery, Object.fromEntries(url.searchParams));
        const drawing = visibleMessage(query.player, query.message).view.picture?.drawing;
        const image =
          drawing && fingerprint(drawing) === query.drawing && (await tryToDraw(drawing));
        // The page shows the picture's text, or is about to hear of a newer picture.
        if (!image) {
          send(response, 204, '');
          return;
        }
        send(response, 200, image.bytes, {
          'content-type': image.type,
          'cache-control': 'private, max-age=86400, immutable',
        });
      },
    },
    post('/say', lineBody, ({ player, text }, request) =>
      answer(request, player, typedLine(chat, player, text)),
    ),
    post('/click', clickBody, ({ player, message, control }, request) =>
      answer(request, player, click(chat, player, visibleMessage(player, message), control)),
    ),
    post('/hints', lineBody, ({ player, text }, request) =>
      hintsFor(text, (option, typed) =>
        app.suggest(PLACE, player, option, typed, localeOf(request)),
      ),
    ),
  ];
}

function tryToDraw(drawing: Drawing): Promise<Image | undefined> {
  return draw(drawing).catch((error: unknown) => {
    if (error instanceof PictureUnavailable) return undefined;
    throw error;
  });
}

function post<Path extends keyof Posts, Body extends Posts[Path]>(
  path: Path,
  schema: z.ZodType<Body>,
  act: (body: Body, request: IncomingMessage) => Promise<unknown>,
): Route {
  return {
    method: 'POST',
    path,
    async handle(request, response) {
      sendJson(response, (await act(validate(schema, await readJson(request)), request)) ?? {});
    },
  };
}

/** The browser's first choice of language. */
function localeOf({ headers }: IncomingMessage): string | undefined {
  return /^[a-z]{2,3}(-[a-z\d]{2,8}){0,3}(?=$|[,; ])/i.exec(headers['accept-language'] ?? '')?.[0];
}

async function readJson(request: IncomingMessage): Promise<unknown> {
  // No other site's form or script can send this type without the browser asking first.
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
    throw new HttpError(415, 'Send application/json.');
  }
  const body = await readBody(request);
  try {
    return JSON.parse(body.toString());
  } catch {
    throw new HttpError(400, 'That is not valid JSON.');
  }
}

function validate<T>(schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new HttpError(400, z.prettifyError(parsed.error));
  return parsed.data;
}
