import type { Command } from './commands.ts';
import type { Drawing } from './picture.ts';

/** A piece of a line. Every string is plain text, which the adapter must escape. */
export type Part =
  | string
  | { readonly bold: string }
  /** Something to type, or a line of a text board. It never holds a backtick. */
  | { readonly code: string }
  /** A command to type, shown in the platform's own syntax. */
  | { readonly command: Command }
  /** A channel's id, shown as a link to it. */
  | { readonly channel: string }
  /** The id of a role or user group. It is notified in a new post, and never by an edit. */
  | { readonly role: string }
  /** A user id, shown as a name that notifies nobody. */
  | { readonly user: string }
  /** Milliseconds since 1970, shown as a date and time in the reader's own zone. */
  | { readonly time: number };

export type Line = readonly Part[];

export interface Control {
  /** Comes back in the click. At most 100 characters, and unique within its view. */
  readonly id: string;
  /** At most 30 characters. */
  readonly label: string;
  /** `hint` is the only green button. */
  readonly style?: 'hint' | 'danger' | 'move';
  /** A platform without disabled buttons shows it as usual: the app answers the click. */
  readonly disabled?: boolean;
  /** The colour of the card that a move button moves. */
  readonly colour?: 'red' | 'black';
  /** The label in words, for a screen reader. At most 75 characters. */
  readonly spoken?: string;
  /** Makes it a link of at most 512 characters. Its click never reaches the app. */
  readonly url?: string;
  /**
   * Asks for a channel, and must be alone in a message's row. On a home page the click then comes
   * from that channel, and in a message it names it as `picked`.
   */
  readonly picksChannel?: boolean;
}

export interface Picture {
  readonly drawing: Drawing;
  /** At most 1,024 characters. */
  readonly alt: string;
  /** The same content as text, for wherever the image cannot be relied on. */
  readonly text: readonly Line[];
  /** The view's lines say it all, so it is left out sooner than send the message elsewhere. */
  readonly isExtra?: boolean;
  /** It is swapped in whatever `reportPictureSwaps` was last told, so that an admin can look again. */
  readonly isSwapTest?: boolean;
}

/** A run of a view's lines that stands in for a picture, such as a text board. */
export interface TextPicture {
  readonly firstLine: number;
  readonly lineCount: number;
  /** What a screen reader says in place of those lines, where the platform allows. */
  readonly alt: string;
}

/** A whole message. With the picture's text, it fits 2,000 characters and 5 rows of 5 controls. */
export interface View {
  readonly lines: readonly Line[];
  readonly picture?: Picture;
  readonly textPicture?: TextPicture;
  readonly controls?: readonly (readonly Control[])[];
  /** Of two views for one message, the one with the lower number must not land last. */
  readonly sequence?: number;
  /** The tag of the language that it is written in, for whatever an adapter adds. */
  readonly language?: string;
}
