import type { View } from '../../src/app/contract/view.ts';
import { keyOf, records, type Records } from '../../src/store/records.ts';
import type { Host } from '../common/adapter.ts';
import { PLACE } from './channel.ts';
import { type Message, messageSchema } from './message.ts';
import type { Player } from './protocol.ts';

export const MAX_MESSAGES = 100;

type Watcher = (change: 'put' | 'remove', message: Message) => void;

const PREFIX = keyOf(PLACE.platform, 'message', '');
/** Padded, so that the keys sort as the ids do. */
const keyFor = (id: number): string => PREFIX + String(id).padStart(16, '0');

/**
 * The channel's latest messages. They are shown from memory and copied to the store, so that they
 * outlive the process and yet a failing store cannot silence the bot.
 */
export class Chat {
  readonly #host: Host;
  readonly #watcher: Watcher;
  readonly #stored: Records<Message>;
  /** Oldest first. */
  readonly #messages = new Map<number, Message>();
  #lastId = 0;

  constructor(host: Host, watcher: Watcher) {
    this.#host = host;
    this.#watcher = watcher;
    this.#stored = records(host.store, messageSchema, (err) =>
      host.log.warn({ err }, 'Skipped a playground message'),
    );
  }

  async load(): Promise<void> {
    for await (const [, message] of this.#stored.scan(PREFIX)) {
      this.#lastId = Math.max(this.#lastId, message.id);
      this.#show(message);
    }
    await this.#trim();
  }

  all(): Message[] {
    return [...this.#messages.values()];
  }

  find(id: number): Message | undefined {
    return this.#messages.get(id);
  }

  async add(
    content: Pick<Message, 'view' | 'onlyFor' | 'prompt' | 'writtenFor'>,
  ): Promise<Message> {
    const at = this.#host.now();
    // Ids follow the clock, so a restart cannot reuse the id of a message that was never saved.
    this.#lastId = Math.max(this.#lastId + 1, Math.floor(at));
    const message: Message = { version: 1, id: this.#lastId, revision: 0, at, ...content };
    await Promise.all([this.#put(message), this.#trim()]);
    return message;
  }

  /** False if the message is gone. A view that a later one has overtaken is dropped. */
  async edit(id: number, view: View, writtenFor?: Player): Promise<boolean> {
    const old = this.find(id);
    if (!old) return false;
    const shown = old.view.sequence;
    const { sequence = shown } = view;
    if (sequence !== undefined && shown !== undefined && sequence < shown) return true;
    await this.#put({
      ...old,
      revision: old.revision + 1,
      writtenFor,
      view: { ...view, sequence },
    });
    return true;
  }

  async remove(id: number): Promise<void> {
    const message = this.find(id);
    if (!message) return;
    this.#messages.delete(id);
    this.#watcher('remove', message);
    await this.#tolerate(this.#stored.remove(keyFor(id)));
  }

  #show(message: Message): void {
    this.#messages.set(message.id, message);
    this.#watcher('put', message);
  }

  async #put(message: Message): Promise<void> {
    const saving = this.#stored.update(keyFor(message.id), (current) => ({
      save: current && current.revision > message.revision ? undefined : message,
      result: undefined,
    }));
    this.#show(message);
    await this.#tolerate(saving);
  }

  async #trim(): Promise<void> {
    const surplus = this.all().slice(0, -MAX_MESSAGES);
    await Promise.all(surplus.map(({ id }) => this.remove(id)));
  }

  #tolerate(write: Promise<void>): Promise<void> {
    return write.catch((err: unknown) =>
      this.#host.log.warn({ err }, "The playground's chat could not be saved"),
    );
  }
}
