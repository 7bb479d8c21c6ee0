// What the page and the server say to each other. Types only, so that both can import it.
import type { Control, Part, TextPicture } from '../../src/app/contract/view.ts';

export type Player = 'Ann' | 'Bob';

/** The server has already turned each command into `code`. */
export type PagePart = Exclude<Part, { readonly command: unknown }>;
export type PageLine = readonly PagePart[];

export interface PagePicture {
  /** Changes whenever the picture does. */
  readonly url: string;
  readonly alt: string;
  readonly text: readonly PageLine[];
}

export interface PageMessage {
  /** Later messages have higher ids. */
  readonly id: number;
  /** Rises with every edit. */
  readonly revision: number;
  readonly at: number;
  readonly private: boolean;
  /** The command that this message answers. */
  readonly prompt?: { readonly player: Player; readonly text: string };
  /** The player whose command or click wrote this revision. */
  readonly writtenFor?: Player;
  readonly language?: string;
  readonly lines: readonly PageLine[];
  readonly picture?: PagePicture;
  readonly textPicture?: TextPicture;
  readonly controls: readonly (readonly Control[])[];
}

/** Sent by `GET /events`, which always opens with `all`. */
export type ChatEvent =
  | { readonly kind: 'all'; readonly messages: readonly PageMessage[] }
  | { readonly kind: 'put'; readonly message: PageMessage }
  | { readonly kind: 'remove'; readonly id: number };

export interface Completion {
  /** The whole command line, once this completion is taken. */
  readonly text: string;
  readonly label: string;
  readonly detail?: string;
}

export interface Hints {
  /** What the command being typed expects. */
  readonly usage?: string;
  readonly completions: readonly Completion[];
}

/** The body of each `POST`, by path, apart from the `player` that they all carry. */
export interface Posts {
  readonly '/say': { readonly text: string };
  readonly '/click': { readonly message: number; readonly control: string };
  /** Answers with `Hints`. */
  readonly '/hints': { readonly text: string };
}
