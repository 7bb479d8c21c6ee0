import type { CommandName } from './commands.ts';
import type { View } from './view.ts';

export interface Place {
  readonly platform: string;
  /** The server or workspace. Nothing crosses from one to another. */
  readonly space: string;
  readonly channel: string;
}

/** A message that the bot can edit later. Ephemeral messages have none. */
export interface MessageRef {
  readonly channel: string;
  readonly id: string;
}

export type Options = Readonly<Partial<Record<string, string>>>;

export type Input =
  | { readonly kind: 'command'; readonly name: CommandName; readonly options: Options }
  /** Whatever followed `/yukon`, untouched, on a platform without structured commands. */
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'click'; readonly control: string; readonly message?: MessageRef };

export interface Request {
  readonly place: Place;
  readonly user: string;
  readonly input: Input;
}

export type Audience = 'public' | 'private';

/**
 * The app's way back to the person who acted. It calls one method at a time, at least one per
 * request, and sometimes several. Meeting the platform's deadline is the adapter's job. A method
 * rejects when nothing could be shown.
 */
export interface Conversation {
  /** Sends a new message. A private one may be delivered in another channel, such as a DM. */
  reply(view: View, audience: Audience): Promise<MessageRef | undefined>;
  /** After a click only: rewrites the whole message that was clicked. */
  replace(view: View): Promise<void>;
  /** Whether this person may manage the channel. Asked only when it matters. */
  isAdmin(): Promise<boolean>;
}

/** A refusal that retrying will not cure. Passing failures throw instead. */
export type Refusal =
  | { readonly refused: 'message-gone' | 'channel-gone' }
  /** `remedy` is a sentence that tells an admin what to grant. */
  | { readonly refused: 'forbidden'; readonly remedy: string };

/** What the app can do on a platform unprompted. */
export interface Platform {
  readonly name: string;
  /** True if a user id means the same person in every space. */
  readonly sharesUsers: boolean;
  /** How an admin command starts here: `/yukon-admin` or `/yukon admin`. */
  readonly adminCommand: string;
  /** `nonce`, of up to 25 characters, repeats when the same post is tried again. */
  post(place: Place, view: View, nonce: string): Promise<MessageRef | Refusal>;
  /** Rewrites a whole message. A view without a picture or controls removes them. */
  edit(place: Place, message: MessageRef, view: View): Promise<Refusal | undefined>;
}

export interface Suggestion {
  /** Both at most 100 characters. */
  readonly label: string;
  readonly value: string;
}

export interface App {
  /** Answers a request, with an apology if something fails. Never rejects. */
  handle(request: Request, conversation: Conversation): Promise<void>;
  /** At most 25 completions of an option that is being typed. Never rejects. */
  suggest(place: Place, user: string, option: string, typed: string): Promise<Suggestion[]>;
  /** The bot joined or left a space at time `at`. The later event wins, whichever comes first. */
  setPresence(platform: string, space: string, present: boolean, at: number): Promise<void>;
  /** Lets the app post on a platform. Called before its adapter starts. */
  attach(platform: Platform): void;
  /** Does all scheduled work that is due. Calls may overlap, in any processes. Never rejects. */
  tick(): Promise<void>;
}

/** The part of pino that the bot uses. Errors go under `err`. */
export type Log = Record<
  'debug' | 'info' | 'warn' | 'error',
  (fields: object, message: string) => void
>;
