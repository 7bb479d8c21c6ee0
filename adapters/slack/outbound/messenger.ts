import { randomUUID } from 'node:crypto';
import type { MessageRef } from '../../../src/app/contract/app.ts';
import type { Drawing } from '../../../src/app/contract/picture.ts';
import type { View } from '../../../src/app/contract/view.ts';
import type { Directory } from '../directory.ts';
import type { Tools } from '../tools.ts';
import { type Image, type Layout, type Message, messageOf, usersIn } from './blocks.ts';
import { CircuitBreaker } from './circuit-breaker.ts';
import { postMessage, updateMessage } from './chat.ts';
import { digestOf } from './digest.ts';
import { LatePictures } from './late-pictures.ts';
import type { Ledger, Target } from './ledger.ts';
import type { PictureLinks } from './picture-links.ts';
import { mayBlamePicture } from './refusals.ts';
import type { ResponseUrl } from './response-url.ts';
import { LONGEST_PROCESSING_MS, type Uploads, USUAL_PROCESSING_MS } from './uploads.ts';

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

type Compose = (layout: Omit<Layout, 'names'>) => Message;

/** Shows each view with its picture if Slack will have it, and otherwise as text. */
export class Messenger {
  readonly #tools: Tools;
  readonly #directory: Directory;
  readonly #links?: PictureLinks;
  readonly #ledger: Ledger;
  readonly #uploads: Uploads;
  readonly #latePictures: LatePictures;
  /** Slack does not promise that a response may keep a message's upload. */
  readonly #filesInResponses: CircuitBreaker;

  constructor(
    tools: Tools,
    parts: { directory: Directory; links?: PictureLinks; ledger: Ledger; uploads: Uploads },
  ) {
    this.#tools = tools;
    this.#directory = parts.directory;
    this.#links = parts.links;
    this.#ledger = parts.ledger;
    this.#uploads = parts.uploads;
    this.#latePictures = new LatePictures(tools, parts.uploads, parts.ledger);
    this.#filesInResponses = new CircuitBreaker(tools.timer);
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
    {
      isScheduled = false,
      language,
      thread,
    }: { isScheduled?: boolean; language?: string; thread?: string } = {},
  ): Promise<MessageRef> {
    const send = (message: Message): Promise<MessageRef> =>
      postMessage(this.#tools, space, channel, message, thread);
    const outlet = { surface: 'post', language, send } as const;
    const drawing = this.drawingToUpload(view);
    const isReplay = drawing?.kind === 'replay';
    if (!drawing || !(isReplay || this.#uploads.areWorthTrying(space))) {
      return this.show(space, view, outlet);
    }

    const priority = isScheduled && !isReplay ? 'scheduled' : 'urgent';
    const method = 'files.getUploadURLExternal';
    const mayUpload = this.#tools.allowances.tryTake({ space, method, priority });
    const [compose, upload] = await Promise.all([
      this.#composer(space, view),
      // Posts are not scarce, so with nothing to go by, the first try is made at once.
      mayUpload ? this.#uploads.add(space, drawing, { guessMs: 0 }) : undefined,
    ]);
    const stamp = randomUUID();
    let isHandedOn = false;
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
        await this.#ledger.posted(target, stamp, upload);
      } else if (!isReplay && (await this.#latePictures.canFollow(target, view))) {
        await this.#ledger.posted(target, stamp);
        const messageWith = (file: string): Message =>
          compose({ surface: 'edit', language, image: { file } });
        this.#latePictures.follow({ target, stamp, drawing, messageWith, isScheduled }, upload);
        isHandedOn = true;
      }
      return target.message;
    } finally {
      if (upload && !isHandedOn) this.#uploads.release(upload);
    }
  }

  /**
   * Rewrites a message in one call: the click's response if there is one, and otherwise
   * `chat.update`. A picture that needs a new upload follows.
   */
  async rewrite(target: Target, view: View, clicked?: Clicked): Promise<void> {
    const { space } = target;
    const compose = await this.#composer(space, view);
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

    await this.#ledger.rewrite(target, { stamp, sequence: view.sequence }, async (attached) => {
      const isCurrent = drawing !== undefined && attached?.digest === digestOf(drawing);
      const canFollow = drawing !== undefined && (await this.#latePictures.canFollow(target, view));
      // An old picture holds the place of the new one, so that the message keeps its height.
      const kept = isCurrent || canFollow ? attached : undefined;
      const triesFile = kept && !(response && this.#filesInResponses.isOpen(space));
      const images = triesFile ? [{ ...kept, isOld: !isCurrent }] : this.#linkTries(view);
      const { image } = await this.#send(compose, outlet, images);
      if (triesFile && response) this.#filesInResponses.record(space, image !== undefined);
      // An edit says that it was refused for its file. A response may have failed for any reason.
      const usable = image || response ? kept : undefined;

      if (canFollow && !(isCurrent && image)) {
        this.#latePictures.follow({
          target,
          stamp,
          drawing,
          messageWith: (file) => compose({ surface: 'edit', language, image: { file } }),
          isScheduled: !clicked && view.sequence === undefined,
          attached: isCurrent ? usable : undefined,
          detached: origin === 'responded' ? response : undefined,
          dropOldPicture: image && (() => outlet.send(compose(outlet))),
        });
      } else {
        this.#latePictures.cancel(target);
      }
      return usable;
    });
  }

  /** Deletes a message, and with it its upload. */
  async remove(target: Target): Promise<void> {
    const { space, message } = target;
    await this.#ledger.rewrite(target, { stamp: randomUUID() }, async () => {
      await this.#tools.api.call(space, 'chat.delete', {
        channel: message.channel,
        ts: message.id,
      });
      this.#latePictures.cancel(target);
      return undefined;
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
