import { LRUCache } from 'lru-cache';
import type { Drawing } from '../../../src/app/contract/picture.ts';
import type { View } from '../../../src/app/contract/view.ts';
import type { Claim, Priority } from '../allowances.ts';
import { isLasting, refusalCode } from '../api.ts';
import type { Tools } from '../tools.ts';
import type { Message } from './blocks.ts';
import { postMessage, updateMessage } from './chat.ts';
import { digestOf } from './digest.ts';
import { type Attachment, keyFor, type Ledger, type Target } from './ledger.ts';
import { isOutside } from './refusals.ts';
import type { ResponseUrl } from './response-url.ts';
import { LONGEST_PROCESSING_MS, type Upload, type Uploads } from './uploads.ts';

/** A move this soon after the last waits as long again, since the next would outdate its picture. */
const DEBOUNCE_MS = 1500;
/** In a busy workspace, a picture begun later than this would be outdated before it showed... */
const FRESH_MS = 1500;
/** ...unless the board is then left alone for this long, which puts it ahead of the others. */
const LEFT_ALONE_MS = 4500;
/** Edits are scarce, so with nothing to go by, a file is given this long before the first. */
const GUESS_MS = 2000;
const TRIES = 3;
const RETRY_MS = 1000;
const REFUSAL_LIFETIME_MS = 60 * 60_000;

/** A view that is showing without its picture. */
interface Wanted {
  readonly target: Target;
  readonly stamp: string;
  readonly drawing: Drawing;
  /** The same view, with the picture in this file. */
  readonly messageWith: (file: string) => Message;
  /** Nobody asked for it just now, so players' pictures go first. */
  readonly isScheduled: boolean;
  /** The message's own upload, if that has the picture and a response had to leave it out. */
  readonly attached?: Attachment;
  /** For a message that was sent as a response, because the bot could not post. */
  readonly detached?: ResponseUrl;
  /** For a message with an old picture: sends the same view without it. */
  readonly dropOldPicture?: () => Promise<void>;
}

interface Job {
  wanted: Wanted;
  upload?: Upload;
  /** It has taken an edit from the workspace's allowance, and not yet made it. */
  hasEdit?: boolean;
  readonly startedAt: number;
  readonly cancel: AbortController;
}

/** Adds uploaded pictures to messages that are already showing, for their latest view only. */
export class LatePictures {
  readonly #tools: Tools;
  readonly #uploads: Uploads;
  readonly #ledger: Ledger;
  readonly #jobs = new Map<string, Job>();
  /** The messages that Slack will not have a picture in. */
  readonly #refused = new LRUCache<string, true>({ max: 10_000, ttl: REFUSAL_LIFETIME_MS });

  constructor(tools: Tools, uploads: Uploads, ledger: Ledger) {
    this.#tools = tools;
    this.#uploads = uploads;
    this.#ledger = ledger;
  }

  async canFollow(target: Target, { picture }: View): Promise<boolean> {
    const { space } = target;
    if (!this.#uploads.areWorthTrying(space) || this.#refused.has(keyFor(target))) return false;
    return picture?.isSwapTest === true || this.#uploads.areSwapsShown(space);
  }

  /** Stops trying pictures in this message for a while. */
  noteRefusal(target: Target): void {
    this.#refused.set(keyFor(target), true);
  }

  /** Replaces the message's job, unless that is for the same drawing. Takes over `upload`. */
  follow(wanted: Wanted, upload?: Upload): void {
    const { timer, stopping } = this.#tools;
    const key = keyFor(wanted.target);
    const running = this.#jobs.get(key);
    if (running && digestOf(running.wanted.drawing) === digestOf(wanted.drawing)) {
      running.wanted = wanted;
      return;
    }
    this.cancel(wanted.target);
    const job: Job = { wanted, upload, startedAt: timer.now(), cancel: new AbortController() };
    const isQuick = running && job.startedAt - running.startedAt < DEBOUNCE_MS;
    this.#jobs.set(key, job);
    this.#tools.inBackground(async () => {
      let isShown = false;
      try {
        if (isQuick) await timer.sleep(DEBOUNCE_MS, job.cancel.signal, stopping);
        isShown = await this.#run(job);
      } finally {
        this.#giveBackEdit(job);
        if (this.#jobs.get(key) === job) this.#jobs.delete(key);
        if (job.upload) this.#uploads.release(job.upload);
        if (!isShown) await this.#dropOldPicture(job);
      }
    });
  }

  cancel(target: Target): void {
    const job = this.#jobs.get(keyFor(target));
    if (!job) return;
    this.#jobs.delete(keyFor(target));
    job.cancel.abort();
    this.#giveBackEdit(job);
  }

