import { LRUCache } from 'lru-cache';
import type { Drawing } from '../../../src/app/contract/picture.ts';
import type { Priority } from '../allowances.ts';
import { isLasting, refusalCode } from '../api.ts';
import type { Tools } from '../tools.ts';
import type { Message } from './blocks.ts';
import { postMessage, updateMessage } from './chat.ts';
import { digestOf } from './digest.ts';
import { type Attachment, keyFor, type Ledger, type Target } from './ledger.ts';
import { isOutside } from './refusals.ts';
import type { ResponseUrl } from './response-url.ts';
import type { Rewrites } from './rewrites.ts';
import { LONGEST_PROCESSING_MS, type Upload, type Uploads } from './uploads.ts';

/** In a busy workspace, a picture begun later than this would be outdated before it showed... */
const FRESH_MS = 1500;
/** ...unless the board is then left alone for this long, which puts it ahead of the others. */
const LEFT_ALONE_MS = 4500;
const TRIES = 3;
const RETRY_MS = 1000;
const REFUSAL_LIFETIME_MS = 60 * 60_000;

/** A view that is showing without its picture. */
export interface Order {
  readonly target: Target;
  readonly stamp: string;
  readonly drawing: Drawing;
  /** The same view, with the picture in this file. */
  readonly messageWith: (file: string) => Message;
  /** Nobody asked for it just now, so players' pictures go first. */
  readonly isScheduled: boolean;
  /** The picture, if it is a file already: one that is being processed, or the message's own. */
  readonly upload?: Upload;
  readonly attached?: Attachment;
  /** For a message that was sent as a response, because the bot could not post. */
  readonly detached?: ResponseUrl;
}

interface Job {
  order: Order;
  upload?: Upload;
  readonly cancel: AbortController;
}

/** Adds uploaded pictures to messages that are already showing, for their latest view only. */
export class LatePictures {
  readonly #tools: Tools;
  readonly #uploads: Uploads;
  readonly #rewrites: Rewrites;
  readonly #ledger: Ledger;
  readonly #jobs = new Map<string, Job>();
  /** The messages that Slack will not have a picture in. */
  readonly #refused = new LRUCache<string, true>({ max: 10_000, ttl: REFUSAL_LIFETIME_MS });

  constructor(tools: Tools, uploads: Uploads, rewrites: Rewrites, ledger: Ledger) {
    this.#tools = tools;
    this.#uploads = uploads;
    this.#rewrites = rewrites;
    this.#ledger = ledger;
  }

  canFollow(target: Target): boolean {
    return this.#uploads.areWorthTrying(target.space) && !this.#refused.has(keyFor(target));
  }

  /** Stops trying pictures in this message for a while. */
  noteRefusal(target: Target): void {
    this.#refused.set(keyFor(target), true);
  }

  /** Takes the place of the message's last order, whose work goes on if the drawing is the same. */
  follow(order: Order): void {
    const key = keyFor(order.target);
    const running = this.#jobs.get(key);
    if (running && digestOf(running.order.drawing) === digestOf(order.drawing)) {
      running.order = order;
      return;
    }
    this.cancel(order.target);
    const job: Job = { order, upload: order.upload, cancel: new AbortController() };
    this.#jobs.set(key, job);
    this.#tools.inBackground(async () => {
      try {
        await this.#run(job);
      } finally {
        if (this.#jobs.get(key) === job) this.#jobs.delete(key);
        if (job.upload) this.#uploads.abandon(job.upload);
      }
    });
  }

  cancel(target: Target): void {
    this.#jobs.get(keyFor(target))?.cancel.abort();
    this.#jobs.delete(keyFor(target));
  }

  async #run(job: Job): Promise<void> {
    const { target, detached } = job.order;
    if (detached && !(await this.#hasBeenInvited(job))) return;
    for (let tries = 1; await this.#awaitAllowance(job); tries++) {
      try {
        await this.#deliver(job);
        return;
      } catch (error) {
        if (isOutside(error) || refusalCode(error) === 'message_not_found') return;
        if (isLasting(error)) this.noteRefusal(target);
        if (isLasting(error) || tries === TRIES) throw error;
      }
      await this.#tools.timer.sleep(RETRY_MS, job.cancel.signal);
    }
  }

  async #hasBeenInvited(job: Job): Promise<boolean> {
    const { space, message } = job.order.target;
    if (!(await this.#take(job, 'conversations.info', 'welcome'))) return false;
    return this.#tools.api.call(space, 'conversations.info', { channel: message.channel }).then(
      () => true,
      // Slack asks for a scope only about a conversation that the bot is in.
      (error: unknown) => refusalCode(error) === 'missing_scope',
    );
  }

  /** Comes before the upload, so that no file is made which could not be shown. */
  async #awaitAllowance(job: Job): Promise<boolean> {
    const { timer, stopping } = this.#tools;
    if (job.order.isScheduled) return this.#take(job, 'chat.update', 'spare');
    if (await this.#take(job, 'chat.update', 'welcome', FRESH_MS)) return true;
    await timer.sleep(LEFT_ALONE_MS, job.cancel.signal, stopping);
    return this.#take(job, 'chat.update', 'urgent');
  }

  async #deliver(job: Job): Promise<void> {
    const { target, drawing, attached } = job.order;
    if (attached) {
      await this.#attach(job, attached);
      return;
    }
    if (!job.upload && (await this.#take(job, 'files.uploadV2', 'urgent'))) {
      job.upload = await this.#uploads.add(target.space, drawing);
    }
    const { upload } = job;
    if (!upload) return;

    let tries = 0;
    const limits = { patienceMs: LONGEST_PROCESSING_MS, signal: job.cancel.signal };
    await this.#uploads.whenProcessed(upload, limits, async () => {
      if (tries++ > 0 && !(await this.#take(job, 'chat.update', 'urgent'))) return undefined;
      if (!(await this.#attach(job, upload))) return undefined;
      job.upload = undefined;
      return true;
    });
  }

  /** False if the message has moved on to another drawing. */
  async #attach(job: Job, attachment: Attachment): Promise<boolean> {
    const { order } = job;
    const version = { stamp: order.stamp, isLatePicture: true };
    const isWanted = (): boolean => job.order === order && !job.cancel.signal.aborted;
    const send = async (): Promise<Attachment | undefined> => {
      try {
        await updateMessage(this.#tools, order.target, order.messageWith(attachment.file));
        return attachment;
      } catch (error) {
        if (!order.detached || refusalCode(error) !== 'cant_update_message') throw error;
        await this.#postAgain(order, order.detached, attachment);
        return undefined;
      }
    };
    const isAttached = await this.#rewrites.inTurn(order.target, version, send, isWanted);
    return isAttached || (job.order !== order && this.#attach(job, attachment));
  }

  /** A response may be beyond the Web API for good, so a message of the bot's own replaces it. */
  async #postAgain(order: Order, response: ResponseUrl, attachment: Attachment): Promise<void> {
    const { space, message: old } = order.target;
    const content = order.messageWith(attachment.file);
    const message = await postMessage(this.#tools, space, old.channel, content);
    await this.#ledger.posted({ space, message }, order.stamp, attachment);
    this.#tools.inBackground(() => response.deleteOriginal());
  }

  #take(
    { order, cancel: { signal } }: Job,
    method: 'chat.update' | 'conversations.info' | 'files.uploadV2',
    priority: Priority,
    patienceMs?: number,
  ): Promise<boolean> {
    const claim = { space: order.target.space, method, priority };
    return this.#tools.allowances.take(claim, { patienceMs, signal });
  }
}
