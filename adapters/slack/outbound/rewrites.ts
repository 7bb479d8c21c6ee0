import { Ordering } from '../../common/ordering.ts';
import { refusalCode } from '../api.ts';
import { type Attachment, keyFor, type Ledger, type Target, type Version } from './ledger.ts';
import type { Trash } from './trash.ts';

/** Rewrites each message one view at a time, across replicas, and leaves no unused upload. */
export class Rewrites {
  readonly #ordering = new Ordering();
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
        sent = await this.#ledger.rewrite(target, version, async (attached) => {
          const kept = await send(attached);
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
}
