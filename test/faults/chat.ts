/** A message at the instant that the platform showed or changed it. */
export interface Sight {
  readonly channel: string;
  readonly message: string;
  readonly text: string;
  readonly alt?: string;
  readonly buttons: readonly { readonly id: string; readonly label: string }[];
}

export const DEADLINE_MS = { real: 3000, settingUp: 60_000 };

export const KINDS = ['casual', 'daily', 'table'] as const;
export type Kind = (typeof KINDS)[number];

export type Command =
  | { readonly word: 'board' | 'daily' | 'table' | 'race'; readonly options?: undefined }
  | { readonly word: 'new'; readonly options: { readonly deal: string } }
  | { readonly word: 'move'; readonly options: { readonly moves: string } };

/** One person's account. Each action resolves with whether it was acknowledged in time. */
export interface Account {
  newChannel(): string;
  command(channel: string, command: Command): Promise<boolean>;
  /** Does nothing if the message has been deleted. */
  click(message: string, button: string): Promise<boolean>;
}

export const MISHAPS = ['429', '5xx', 'time-out', 'dropped socket', 'lost answer'] as const;
export type Mishap = (typeof MISHAPS)[number];

/** How interactions reach the bot: by HTTP, or over Discord's gateway and Slack's Socket Mode. */
export type Transport = 'http' | 'sockets';

/** A platform's stand-in, as the fault run uses it. */
export interface Chat {
  readonly name: string;
  readonly violations: readonly string[];
  /** The settings for one of `replicas` processes. */
  env(replica: number, replicas: number): Record<string, string>;
  /** `see` gets the person's answers, and all that is shown in the channels that they make. */
  signUp(see: (sight: Sight) => void): Account;
  /** Until this is called, a bot that is cold or short of CPU may take its time to acknowledge. */
  enforceDeadline(): void;
  /** Cuts the connections that interactions arrive on, and returns how many there were. */
  cutSockets(): number;
  close(): Promise<void>;
}

export interface ChatOptions {
  /** The bot's public address. Left out, interactions go over sockets. */
  readonly url?: string;
  /** Asked about every call that answers a player. */
  readonly mishap?: () => Mishap | undefined;
}
