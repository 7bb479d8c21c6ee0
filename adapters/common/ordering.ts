interface Queue {
  /** How much work is keeping this queue from being forgotten. */
  users: number;
  /** The highest sequence that has landed. */
  landed: number;
  /** The sequences of the writes that have yet to start, oldest first. */
  readonly waiting: (number | undefined)[];
  last: Promise<unknown>;
}

/**
 * Keeps an old view of a message from landing after a newer one, within this process. Only work
 * that overlaps can be out of order, so a message is forgotten as soon as nothing is working on it.
 */
export class Ordering {
  readonly #queues = new Map<string, Queue>();

  /** Remembers what lands on a message for as long as `work` may still come up with a view. */
  during<Result>(message: string, work: () => Promise<Result>): Promise<Result> {
    return this.#using(message, work);
  }

  /**
   * Runs `write` after the earlier ones, unless a newer view has landed or is waiting. A burst of
   * clicks then costs two writes, not one each. A view without a sequence is never skipped.
   */
  inTurn(message: string, sequence: number | undefined, write: () => Promise<void>): Promise<void> {
    return this.#using(message, (queue) => {
      queue.waiting.push(sequence);
      const turn = queue.last.then(async () => {
        queue.waiting.shift();
        if (sequence !== undefined && isOutdated(sequence, queue)) return;
        await write();
        queue.landed = sequence ?? queue.landed;
      });
      queue.last = turn.catch(() => undefined);
      return turn;
    });
  }

  async #using<Result>(message: string, work: (queue: Queue) => Promise<Result>): Promise<Result> {
    const queue = this.#queues.get(message) ?? {
      users: 0,
      landed: -Infinity,
      waiting: [],
      last: Promise.resolve(),
    };
    this.#queues.set(message, queue);
    queue.users += 1;
    try {
      return await work(queue);
    } finally {
      queue.users -= 1;
      if (queue.users === 0) this.#queues.delete(message);
    }
  }
}

function isOutdated(sequence: number, { landed, waiting }: Queue): boolean {
  return sequence < landed || waiting.some((later) => later !== undefined && later >= sequence);
}
