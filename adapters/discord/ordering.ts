interface Queue {
  users: number;
  highest: number;
  last: Promise<unknown>;
}

/** Runs `write` after the earlier ones, unless a view with a higher sequence has gone before. */
export type InTurn = (sequence: number | undefined, write: () => Promise<void>) => Promise<void>;

/**
 * Keeps an old view of a message from landing after a newer one. Only work that overlaps can be
 * out of order, so a message is forgotten as soon as nothing is working on it.
 */
export class Ordering {
  readonly #queues = new Map<string, Queue>();

  async during<Result>(
    message: string,
    work: (inTurn: InTurn) => Promise<Result>,
  ): Promise<Result> {
    const queue = this.#queues.get(message) ?? {
      users: 0,
      highest: -Infinity,
      last: Promise.resolve(),
    };
    this.#queues.set(message, queue);
    queue.users += 1;
    try {
      return await work((sequence, write) => {
        const turn = queue.last.then(async () => {
          if (sequence !== undefined && sequence < queue.highest) return;
          await write();
          queue.highest = sequence ?? queue.highest;
        });
        queue.last = turn.catch(() => undefined);
        return turn;
      });
    } finally {
      queue.users -= 1;
      if (queue.users === 0) this.#queues.delete(message);
    }
  }
}
