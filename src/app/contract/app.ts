import type { CommandName, Options } from './commands.ts';
import type { Remedy } from './remedies.ts';
import type { View } from './view.ts';
import type { LiveBoards } from './web.ts';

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

/** An ephemeral message, for deleting it within 14 minutes. `handle` is a secret: never store it. */
export interface PrivateMessage {
  readonly handle: string;
}

/** The replies to a message. */
export interface Thread {
  readonly parent: MessageRef;
  /** For a platform that names its threads. At most 100 characters. */
  readonly title: string;
}

export type Input =
  | { readonly kind: 'command'; readonly name: CommandName; readonly options: Options }
  /** Whatever followed `/yukon`, untouched, on a platform without structured commands. */
  | { readonly kind: 'text'; readonly text: string }
  | {
      readonly kind: 'click';
      readonly control: string;
      readonly message?: MessageRef;
      /** `message` is in the person's DM with the bot, where nobody else can see it. */
      readonly isInDm?: boolean;
      /** The channel of this space that was chosen, if the control is a picker in a message. */
      readonly picked?: string;
    };

export interface Request {
  readonly place: Place;
  readonly user: string;
  readonly input: Input;
  /** The person's language on the platform, as a tag such as `pt-BR`, if it is known. */
  readonly locale?: string;
  /** The same for the server or workspace. */
  readonly spaceLocale?: string;
}

export type Audience = 'public' | 'private';

/**
 * The app's way back to the person who acted. It calls one method at a time, at least one per
 * request, and sometimes several. Meeting the platform's deadline is the adapter's job. A method
 * rejects when nothing could be shown.
 */
export interface Conversation {
  /**
   * Sends a new message. A private one may be delivered in another channel, such as a DM. Undefined
   * if the message cannot be edited later, as when the platform made a public one private.
   */
  reply(view: View, audience: Audience): Promise<MessageRef | undefined>;
  /**
   * After a click only: rewrites the whole message that was clicked. A private board that follows
   * play in the browser calls it again, for up to 14 minutes after the request.
   */
  replace(view: View): Promise<void>;
  /** True if `replace` works only a few times, so that the app saves them. */
  readonly hasFewReplaces?: boolean;
  /**
   * After a command only: answers by rewriting an earlier message, and leaves no new one. False if
   * that could not be done, and the request then still needs a `reply`.
   */
  update?(message: MessageRef, view: View): Promise<boolean>;
  /** The ephemeral message that the last `reply` or `replace` showed, if it can be deleted. */
  lastPrivate?(): PrivateMessage | undefined;
  /** Whether this person may manage the channel. Asked only when it matters. */
  isAdmin(): Promise<boolean>;
  /** Whether they run the whole space. Needed where anyone can get a channel of their own. */
  runsSpace?(): Promise<boolean>;
  /** True if they may give people roles. */
  readonly managesRoles?: boolean;
  /** True if the request came from a direct message, with the bot or with other people. */
  readonly isDm?: boolean;
  /** If it came from a thread that the bot started, the channel which that thread is in. */
  readonly threadOf?: string;
}

/** Why a platform turned a message down, where retrying will not help. Passing failures throw instead. */
export type Undelivered =
  | { readonly refused: 'message-gone' | 'channel-gone' }
  /** The message is still there, but can no longer be edited. */
  | { readonly refused: 'message-frozen' }
  | { readonly refused: 'forbidden'; readonly remedy: Remedy };

/** Why a post that names a role would notify nobody. */
export type PingProblem =
  /** It is @everyone, which the bot never pings. The remedy is to choose another role. */
  | 'everyone'
  /** The remedy is to let anyone mention the role, or to give the bot Mention Everyone. */
  | 'not-mentionable';

/** Why the bot will not give people a role. */
export type RoleProblem =
  /** It has been deleted, is @everyone, or belongs to an integration. */
  | 'unusable'
  /** It grants something, in the server or in a channel, which a game must not hand out. */
  | 'has-permissions'
  /** The remedy is to give the bot Manage Roles, and a role above that one. */
  | 'not-allowed';

