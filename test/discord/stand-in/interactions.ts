import { Socket } from 'node:net';
import type { Route } from './bot-routes.ts';
import { checkChoices, checkMessage } from './checks.ts';
import { ApiError, demand } from './errors.ts';
import type { ApiRequest } from './http.ts';
import { blankMessage, write } from './messages.ts';
import { checkSchema } from './openapi.ts';
import {
  APPLICATION_ID,
  EPHEMERAL,
  messageJson,
  type Channel,
  type Message,
  type World,
} from './world.ts';

export interface Origin {
  readonly kind: 'command' | 'click' | 'autocomplete';
  readonly user: string;
  readonly channel: Channel;
  readonly clicked?: Message;
}

export interface Interaction extends Origin {
  readonly id: string;
  readonly token: string;
  /** False if the deadline passed first. */
  readonly acknowledged: Promise<boolean>;
  /** Each call that took effect, such as `callback 7`, `follow-up`, `edit` or `delete`. */
  readonly calls: string[];
  /** The messages that it created, oldest first. */
  readonly replies: Message[];
  choices?: { name: string; value: string }[];
}

interface Live {
  readonly interaction: Interaction;
  readonly startedAt: number;
  settle(): void;
  original?: Message;
  acknowledgement?: Pick<ApiRequest, 'socket' | 'isAnswerLost'>;
}

const CALLBACK_TYPES = { command: [4, 5], click: [4, 5, 6, 7], autocomplete: [8] };

/** The life of an interaction: one callback in time, then calls with its token. */
export class Interactions {
  readonly #world: World;
  readonly #live = new Map<string, Live>();

