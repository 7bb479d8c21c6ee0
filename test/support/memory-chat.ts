import type {
  App,
  Conversation,
  Input,
  MessageRef,
  Place,
  Platform,
  PrivateMessage,
  Undelivered,
} from '../../src/app/contract/app.ts';
import { commandAsText } from '../../src/app/contract/commands.ts';
import type { Line, Part, View } from '../../src/app/contract/view.ts';
import { type Answer, Player } from './player.ts';
import type { Shown } from './surface.ts';

export interface Message {
  readonly id: string;
  readonly place: Place;
  /** Set on a private message. */
  readonly only?: string;
  /** Set on a message that the app posted unprompted. */
  readonly nonce?: string;
  view: View;
  edits: number;
}

export interface Seating {
  space?: string;
  channel?: string;
  admin?: boolean;
  /** The language of both the person and their space. */
  locale?: string;
}

export type ChatPlayer = Player & {
  type(text: string): Promise<Answer>;
  /** A click names the message that it is on. */
  send(input: Input, messageId?: string): Promise<void>;
};

/** A platform in memory, for tests of the app that need many people, channels or days. */
export class MemoryChat implements Platform {
  readonly name = 'chat';
  readonly sharesUsers = true;
  readonly refusals = new Map<string, Undelivered>();
  readonly closedDms = new Set<string>();
  /** While this is false, a board that is no longer in use has to stay. */
  mayDelete = false;
  /** Awaited once a reply is on show, and before the app hears of that. */
  afterReply?: () => Promise<unknown>;
  /** Views that broke the limits in the app's contract. */
  readonly violations: string[] = [];
  /** Set this to a list, and it gains every view that is sent. */
  views?: View[];
  readonly #rooms = new Map<string, Message[]>();
  #nextId = 1;
  #app!: App;

  constructor(app: App) {
    this.connect(app);
  }

  /** Hands the chat to another process, as a restart does. */
  connect(app: App): void {
    this.#app = app;
    app.attach(this);
  }

  place({ space = 'space', channel = 'general' }: Seating = {}): Place {
    return { platform: this.name, space, channel };
  }

  room(seating?: Seating): Message[] {
    const { space, channel } = this.place(seating);
    const key = `${space} ${channel}`;
    if (!this.#rooms.has(key)) this.#rooms.set(key, []);
    return this.#rooms.get(key)!;
  }

  posts(seating?: Seating): Message[] {
    return this.room(seating).filter((message) => message.nonce);
  }

  delete({ place, id }: Message): void {
    const room = this.room(place);
    room.splice(
      room.findIndex((message) => message.id === id),
      1,
    );
  }

  async post(place: Place, view: View, nonce: string) {
    return this.refusals.get(place.channel) ?? this.#add({ place, view, nonce });
  }

  async edit(place: Place, { id }: { id: string }, view: View): Promise<Undelivered | undefined> {
    if (this.refusals.has(place.channel)) return this.refusals.get(place.channel);
    const message = this.room(place).findLast((each) => each.id === id);
    if (!message) return { refused: 'message-gone' };
    Object.assign(message, { view: this.#checked(view), edits: message.edits + 1 });
    return undefined;
  }

  async remove(place: Place, which: MessageRef | PrivateMessage): Promise<boolean> {
    const id = 'handle' in which ? which.handle : which.id;
    const message = this.mayDelete && this.room(place).find((each) => each.id === id);
    if (message) this.delete(message);
    return this.mayDelete;
  }

  async namesOf(): Promise<ReadonlyMap<string, string>> {
    return new Map();
  }

  async sendDirect(place: Place, user: string, view: View): Promise<boolean> {
    if (this.closedDms.has(user)) return false;
    this.#add({ place: { ...place, channel: `dm-${user}` }, view });
    return true;
  }

  join(user: string, seating: Seating = {}): ChatPlayer {
    const place = this.place(seating);
    const { locale } = seating;
    const send = (sent: Input, id?: string) => {
      const clicked = this.room(place).findLast((message) => message.id === id);
      const message = clicked && !clicked.only ? { channel: place.channel, id: id! } : undefined;
      const input = sent.kind === 'click' ? { message, ...sent } : sent;
      let last: string | undefined;
      const conversation: Conversation = {
        reply: async (view, audience) => {
          const sent = this.#add({ place, view, only: audience === 'private' ? user : undefined });
          await this.afterReply?.();
          last = audience === 'private' ? sent.id : undefined;
          return audience === 'private' ? undefined : sent;
        },
        replace: async (view) => {
          clicked!.view = this.#checked(view);
          last = clicked!.only && id;
        },
        lastPrivate: () => (last ? { handle: last } : undefined),
        update: async (message, view) => (await this.edit(place, message, view)) === undefined,
        isAdmin: async () => seating.admin ?? false,
      };
      return this.#app.handle({ place, user, input, locale, spaceLocale: locale }, conversation);
    };
    const player = new Player({
      command: (name, options = {}) => send({ kind: 'command', name, options }),
      click: ({ id }, control) => send({ kind: 'click', control }, id),
      messages: async () =>
        this.room(place)
          .filter(({ only = user }) => only === user)
          .slice(-30)
          .map(shown),
    });
    const type = (text: string) => player.watch(() => send({ kind: 'text', text }));
    return Object.assign(player, { type, send });
  }

  #add(message: Omit<Message, 'id' | 'edits'>) {
    const id = String(this.#nextId++);
    this.room(message.place).push({ ...message, id, view: this.#checked(message.view), edits: 0 });
    return { channel: message.place.channel, id };
  }

  #checked(view: View): View {
    this.views?.push(view);
    const { lines, picture, controls = [] } = view;
    const buttons = controls.flat();
    const limits = {
      text: textOf([...lines, ...(picture?.text ?? [])], 24).length <= 2000,
      alt: (picture?.alt.length ?? 0) <= 1024,
      rows: controls.length <= 5 && controls.every((row) => row.length >= 1 && row.length <= 5),
      buttons: buttons.every(({ id, label }) => id.length <= 100 && label.length <= 30),
      unique: new Set(buttons.map(({ id }) => id)).size === buttons.length,
    };
    for (const [limit, holds] of Object.entries(limits)) {
      if (!holds) this.violations.push(`${limit}: ${JSON.stringify(view)}`);
    }
    return view;
  }
}

export function shown({ id, only, view }: Message): Shown {
  // The stats are all in their picture, so a test reads them as that picture's text.
  const figures = view.picture?.drawing.kind === 'stats' ? view.picture.text : [];
  return {
    id,
    private: only !== undefined,
    text: textOf([...view.lines, ...figures]),
    buttons: (view.controls ?? []).flat().map(({ id, url, label, style, disabled = false }) => ({
      id: url ?? id,
      label,
      green: style === 'hint',
      disabled,
    })),
    picture: view.picture && { alt: view.picture.alt, bytes: Buffer.alloc(0) },
  };
}

/** `nameWidth` allows for the room that a mention takes on a real platform. */
function textOf(lines: readonly Line[], nameWidth = 0): string {
  const plain = (part: Part): string => {
    if (typeof part === 'string') return part;
    if ('command' in part) return commandAsText(part.command);
    if ('time' in part) return new Date(part.time).toISOString();
    return 'user' in part ? part.user.padEnd(nameWidth) : Object.values(part).join('');
  };
  return lines.map((line) => line.map(plain).join('')).join('\n');
}
