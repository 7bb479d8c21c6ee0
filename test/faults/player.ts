import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import { rows } from '../support/fixtures.ts';
import type { Account, Chat, Sight } from './chat.ts';
import { retraces } from './model.ts';
import { until } from './until.ts';
import { type Step, Witness } from './witness.ts';

const PATIENCE_MS = 1500;
const THINKING_MS = 200;
const DEALS = rows('deals.tsv');

type Button = Sight['buttons'][number];

/** Plays a casual game at random, and does what people do when a bot is slow: presses again. */
export class Player {
  readonly witness: Witness;
  /** Every message that was not a board. */
  readonly told: string[] = [];
  readonly #account: Account;
  readonly #deal: string;
  readonly #boards = new EventEmitter();
  /** Apart from the whims, so that timing has no say in which moves are played. */
  readonly #choices: () => number;
  readonly #whims: () => number;
  /** The button that was pressed at each step. */
  readonly #pressed: Button[] = [];
  #sawOldBoard = false;

  constructor(chat: Chat, seed: number) {
    const [deal, position] = DEALS[seed] as [string, string];
    this.#deal = deal;
    this.#choices = mersenneTwister([seed, 1]);
    this.#whims = mersenneTwister([seed, 2]);
    this.witness = new Witness(position);
    this.#account = chat.signUp((sight) => {
      const behind = this.witness.saw(sight);
      if (behind === undefined) return void this.told.push(sight.text);
      this.#sawOldBoard ||= behind > 0;
      this.#boards.emit('board');
      this.#boards.emit(sight.channel);
    });
  }

  get movesShown(): number {
    return this.witness.steps.length - 1;
  }

  async deal(): Promise<void> {
    void this.#account.command(this.#newChannel(), 'new', this.#deal);
    await until('a game is dealt', () => this.witness.steps.length > 0);
  }

  /** Presses the next button, which stays the same until its move has been shown. */
  press(): Promise<boolean> {
    const { latest } = this.witness;
    const button = (this.#pressed[this.movesShown] ??= this.#choose(latest));
    this.witness.pressed(button.label);
    return this.#account.click(latest.sight.message, button.id);
  }

  /** Asks for the board in a new channel. False if none came. */
  askForBoard(): Promise<boolean> {
    const channel = this.#newChannel();
    void this.#account.command(channel, 'board');
    return this.#arrives(channel);
  }

  async play(stop: AbortSignal): Promise<void> {
    for (let fruitless = 0; !stop.aborted;) {
      const before = this.movesShown;
      if (!this.#sawOldBoard && fruitless % 3 < 2) await this.#pressCarelessly();
      else if (await this.askForBoard()) this.#sawOldBoard = false;
      await sleep(this.#whims() % (2 * THINKING_MS));
      fruitless = this.movesShown > before ? 0 : fruitless + 1;
    }
  }

  async #pressCarelessly(): Promise<void> {
    const whim = this.#whims() % 10;
    void this.press();
    if (whim < 3) void this.press();
    const earlier = this.#pressed[this.movesShown - 2];
    if (whim === 3 && earlier)
      void this.#account.click(this.witness.latest.sight.message, earlier.id);
    await this.#arrives('board');
  }

  /** Undo and Redo come up often, because unlike a move they would be legal a second time. */
  #choose({ game, sight: { buttons } }: Step): Button {
    const moves = buttons.filter(({ label }) => label.includes('→'));
    const steps = buttons.filter(({ label }) => retraces(game).includes(label));
    const isStep = steps.length > 0 && (moves.length === 0 || this.#choices() % 2 === 0);
    const options = isStep ? steps : moves;
    return options[this.#choices() % options.length]!;
  }

  #newChannel(): string {
    const channel = this.#account.newChannel();
    this.witness.opened(channel);
    return channel;
  }

  #arrives(event: string): Promise<boolean> {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PATIENCE_MS);
    return once(this.#boards, event, patience).then(
      () => true,
      () => false,
    );
  }
}
