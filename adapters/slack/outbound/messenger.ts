import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { MessageRef } from '../../../src/app/contract/app.ts';
import type { Drawing } from '../../../src/app/contract/picture.ts';
import type { View } from '../../../src/app/contract/view.ts';
import type { Directory } from '../directory.ts';
import type { Tools } from '../tools.ts';
import { type Image, type Layout, type Message, messageOf, usersIn } from './blocks.ts';
import { postMessage, updateMessage } from './chat.ts';
import { digestOf } from './digest.ts';
import { LatePictures } from './late-pictures.ts';
import type { Attachment, Ledger, Target } from './ledger.ts';
import type { PictureLinks } from './picture-links.ts';
import { mayBlamePicture } from './refusals.ts';
import type { ResponseUrl } from './response-url.ts';
import { Rewrites } from './rewrites.ts';
import type { Trash } from './trash.ts';
import { LONGEST_PROCESSING_MS, Uploads, USUAL_PROCESSING_MS } from './uploads.ts';

const REFUSAL_LIFETIME_MS = 10 * 60_000;

/** One way of getting a message to Slack. */
export interface Outlet<T> extends Pick<Layout, 'surface' | 'detached' | 'language'> {
  /** Asked before each try at a picture. Left out, there is no limit to the tries. */
  canRiskPicture?(): boolean;
  send(message: Message): Promise<T>;
}

/** The answer to a click, as a way to rewrite the message that was clicked. */
export interface Clicked {
  readonly response: ResponseUrl;
  readonly origin: 'posted' | 'responded' | 'ephemeral';
  readonly language?: string;
}

interface Rewritten {
  /** The upload that the message keeps, and whether it is this view's own picture. */
  readonly kept?: Attachment;
  readonly isCurrent: boolean;
  readonly needsPicture: boolean;
}

type Compose = (layout: Omit<Layout, 'names'>) => Message;

/** Shows each view with its picture if Slack will have it, and otherwise as text. */
export class Messenger {
  readonly #tools: Tools;
  readonly #directory: Directory;
  readonly #links?: PictureLinks;
  readonly #ledger: Ledger;
  readonly #uploads: Uploads;
  readonly #rewrites: Rewrites;
  readonly #latePictures: LatePictures;
  /** The workspaces where a response has just been refused for showing an upload. */
  readonly #textResponses = new LRUCache<string, true>({ max: 10_000, ttl: REFUSAL_LIFETIME_MS });

  constructor(
    tools: Tools,
    parts: { directory: Directory; links?: PictureLinks; ledger: Ledger; trash: Trash },
  ) {
    this.#tools = tools;
    this.#directory = parts.directory;
    this.#links = parts.links;
    this.#ledger = parts.ledger;
    this.#uploads = new Uploads(tools, parts.trash);
    this.#rewrites = new Rewrites(parts.ledger, parts.trash);
    this.#latePictures = new LatePictures(tools, this.#uploads, this.#rewrites, parts.ledger);
  }

  get uploadsBoards(): boolean {
    return this.#links === undefined;
  }

  /** The view's drawing, if only an upload can show it. */
  drawingToUpload({ picture }: View): Drawing | undefined {
    return picture && !this.#links?.urlOf(picture.drawing) ? picture.drawing : undefined;
  }

