import {
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  RESTJSONErrorCodes,
  Routes,
  type APIInteraction,
  type RESTPostAPIInteractionCallbackWithResponseResult,
} from 'discord.js';
import type { Audience } from '../../src/app/contract/app.ts';
import { withRetries, type Payload } from './api.ts';
import type { Context } from './context.ts';
import { hasCode, isPassing, isTooLate } from './failure.ts';
import type { Copy, Message } from './message.ts';

const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

/** What became of the one callback that an interaction allows. */
type Outcome =
  /** It carried the message. There is a copy only if one was asked for. */
  | { readonly shown: true; readonly copy?: Copy }
  /** It was spent on a deferral, so the message has yet to be sent. */
  | { readonly shown: false };

/** Where an interaction stands with the 3 s that Discord allows. */
export interface Deadline {
  /** How much of that time it spent in the queue. */
  readonly waitedMs: number;
  readonly onAcknowledged?: () => void;
}

export function flagsFor(audience: Audience): MessageFlags | undefined {
  return audience === 'private' ? MessageFlags.Ephemeral : undefined;
}

/**
 * The sole owner of an interaction's callback. The timer and the real answer both claim it here,
 * with no `await` between looking and claiming, so only one of them ever sends it.
 */
export class Responder {
  readonly #context: Context;
  readonly #interaction: APIInteraction;
  readonly #onAcknowledged: () => void;
  readonly #timer: NodeJS.Timeout;
  #claim?: Promise<unknown>;
  #mayHaveLanded = false;
  /** Who sees the "thinking" message that a deferred command left, until it is filled in. */
  placeholder?: Audience;
  /**
   * A try that seemed to fail was the one that Discord took. The "placeholder" may then be the
   * answer itself, and may not exist yet.
   */
  isInDoubt = false;

  constructor(context: Context, interaction: APIInteraction, deadline: Deadline) {
    this.#context = context;
    this.#interaction = interaction;
    this.#onAcknowledged = deadline.onAcknowledged ?? (() => undefined);
    // Whatever is sent next awaits the same claim, and meets its failure then.
    this.#timer = setTimeout(
      () => void this.acknowledge().catch(() => undefined),
      Math.max(0, context.timing.deferMs - deadline.waitedMs),
    );
  }

  /** Defers, unless the callback is spent. Privately, since the answer's audience is unknown. */
  async acknowledge(): Promise<void> {
    await (this.#claim ??= this.#defer('private'));
  }

  /** Answers a command with a new message, or a click with a rewrite, if the callback is free. */
  async answer(message: Message, audience: Audience, wantsCopy: boolean): Promise<Outcome> {
    if (this.#claim) {
      await this.#claim;
      return { shown: false };
    }
    const attempt = this.#answer(message, audience, wantsCopy);
    this.#claim = attempt;
    return attempt;
  }

  stopTimer(): void {
    clearTimeout(this.#timer);
  }

  get #isClick(): boolean {
    return this.#interaction.type === InteractionType.MessageComponent;
  }

  async #send(payload: Payload): Promise<unknown> {
    const { id, token } = this.#interaction;
    try {
      return await this.#context.api.callback(Routes.interactionCallback(id, token), payload);
    } catch (error) {
      this.#mayHaveLanded ||= isPassing(error);
      throw error;
    }
  }

  async #answer({ body, file }: Message, audience: Audience, wantsCopy: boolean): Promise<Outcome> {
    try {
      const result = (await this.#send({
        body: this.#isClick
          ? { type: InteractionResponseType.UpdateMessage, data: body }
          : {
              type: InteractionResponseType.ChannelMessageWithSource,
              data: { ...body, flags: flagsFor(audience) },
            },
        file,
        query: wantsCopy ? WITH_RESPONSE : undefined,
      })) as RESTPostAPIInteractionCallbackWithResponseResult;
      this.#onAcknowledged();
      return { shown: true, copy: result.resource?.message };
    } catch (error) {
      if (!isPassing(error)) {
        // Turning a message down does not spend the callback.
        if (!isTooLate(error)) this.#claim = undefined;
        throw error;
      }
      // Whether or not it got through, an edit of the original ends in the same message.
      await this.#defer(audience);
      return { shown: false };
    }
  }

  async #defer(audience: Audience): Promise<void> {
    const body = this.#isClick
      ? { type: InteractionResponseType.DeferredMessageUpdate }
      : {
          type: InteractionResponseType.DeferredChannelMessageWithSource,
          data: { flags: flagsFor(audience) },
        };
    try {
      await withRetries(this.#context.timing, () => this.#send({ body }));
    } catch (error) {
      // With no earlier try to explain it, another process answered, and the message is not ours.
      const isSpent = hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged);
      if (!isSpent || !this.#mayHaveLanded) throw error;
      this.isInDoubt = true;
    }
    if (!this.#isClick) this.placeholder = audience;
    this.#onAcknowledged();
  }
}
