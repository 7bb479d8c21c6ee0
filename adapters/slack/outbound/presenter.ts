import type { Log } from '../../../src/app/contract/app.ts';
import type { Drawing } from '../../../src/app/contract/picture.ts';
import type { View } from '../../../src/app/contract/view.ts';
import { refusalCode } from '../api.ts';
import type { Directory } from '../directory.ts';
import { type Image, type Message, messageOf } from './blocks.ts';
import type { Names } from './mrkdwn.ts';
import type { PictureLinks } from './picture-links.ts';
import { ResponseError } from './response-url.ts';
import type { Uploads } from './uploads.ts';

/** One way of getting a message to Slack. */
export interface Outlet<T> {
  /** Asked before each try at a picture. */
  accepts(picture: 'link' | 'upload'): boolean;
  readonly detached?: boolean;
  /** `file` is the upload that the message shows. */
  send(message: Message, file?: string): Promise<T>;
}

/** Shows a view with its picture if Slack will have it, and otherwise as text. */
export interface Presenter {
  show<T>(space: string, view: View, outlet: Outlet<T>): Promise<T>;
  needsUpload(view: View): boolean;
}

export function createPresenter(tools: {
  readonly directory: Directory;
  readonly uploads: Uploads;
  readonly links: PictureLinks | undefined;
  readonly log: Log;
}): Presenter {
  const { directory, uploads, links, log } = tools;

  async function namesIn(space: string, { lines, picture }: View): Promise<Names> {
    const ids = [...lines, ...(picture?.text ?? [])]
      .flat()
      .flatMap((part) => (typeof part === 'object' && 'user' in part ? [part.user] : []));
    return new Map(
      await Promise.all(ids.map(async (id) => [id, await directory.nameOf(space, id)] as const)),
    );
  }

  /** Undefined if Slack refused the message in a way that the picture may have caused. */
  async function attempt<T>(sending: Promise<T>): Promise<{ result: T } | undefined> {
    try {
      return { result: await sending };
    } catch (error) {
      if (!(error instanceof ResponseError) && refusalCode(error) !== 'invalid_blocks') throw error;
      log.warn({ err: error }, 'Slack refused a message with a picture');
      return undefined;
    }
  }

  async function withUpload<T>(
    space: string,
    drawing: Drawing,
    send: (image: Image) => Promise<T>,
  ): Promise<{ result: T } | undefined> {
    const file = await uploads.add(space, drawing);
    if (!file) return undefined;
    let shown;
    try {
      shown = await attempt(uploads.onceProcessed(() => send({ file })));
      return shown;
    } finally {
      if (!shown) await uploads.discard(space, file);
    }
  }

  return {
    needsUpload: ({ picture }) => picture !== undefined && !links?.urlOf(picture.drawing),

    async show<T>(space: string, view: View, outlet: Outlet<T>): Promise<T> {
      const names = await namesIn(space, view);
      const send = (image?: Image): Promise<T> =>
        outlet.send(
          messageOf(view, { names, image, detached: outlet.detached }),
          image && 'file' in image ? image.file : undefined,
        );
      const drawing = view.picture?.drawing;
      const url = drawing && links?.urlOf(drawing);
      let shown;
      if (url) {
        // Slack sometimes fails to download a picture that is there, so it gets a second chance.
        for (let tries = 0; tries < 2 && !shown && outlet.accepts('link'); tries++) {
          shown = await attempt(send({ url }));
        }
      } else if (drawing && outlet.accepts('upload')) {
        shown = await withUpload(space, drawing, send);
      }
      return shown ? shown.result : send();
    },
  };
}