  /** True if the picture is showing. */
  async #run(job: Job): Promise<boolean> {
    if (job.wanted.detached && !(await this.#hasBeenInvited(job))) return false;
    // This comes before the upload, so that no file is made which could not be shown.
    job.hasEdit = await this.#awaitEdit(job);
    if (!job.hasEdit) return false;
    for (let tries = 1; ; tries++) {
      try {
        return await this.#deliver(job);
      } catch (error) {
        if (isOutside(error) || refusalCode(error) === 'message_not_found') return false;
        if (isLasting(error)) this.noteRefusal(job.wanted.target);
        if (isLasting(error) || tries === TRIES) throw error;
      }
      await this.#tools.timer.sleep(RETRY_MS, job.cancel.signal, this.#tools.stopping);
    }
  }

  async #hasBeenInvited(job: Job): Promise<boolean> {
    const { space, message } = job.wanted.target;
    if (!(await this.#take(job, 'conversations.info', 'normal'))) return false;
    return this.#tools.api.call(space, 'conversations.info', { channel: message.channel }).then(
      () => true,
      // Slack asks for a scope only about a conversation that the bot is in.
      (error: unknown) => refusalCode(error) === 'missing_scope',
    );
  }

  async #awaitEdit(job: Job): Promise<boolean> {
    const { timer, stopping } = this.#tools;
    if (job.wanted.isScheduled) return this.#take(job, 'chat.update', 'spare');
    if (await this.#take(job, 'chat.update', 'normal', FRESH_MS)) return true;
    await timer.sleep(LEFT_ALONE_MS, job.cancel.signal, stopping);
    return this.#take(job, 'chat.update', 'high');
  }

  async #deliver(job: Job): Promise<boolean> {
    const { target, drawing, attached } = job.wanted;
    if (attached) return this.#attach(job, attached);
    if (!job.upload && (await this.#take(job, 'files.getUploadURLExternal', 'high'))) {
      job.upload = await this.#uploads.add(target.space, drawing, { guessMs: GUESS_MS });
    }
    const { upload } = job;
    if (!upload) return false;
    const limits = { patienceMs: LONGEST_PROCESSING_MS, signal: job.cancel.signal };
    const attach = async (): Promise<true | undefined> =>
      (await this.#attach(job, upload)) || undefined;
    return (await this.#uploads.whenProcessed(upload, limits, attach)) ?? false;
  }

  /** False if the message has moved on to another drawing, or the bot is stopping. */
  async #attach(job: Job, attachment: Attachment): Promise<boolean> {
    job.hasEdit ||= await this.#take(job, 'chat.update', 'high');
    if (!job.hasEdit) return false;
    const { wanted } = job;
    const isAttached = await this.#rewrite(job, async () => {
      job.hasEdit = false;
      try {
        await updateMessage(this.#tools, wanted.target, wanted.messageWith(attachment.file));
        return attachment;
      } catch (error) {
        if (!wanted.detached || refusalCode(error) !== 'cant_update_message') throw error;
        await this.#postAgain(wanted, wanted.detached, attachment);
        return undefined;
      }
    });
    return isAttached || (job.wanted !== wanted && this.#attach(job, attachment));
  }

  /** No new picture is coming, so the message must not go on promising one. */
  async #dropOldPicture(job: Job): Promise<void> {
    const { dropOldPicture } = job.wanted;
    if (dropOldPicture) await this.#rewrite(job, () => dropOldPicture().then(() => undefined));
  }

  /** Calls `send` only if the message still shows the view that the job has now. */
  #rewrite(job: Job, send: () => Promise<Attachment | undefined>): Promise<boolean> {
    const { wanted } = job;
    const isWanted = (): boolean => job.wanted === wanted && !job.cancel.signal.aborted;
    const version = { stamp: wanted.stamp, isLatePicture: true, isWanted };
    return this.#ledger.rewrite(wanted.target, version, send);
  }

  /** A response may be beyond the Web API for good, so a message of the bot's own replaces it. */
  async #postAgain(wanted: Wanted, response: ResponseUrl, attachment: Attachment): Promise<void> {
    const { space, message: old } = wanted.target;
    const content = wanted.messageWith(attachment.file);
    const message = await postMessage(this.#tools, space, old.channel, content);
    await this.#ledger.posted({ space, message }, wanted.stamp, attachment);
    this.#tools.inBackground(() => response.deleteOriginal());
  }

  #take(
    job: Job,
    method: Claim['method'],
    priority: Priority,
    patienceMs?: number,
  ): Promise<boolean> {
    const claim = { space: job.wanted.target.space, method, priority };
    return this.#tools.allowances.take(claim, { patienceMs, signal: job.cancel.signal });
  }

  #giveBackEdit(job: Job): void {
    const { space } = job.wanted.target;
    if (job.hasEdit) this.#tools.allowances.giveBack({ space, method: 'chat.update' });
    job.hasEdit = false;
  }
}