  /** Sends a view by a way that cannot show a new upload. */
  async show<T>(space: string, view: View, outlet: Outlet<T>): Promise<T> {
    const compose = await this.#composer(space, view);
    return (await this.#send(compose, outlet, this.#linkTries(view))).result;
  }

  /**
   * Posts a view with its picture. One that is slow to be ready follows, except for a replay, which
   * is nothing without it. `channel` may be a user's id, for the bot's DM with them.
   */
  async post(
    { space, channel }: { readonly space: string; readonly channel: string },
    view: View,
    { isScheduled = false, language }: { isScheduled?: boolean; language?: string } = {},
  ): Promise<MessageRef> {
    const send = (message: Message): Promise<MessageRef> =>
      postMessage(this.#tools, space, channel, message);
    const outlet = { surface: 'post', language, send } as const;
    const drawing = this.drawingToUpload(view);
    const isReplay = drawing?.kind === 'replay';
    if (!drawing || !(isReplay || this.#uploads.areWorthTrying(space))) {
      return this.show(space, view, outlet);
    }

    const priority = isScheduled && !isReplay ? 'scheduled' : 'urgent';
    const mayUpload = this.#tools.allowances.tryTake({ space, method: 'files.uploadV2', priority });
    const [compose, upload] = await Promise.all([
      this.#composer(space, view),
      mayUpload ? this.#uploads.add(space, drawing) : undefined,
    ]);
    const stamp = randomUUID();
    let unused = upload;
    try {
      const patienceMs = isReplay ? LONGEST_PROCESSING_MS : USUAL_PROCESSING_MS;
      const outcome = await (upload &&
        this.#uploads
          .whenProcessed(upload, { patienceMs }, () => send(compose({ ...outlet, image: upload })))
          .catch((error: unknown) => this.#blamePicture(error)));
      const isShown = typeof outcome === 'object';
      const target = { space, message: isShown ? outcome : await send(compose(outlet)) };
      if (outcome === 'refused') {
        this.#latePictures.noteRefusal(target);
      } else if (isShown) {
        unused = undefined;
        await this.#ledger.posted(target, stamp, upload);
      } else if (!isReplay) {
        unused = undefined;
        await this.#ledger.posted(target, stamp);
        const messageWith = (file: string): Message =>
          compose({ surface: 'edit', language, image: { file } });
        this.#latePictures.follow({ target, stamp, drawing, messageWith, isScheduled, upload });
      }
      return target.message;
    } finally {
      if (unused) this.#uploads.abandon(unused);
    }
  }

  /**
   * Rewrites a message in one call: the click's response if there is one, and otherwise
   * `chat.update`. A picture that needs a new upload follows.
   */
  async rewrite(target: Target, view: View, clicked?: Clicked): Promise<void> {
    const compose = await this.#composer(target.space, view);
    const { response, origin = 'posted', language } = clicked ?? {};
    const outlet: Outlet<void> = {
      surface: origin === 'ephemeral' ? 'ephemeral' : 'edit',
      detached: origin !== 'posted',
      language,
      canRiskPicture: () => response?.canRiskPicture() ?? true,
      send: (message) =>
        response?.send('replace', message) ?? updateMessage(this.#tools, target, message),
    };
    const drawing = origin === 'ephemeral' ? undefined : this.drawingToUpload(view);
    const stamp = randomUUID();

    const sendOver = async (attached?: Attachment): Promise<Rewritten> => {
      const isCurrent = drawing !== undefined && attached?.digest === digestOf(drawing);
      const canFollow = drawing !== undefined && this.#latePictures.canFollow(target);
      // An old picture holds the place of the new one, so that the message keeps its height.
      let kept = isCurrent || canFollow ? attached : undefined;
      const mayShow = !response || !this.#textResponses.has(target.space);
      const images = kept && mayShow ? [{ ...kept, isOld: !isCurrent }] : this.#linkTries(view);
      const { image } = await this.#send(compose, outlet, images);
      if (kept && mayShow && !image) {
        if (response) this.#textResponses.set(target.space, true);
        else kept = undefined;
      }
      return { kept, isCurrent, needsPicture: canFollow && !(isCurrent && image) };
    };

    if (response) this.#rewrites.overtakePicture(target, view.sequence, sendOver);
    await this.#rewrites.inTurn(target, { stamp, sequence: view.sequence }, async (attached) => {
      const { kept, isCurrent, needsPicture } = await sendOver(attached);
      if (drawing && needsPicture) {
        this.#latePictures.follow({
          target,
          stamp,
          drawing,
          messageWith: (file) => compose({ surface: 'edit', language, image: { file } }),
          isScheduled: !clicked && view.sequence === undefined,
          attached: isCurrent ? kept : undefined,
          detached: origin === 'responded' ? response : undefined,
        });
      } else {
        this.#latePictures.cancel(target);
      }
      return kept;
    });
  }

  async #composer(space: string, view: View): Promise<Compose> {
    const names = await this.#directory.namesOf(space, usersIn(view));
    return (layout) => messageOf(view, { ...layout, names });
  }

  /** Slack sometimes fails to download a picture that is there, so a link gets two tries. */
  #linkTries({ picture }: View): Image[] {
    const url = picture && this.#links?.urlOf(picture.drawing);
    return url ? [{ url }, { url }] : [];
  }

  /** Sends the message with the first of the images that Slack takes, or with none. */
  async #send<T>(
    compose: Compose,
    outlet: Outlet<T>,
    images: readonly Image[],
  ): Promise<{ result: T; image?: Image }> {
    for (const image of images) {
      if (outlet.canRiskPicture?.() === false) break;
      try {
        return { result: await outlet.send(compose({ ...outlet, image })), image };
      } catch (error) {
        this.#blamePicture(error);
      }
    }
    return { result: await outlet.send(compose(outlet)) };
  }

  /** Throws the error again unless the message might go through without its picture. */
  #blamePicture(error: unknown): 'refused' {
    if (!mayBlamePicture(error)) throw error;
    this.#tools.host.log.warn({ err: error }, 'Slack refused a message with a picture');
    return 'refused';
  }
}
