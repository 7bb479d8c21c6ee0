import { createHmac, timingSafeEqual } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { draw, whyNoPictures } from '../../../render/index.ts';
import type { Drawing } from '../../../src/app/contract/picture.ts';
import { HttpError, type Route, send } from '../../common/http.ts';
import { PATHS } from '../paths.ts';
import { deriveKey } from '../settings.ts';

const MAX_URL = 3000;
/** A link lasts for ever, so no drawing with names may have one. A replay is too slow for one. */
const LINKABLE: readonly Drawing['kind'][] = ['board', 'stats', 'review'];
const LINK = /^([\w-]{22})\/([\w-]+)\.png$/;

/** Permanent picture URLs. Each holds its whole drawing, so any replica can serve it. */
export interface PictureLinks {
  /** Undefined for a drawing that has to be uploaded. */
  urlOf(drawing: Drawing): string | undefined;
  readonly route: Route;
}

export function pictureLinks(publicUrl: string, secret: string): PictureLinks {
  const key = deriveKey(secret, 'pictures');
  const sign = (packed: string): string =>
    createHmac('sha256', key).update(packed).digest('base64url').slice(0, 22);

  return {
    urlOf(drawing) {
      if (!LINKABLE.includes(drawing.kind) || whyNoPictures()) return undefined;
      const packed = deflateRawSync(JSON.stringify(drawing)).toString('base64url');
      const url = `${publicUrl}${PATHS.pictures}${sign(packed)}/${packed}.png`;
      return url.length <= MAX_URL ? url : undefined;
    },
    route: {
      method: 'GET',
      path: `${PATHS.pictures}*`,
      async handle(_request, response, url) {
        const [, signature, packed] = LINK.exec(url.pathname.slice(PATHS.pictures.length)) ?? [];
        if (
          !signature ||
          !packed ||
          !timingSafeEqual(Buffer.from(signature), Buffer.from(sign(packed)))
        ) {
          throw new HttpError(404, 'There is no such picture.');
        }
        // The signature shows that the bot itself wrote this JSON.
        const json = inflateRawSync(Buffer.from(packed, 'base64url')).toString();
        const { bytes, type } = await draw(JSON.parse(json) as Drawing);
        send(response, 200, bytes, {
          'content-type': type,
          'content-length': String(bytes.length),
          'cache-control': 'public, max-age=31536000, immutable',
        });
      },
    },
  };
}
