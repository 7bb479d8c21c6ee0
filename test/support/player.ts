import type { Options } from '../../src/app/contract/commands.ts';
import type { CommandName } from '../../src/app/contract/commands.ts';
import type { Shown } from './surface.ts';

/** What one person can do and see. */
export interface Hands {
  command(name: CommandName, options?: Options): Promise<void>;
  click(message: Shown, control: string): Promise<void>;
  messages(): Promise<Shown[]>;
}

/** The messages that an action added or changed, as the person who acted sees them. */
export interface Answer {
  readonly messages: Shown[];
  readonly text: string;
  readonly private: boolean;
  /** The last of them that has buttons, or else a picture, or else the last. */
  readonly main: Shown;
}

/** A move's label without the marks around it: `7♥ → 8♠`. Any other label as it is. */
export const plainLabel = (label: string): string => /\S+ → \S+/.exec(label)?.[0] ?? label;

export const labels = (message: Shown): string[] =>
  message.buttons.map(({ label }) => plainLabel(label));
export const moveLabels = (message: Shown): string[] =>
  labels(message).filter((label) => label.includes('→'));

export function buttonOn(message: Shown, label: string): string {
  const button = message.buttons.find((each) => plainLabel(each.label) === label);
  if (!button) throw new Error(`No "${label}" among [${labels(message)}] on: ${message.text}`);
  return button.id;
}

export class Player {
  readonly #hands: Hands;
  #current?: Shown;

  constructor(hands: Hands) {
    this.#hands = hands;
  }

  /** The last message with buttons that this player got, as it was then. */
  get current(): Shown {
    if (!this.#current) throw new Error('Nothing with buttons has been shown yet');
    return this.#current;
  }

  messages(): Promise<Shown[]> {
    return this.#hands.messages();
  }

  async reread(message: Shown): Promise<Shown> {
    return (await this.messages()).find(({ id }) => id === message.id)!;
  }

  run(name: CommandName, options?: Options): Promise<Answer> {
    return this.watch(() => this.#hands.command(name, options));
  }

  press(label: string, message = this.current): Promise<Answer> {
    return this.click(buttonOn(message, label), message);
  }

  click(control: string, message = this.current): Promise<Answer> {
    return this.watch(() => this.#hands.click(message, control));
  }

  async set(label: string): Promise<void> {
    const board = this.#current;
    await this.run('settings');
    await this.press(label);
    this.#current = board;
  }

  async giveUp(): Promise<Answer> {
    await this.press('More');
    const answer = await this.press('Give up');
    return /Go on\?/.test(answer.text) ? this.press('Yes, give up') : answer;
  }

  async followHint(): Promise<Answer> {
    if (/Go on\?/.test((await this.press('Hint')).text)) await this.press('Show hint');
    const green = this.current.buttons.filter((button) => button.green);
    if (green.length !== 1)
      throw new Error(`${green.length} green buttons on: ${this.current.text}`);
    return this.click(green[0].id);
  }

  async watch(act: () => Promise<unknown>): Promise<Answer> {
    const state = (message: Shown) =>
      JSON.stringify([message.text, message.buttons, message.picture?.alt]);
    const before = new Map((await this.messages()).map((message) => [message.id, state(message)]));
    await act();
    const messages = (await this.messages()).filter(
      (message) => before.get(message.id) !== state(message),
    );
    const withButtons = messages.findLast((message) => message.buttons.length > 0);
    this.#current = withButtons ?? this.#current;
    return {
      messages,
      text: messages.map((message) => message.text).join('\n'),
      private: messages.length > 0 && messages.every((message) => message.private),
      main: withButtons ?? messages.findLast((message) => message.picture) ?? messages.at(-1)!,
    };
  }
}
