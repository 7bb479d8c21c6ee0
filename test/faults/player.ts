import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import { rows } from '../support/fixtures.ts';
import type { Account, Chat, Command, Kind, Sight } from './chat.ts';
import type { Fleet } from './fleet.ts';
import { moveIn, retraces } from './model.ts';
import { until } from './until.ts';
import { type Step, Witness } from './witness.ts';

const PATIENCE_MS = 1500;
const EAGER_TRIES = 3;
const THINKING_MS = 200;
const DEALS = rows('deals.tsv');

type Button = Sight['buttons'][number];

/**
 * Plays a game at random, and does what people do when a bot is slow: presses again. At a table,
 * a friend presses the same button at the same moment, and only one of the two may count.
 */
export class Player {
  readonly kind: Kind;
  /** From the deal on. */
  witness!: Witness;
  /** Every message that was not a board. */
  readonly told: string[] = [];
  readonly #account: Account;
  readonly #friend?: Account;
  readonly #channel: string;
  readonly #seed: number;
  readonly #boards = new EventEmitter();
  /** What was shown before the cards were known. */
  readonly #early: Sight[] = [];
  /** Apart from the whims, so that timing has no say in which moves are played. */
  readonly #choices: () => number;
  readonly #whims: () => number;
  /** The button that was pressed at each step. */
  readonly #pressed: Button[] = [];
  #sawOldBoard = false;

  constructor(chat: Chat, kind: Kind, seed: number) {
    this.kind = kind;
    this.#seed = seed;
    this.#choices = mersenneTwister([seed, 1]);
    this.#whims = mersenneTwister([seed, 2]);
    const signUp = () => chat.signUp((sight) => this.#see(sight));
    this.#account = signUp();
    this.#friend = kind === 'table' ? signUp() : undefined;
    this.#channel = this.#account.newChannel();
  }

  get movesShown(): number {
    return this.witness.steps.length - 1;
  }

  async deal(fleet: Fleet): Promise<void> {
    const { kind } = this;
    const [deal, cards] = DEALS[this.#seed] as [string, string];
    const command: Command =
      kind === 'casual' ? { word: 'new', options: { deal } } : { word: kind };
    void this.#account.command(this.#channel, command);
    await until(`a ${kind} game is dealt`, () =>
      this.#early.some(({ buttons }) => buttons.length > 0),
    );
    const position = kind === 'casual' ? cards : await fleet.dealtIn(kind, this.#channel);
    this.witness = new Witness(position, kind);
    for (const sight of this.#early) this.#see(sight);
  }

  /** Presses the next button, which stays the same until its move has been shown. */
  press(): Promise<boolean> {
    const { latest } = this.witness;
    const button = (this.#pressed[this.movesShown] ??= this.#choose(latest));
    this.witness.pressed(button.label);
    void this.#friend?.click(latest.sight.message, button.id);
    return this.#account.click(latest.sight.message, button.id);
  }

  /** Types the next move. Nothing stops it from being played twice, so it is typed only once. */
  async type(): Promise<void> {
    const before = this.movesShown;
    const { label } = (this.#pressed[before] ??= this.#choose(this.witness.latest));
    this.witness.pressed(label);
    const typed = label.replace(/^(Undo|Redo)$/, (word) => word.toLowerCase());
    const channel = this.kind === 'casual' ? this.witness.latest.sight.channel : this.#channel;
    void this.#account.command(channel, { word: 'move', options: { moves: typed } });
    await until(`"${typed}" is played in a ${this.kind} game`, () => this.movesShown > before);
  }

  /** Asks for the board, in a new channel if the game can go there. False if none came. */
  askForBoard(): Promise<boolean> {
    const isCasual = this.kind === 'casual';
    const channel = isCasual ? this.#account.newChannel() : this.#channel;
    if (isCasual) this.witness.opened(channel);
    void this.#account.command(channel, { word: 'board' });
    return this.#arrives(isCasual ? channel : 'board');
  }

  async play(stop: AbortSignal): Promise<void> {
    for (let fruitless = 0; !stop.aborted;) {
      const before = this.movesShown;
      if (!this.#sawOldBoard && fruitless % 3 < 2) await this.#pressCarelessly();
      else {
        // The witness judges the answer however late it comes, so asking once is enough.
        this.#sawOldBoard = false;
        await this.askForBoard();
      }
      await sleep(this.#whims() % (2 * THINKING_MS));
      // On a busy machine, pressing on at full speed would keep the stand-ins from catching up.
      if (this.movesShown === before && ++fruitless >= EAGER_TRIES)
        await this.#arrives('move', Math.min(1 + fruitless - EAGER_TRIES, 4) * PATIENCE_MS);
      if (this.movesShown > before) fruitless = 0;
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
    const moves = buttons.filter(({ label }) => moveIn(label));
    const steps = buttons.filter(({ label }) => retraces(game).includes(label));
    const isStep = steps.length > 0 && (moves.length === 0 || this.#choices() % 2 === 0);
    const options = isStep ? steps : moves;
    return options[this.#choices() % options.length]!;
  }

  #see(sight: Sight): void {
    if (!this.witness) return void this.#early.push(sight);
    const before = this.movesShown;
    const behind = this.witness.saw(sight);
    if (this.movesShown > before) this.#boards.emit('move');
    if (behind === undefined) return void this.told.push(sight.text);
    this.#sawOldBoard ||= behind > 0;
    this.#boards.emit('board');
    this.#boards.emit(sight.channel);
  }

  #arrives(event: string, patienceMs = PATIENCE_MS): Promise<boolean> {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), patienceMs);
    return once(this.#boards, event, patience).then(
      () => true,
      () => false,
    );
  }
}
