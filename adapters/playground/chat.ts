import type { View } from '../../src/app/contract/view.ts';
import { recordType, type Ref } from '../../src/store/record-type.ts';
import type { Host } from '../common/adapter.ts';
import { PLACE } from './channel.ts';
import { type Message, messageSchema } from './message.ts';
import type { Player } from './protocol.ts';

export const MAX_MESSAGES = 100;

type Watcher = (change: 'put' | 'remove', message: Message) => void;

export const storedMessages = recordType({
  name: `${PLACE.platform}:message`,
  key: ['id'],
  schema: messageSchema,
});

/** Padded, so that the keys sort as the ids do. */
const refOf = (id: number): Ref<Message, undefined> =>
  storedMessages.at({ id: String(id).padStart(16, '0') });

/**
 * The channel's latest messages. They are shown from memory and copied to the store, so that they
 * outlive the process and yet a failing store cannot silence the bot.
 */
export class Chat {
  readonly #host: Host;
  readonly #watcher: Watcher;
  /** Oldest first. */
  readonly #messages = new Map<number, Message>();
  #lastId = 0;

  constructor(host: Host, watcher: Watcher) {
    this.#host = host;
    this.#watcher = watcher;
  }

  async load(): Promise<void> {
    for await (const { read } of this.#host.records.scan(storedMessages)) {
      const message = read();
      if (!message) continue;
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
    await this.#tolerate(this.#host.records.remove(refOf(id)));
  }

  #show(message: Message): void {
    this.#messages.set(message.id, message);
    this.#watcher('put', message);
  }

  async #put(message: Message): Promise<void> {
    const saving = this.#host.records.update(refOf(message.id), (current) =>
      current && current.revision > message.revision ? current : message,
    );
    this.#show(message);
    await this.#tolerate(saving);
  }

  async #trim(): Promise<void> {
    const surplus = this.all().slice(0, -MAX_MESSAGES);
    await Promise.all(surplus.map(({ id }) => this.remove(id)));
  }

  #tolerate(write: Promise<unknown>): Promise<unknown> {
    return write.catch((err: unknown) =>
      this.#host.log.warn({ err }, "The playground's chat could not be saved"),
    );
  }
}