/** A space's roles, on a platform where a bot can give them. A passing failure throws. */
export interface Roles {
  whyNot(space: string, role: string): Promise<RoleProblem | undefined>;
  /** Gives or takes it. False if the bot may not. True also if the person or the role is gone. */
  set(space: string, user: string, role: string, isHeld: boolean): Promise<boolean>;
}

/** What the app can do on a platform unprompted. */
export interface Platform {
  readonly name: string;
  /** True if a user id means the same person in every space. */
  readonly sharesUsers: boolean;
  /** True if it shows `App.home`, from which an admin may set up any channel of the space. */
  readonly hasHome?: boolean;
  /** True if a move's picture comes seconds after its text, so that a timed game should use text. */
  readonly hasSlowPictures?: boolean;
  readonly roles?: Roles;
  /** `nonce`, of up to 25 characters, repeats when the same post is tried again. */
  post(place: Place, view: View, nonce: string): Promise<MessageRef | Undelivered>;
  /** Posts in a thread, and starts it if need be. False if the bot may not, or cannot there. */
  postInThread?(place: Place, thread: Thread, view: View, nonce: string): Promise<boolean>;
  /** Rewrites a whole message. A view without a picture or controls removes them. */
  edit(place: Place, message: MessageRef, view: View): Promise<Undelivered | undefined>;
  /** Deletes one of the bot's messages. False if it may still be there. Never rejects. */
  remove?(place: Place, message: MessageRef | PrivateMessage): Promise<boolean>;
  /**
   * Writes to one person unprompted. True only if it was delivered, and false only if they take no
   * direct messages from the bot. A passing failure throws: `Postponed`, if it must wait its turn.
   */
  sendDirect(place: Place, user: string, view: View): Promise<boolean>;
  /** Display names, for a picture or a page. Unknown users are left out. Never rejects. */
  namesOf(place: Place, users: readonly string[]): Promise<ReadonlyMap<string, string>>;
  /** A link to a channel. Needed where a DM is another space, from which its daily is out of reach. */
  channelUrl?(place: Place): string;
  /** Where an admin adds the bot to a space that has only its commands. */
  inviteUrl?(): string | undefined;
  /**
   * Records whether an admin saw a picture change when its message was edited. Where they did not,
   * edits show the picture's text instead, until a later report says that they did.
   */
  reportPictureSwaps?(space: string, areShown: boolean): Promise<void>;
  /**
   * Why its latest call for this space failed, even if it then found another way. Each reason is
   * given once. It holds the platform's codes, and never an address, id or token.
   */
  takeReason?(space: string): string | undefined;
  /** Undefined if a post there would ping the role, or if that cannot be found out. Never rejects. */
  whyNoPing?(place: Place, role: string): Promise<PingProblem | undefined>;
  /** Deletes the adapter's own records about a person. Safe to repeat. */
  forget?(space: string, user: string): Promise<void>;
  /** Deletes the adapter's own old records. The app's daily sweep calls it. */
  sweep?(now: number): Promise<void>;
}

export interface Suggestion {
  /** Both at most 100 characters. */
  readonly label: string;
  readonly value: string;
}

export interface App {
  /** What the browser's board plays through. Absent if the bot has no address for it. */
  readonly boards?: LiveBoards;
  /** Answers a request, with an apology if something fails. Never rejects. */
  handle(request: Request, conversation: Conversation): Promise<void>;
  /** At most 25 completions of an option that is being typed. Never rejects. */
  suggest(
    place: Place,
    user: string,
    option: string,
    typed: string,
    locale?: string,
  ): Promise<Suggestion[]>;
  /** The bot joined or left a space at time `at`. The later event wins, whichever comes first. */
  setPresence(platform: string, space: string, present: boolean, at: number): Promise<void>;
  /** The bot has just been added to a space, and may post in `place`. It says hello only once,
   * and not where games have been played. */
  greet(place: Place, spaceLocale?: string): Promise<void>;
  /** A person's own page. `place.channel` is their DM with the bot, where its clicks come from. */
  home(visitor: Omit<Request, 'input'>, isAdmin: boolean): Promise<View>;
  /** The platform gave a channel another id. Safe to repeat. */
  moveChannel(place: Place, newChannel: string): Promise<void>;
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
