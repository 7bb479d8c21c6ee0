import { Ordering } from '../../common/ordering.ts';
import { refusalCode } from '../api.ts';
import { type Attachment, keyFor, type Ledger, type Target, type Version } from './ledger.ts';
import type { Trash } from './trash.ts';

/** A message while a late picture is on its way to it. */
interface PictureInFlight {
  readonly attached?: Attachment;
  sequence?: number;
  /** The view that is being sent ahead of it. */
  overtaker?: Promise<unknown>;
}

/** Rewrites each message one view at a time, across replicas, and leaves no unused upload. */
export class Rewrites {
  readonly #ordering = new Ordering();
  readonly #pictures = new Map<string, PictureInFlight>();
  readonly #ledger: Ledger;
  readonly #trash: Trash;

  constructor(ledger: Ledger, trash: Trash) {
    this.#ledger = ledger;
    this.#trash = trash;
  }

  /**
   * `send` is given the message's upload, and returns the one to keep. False if a later view made
   * this one needless, or it is not wanted when its turn comes.
   */
  async inTurn(
    target: Target,
    version: Version,
    send: (attached?: Attachment) => Promise<Attachment | undefined>,
    isWanted = (): boolean => true,
  ): Promise<boolean> {
    let sent = false;
    await this.#ordering.inTurn(keyFor(target), version.sequence, async () => {
      if (!isWanted()) return;
      let unused: string | undefined;
      try {
        sent = await this.#ledger.rewrite(target, version, async (attached, sequence) => {
          const kept = await (version.isLatePicture
            ? this.#letClicksPass(target, { attached, sequence }, send)
            : send(attached));
          if (kept?.file !== attached?.file) unused = attached?.file;
          return kept;
        });
      } catch (error) {
        if (refusalCode(error) === 'message_not_found') unused = await this.#ledger.deleted(target);
        throw error;
      } finally {
        if (unused) this.#trash.discard(target.space, unused);
      }
    });
    return sent;
  }

  /**
   * If the message is busy only with a late picture, sends a view without waiting for it. Slack may
   * take the two in either order, so the view must also be sent `inTurn`, which reports any failure.
   */
  overtakePicture(
    target: Target,
    sequence: number | undefined,
    send: (attached?: Attachment) => Promise<unknown>,
  ): void {
    const picture = this.#pictures.get(keyFor(target));
    if (!picture || picture.overtaker) return;
    if (sequence !== undefined && sequence < (picture.sequence ?? sequence)) return;
    picture.sequence = sequence ?? picture.sequence;
    picture.overtaker = Promise.allSettled([send(picture.attached)]).then(() => {
      picture.overtaker = undefined;
    });
  }

  /** The picture's turn lasts until its overtaker has landed too, so that neither lands late. */
  async #letClicksPass<T>(
    target: Target,
    picture: PictureInFlight,
    send: (attached?: Attachment) => Promise<T>,
  ): Promise<T> {
    this.#pictures.set(keyFor(target), picture);
    try {
      return await send(picture.attached);
    } finally {
      this.#pictures.delete(keyFor(target));
      await picture.overtaker;
    }
  }
}