  readonly routes: Route[] = [
    [/^POST \/interactions\/(\d+)\/([^/]+)\/callback$/, this.#callback.bind(this)],
    [new RegExp(`^POST /webhooks/${APPLICATION_ID}/([^/]+)$`), this.#followUp.bind(this)],
    [/^PATCH \/webhooks\/\d+\/([^/]+)\/messages\/@original$/, this.#edit.bind(this)],
    [/^DELETE \/webhooks\/\d+\/([^/]+)\/messages\/(@original|\d+)$/, this.#delete.bind(this)],
  ];

  constructor(world: World) {
    this.#world = world;
  }

  open(origin: Origin): Interaction {
    const id = this.#world.newTimedId();
    let settle = (): void => undefined;
    const acknowledged = new Promise<boolean>((resolve) => {
      const timer = setTimeout(resolve, this.#world.behaviour.deadlineMs, false).unref();
      settle = () => {
        clearTimeout(timer);
        resolve(true);
      };
    });
    const token = `interaction-token-${id}`;
    const interaction = { ...origin, id, token, acknowledged, calls: [], replies: [] };
    this.#live.set(token, { interaction, settle, startedAt: performance.now() });
    return interaction;
  }

  /** Takes an answer that came as the response to the interaction's own request. */
  answerDirectly({ id, token }: Pick<Interaction, 'id' | 'token'>, body: unknown): void {
    const socket = new Socket();
    try {
      this.#callback(
        { route: '', query: new URLSearchParams(), body, files: [], socket },
        id,
        token,
      );
    } catch (error) {
      const violation = error instanceof ApiError ? error.violation : String(error);
      if (violation) this.#world.violations.push(violation);
    }
  }

  #callback(request: ApiRequest, id: string, token: string): object | undefined {
    const { behaviour } = this.#world;
    const live = this.#live.get(token);
    if (live?.interaction.id !== id) throw new ApiError('unknownInteraction');
    const { interaction, acknowledgement } = live;
    if (acknowledgement) {
      // A bot whose first callback was cut off cannot know that it arrived.
      const judge = () => {
        const isExcused = acknowledgement.isAnswerLost || !acknowledgement.socket.writable;
        if (!isExcused) this.#world.violations.push('A second callback');
      };
      if (behaviour.hangUpGraceMs) setTimeout(() => setImmediate(judge), behaviour.hangUpGraceMs);
      else judge();
      throw new ApiError('alreadyAcknowledged');
    }
    if (performance.now() - live.startedAt > behaviour.deadlineMs) {
      throw new ApiError('unknownInteraction');
    }
    const { type, data } = request.body;
    demand(CALLBACK_TYPES[interaction.kind].includes(type), `Type ${type} cannot answer this`);
    if (behaviour.strict) checkCallback(request.body);

    const showing = type === 4 && request.files.length > 0 ? behaviour.slowFiles?.() : undefined;
    if (type === 4 || type === 5) {
      if (!showing)
        live.original = this.#create(interaction, data, type === 4 ? request : undefined);
    } else if (type === 8) {
      interaction.choices = data.choices;
    } else {
      live.original = interaction.clicked;
      if (type === 7) this.#rewrite(live, data, request, 'callback');
    }
    live.acknowledgement = { socket: request.socket, isAnswerLost: request.isAnswerLost };
    interaction.calls.push(`callback ${type}`);
    live.settle();
    const result = (): object | undefined => {
      if (request.query.get('with_response') !== 'true') return undefined;
      const message = live.original && messageJson(live.original);
      return { interaction: { id }, resource: { type, message } };
    };
    if (!showing) return result();
    return showing.then(() => {
      live.original = this.#create(interaction, data, request);
      return result();
    });
  }

  #followUp(request: ApiRequest, token: string): object {
    const live = this.#webhook(token);
    if (this.#world.behaviour.strict) {
      checkMessage(request.body);
      checkSchema('followUp', request.body);
    }
    // The first follow-up to a deferred reply fills it in, whatever audience it asks for.
    const message =
      live.original?.loading && this.#world.messages.has(live.original.id)
        ? this.#rewrite(live, request.body, request, 'edit')
        : this.#create(live.interaction, request.body, request);
    live.interaction.calls.push('follow-up');
    return messageJson(message);
  }

  #edit(request: ApiRequest, token: string): object {
    const live = this.#webhook(token);
    if (this.#world.behaviour.strict) {
      checkMessage(request.body);
      checkSchema('editReply', request.body);
    }
    const message = this.#rewrite(live, request.body, request, 'edit');
    live.interaction.calls.push('edit');
    return messageJson(message);
  }

  #delete(_request: ApiRequest, token: string, id: string): void {
    const { original, interaction } = this.#webhook(token);
    const message =
      id === '@original' ? original : interaction.replies.find((each) => each.id === id);
    if (!this.#world.messages.delete(message?.id ?? '')) throw new ApiError('unknownMessage');
    interaction.calls.push('delete');
  }

  #webhook(token: string): Live {
    const live = this.#live.get(token);
    if (!live?.acknowledgement) throw new ApiError('unknownWebhook', 'A token was used too early');
    if (performance.now() - live.startedAt > this.#world.behaviour.tokenLifeMs) {
      throw new ApiError('expiredToken');
    }
    return live;
  }

  /** Without `content`, creates the placeholder of a deferred reply. */
  #create(interaction: Interaction, body: any, content?: ApiRequest): Message {
    const isPrivate = body?.flags & EPHEMERAL || this.#world.behaviour.forcesPrivate;
    const onlyFor = isPrivate ? interaction.user : undefined;
    const message = blankMessage(this.#world, interaction.channel, onlyFor);
    if (content) write(this.#world, message, body, content.files);
    else this.#world.messages.set(message.id, Object.assign(message, { loading: true }));
    interaction.replies.push(message);
    return message;
  }

  #rewrite(
    { original }: Live,
    body: any,
    { files }: ApiRequest,
    way: 'callback' | 'edit',
  ): Message {
    if (!original || !this.#world.messages.has(original.id)) throw new ApiError('unknownMessage');
    const isSwap = original.onlyFor && !original.loading && files.length > 0;
    const fate = isSwap ? this.#world.behaviour.ephemeralFiles[way] : 'swapped';
    if (fate === 'refused') throw new ApiError('invalidBody');
    return fate === 'ignored'
      ? write(this.#world, original, { ...body, attachments: undefined }, [])
      : write(this.#world, original, body, files);
  }
}

function checkCallback(body: any): void {
  const { type, data } = body;
  if (type === 4 || type === 7) checkMessage(data);
  if (type === 8) checkChoices(data.choices);
  checkSchema(type === 8 ? 'suggest' : type < 6 ? 'reply' : 'update', body);
}
