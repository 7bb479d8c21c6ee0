import { draw, PictureUnavailable, type Image } from '../../render/index.ts';
import type { Log } from '../../src/app/contract/app.ts';
import type { View } from '../../src/app/contract/view.ts';
import type { Ordering } from '../common/ordering.ts';
import type { Reasons } from '../common/reasons.ts';
import type { Context } from './context.ts';
import { hasStatus, isTooLate, reasonFor } from './failure.ts';
import { toMessage, usersIn, type Message } from './message.ts';
import type { Names } from './names.ts';
import type { PrivateThreads } from './private-threads.ts';

/** What the parts that send messages share. */
export interface Messaging extends Context {
  readonly ordering: Ordering;
  readonly names: Names;
  readonly reasons: Reasons;
  readonly threads: PrivateThreads;
}

interface Delivery {
  /** Whose names the view uses. */
  readonly space: string;
  readonly view: View;
  /** Goes out at once, with a mention for anyone whose name is not at hand. */
  readonly isUrgent?: boolean;
  /** Fails if Discord turns the picture down. */
  readonly needsPicture?: boolean;
}

/** Discord took a message but did not put its new picture on it. */
export class PictureLost extends Error {
  override readonly name = 'PictureLost';
}

/** Whether the same message might get through without its file. */
export function mayBlameFile(error: unknown): boolean {
  return error instanceof PictureLost || (hasStatus(error, 400, 403, 413) && !isTooLate(error));
}

/** Sends a view with its picture or, if that cannot be drawn or attached, with its text. */
export async function deliver<Result>(
  { names: directory, reasons, timing, log }: Messaging,
  { space, view, isUrgent, needsPicture }: Delivery,
  send: (message: Message) => Promise<Result>,
): Promise<Result> {
  const naming = directory.of(space, usersIn(view), isUrgent ? 0 : timing.namesMs);
  const file = await drawPicture(view, log);
  if (view.picture && !file) reasons.note(space, PictureUnavailable.name);
  const names = await naming;
  try {
    return await send(toMessage(view, file, names));
  } catch (error) {
    reasons.note(space, reasonFor(error));
    if (!file || needsPicture || !mayBlameFile(error)) throw error;
    const result = await send(toMessage(view, undefined, names));
    log.warn({ err: error }, 'Discord turned a picture down, so its text was sent');
    return result;
  }
}

async function drawPicture({ picture }: View, log: Log): Promise<Image | undefined> {
  try {
    return picture && (await draw(picture.drawing));
  } catch (error) {
    if (!(error instanceof PictureUnavailable)) {
      log.error({ err: error }, 'A picture could not be drawn, so its text is sent');
    }
    return undefined;
  }
}
