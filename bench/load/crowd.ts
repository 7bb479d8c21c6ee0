import { setTimeout as sleep } from 'node:timers/promises';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import type { Button, Message } from '../../test/discord/stand-in/world.ts';
import type { Bot } from './bots.ts';
import type { Seat } from './venue.ts';

export const CLICKS_A_SECOND = 200;

/** How a crowd picks its buttons, and how it knows that the answer is the right one. */
export interface Habit {
  pick(buttons: readonly Button[], round: number): Button | undefined;
  isAnswered(before: Message, after: Message): boolean;
}

export interface Spell {
  /** For each click, from when it was due. Infinite if it was not answered as it should be. */
  readonly waitsMs: number[];
  readonly cpuMs: number;
}

const random = mersenneTwister([2]);
const buttonsOn = ({ components }: Message) => components.flatMap((row) => row.components);
const undo = (buttons: readonly Button[]) => buttons.find(({ label }) => label === 'Undo');

function anyMove(buttons: readonly Button[]): Button | undefined {
  const moves = buttons.filter(({ label }) => label.includes('→'));
  return moves[random() % moves.length];
}

function hasNewPicture(before: Message, after: Message): boolean {
  return after.attachments.length === 1 && after.attachments[0] !== before.attachments[0];
}

/** The count of moves is one up or one down. An apology or an out-of-date board fails this. */
function showsMove(before: Message, after: Message): boolean {
  const moves = ({ content }: Message) =>
    Number(/([\d,]+) moves?/.exec(content)?.[1]?.replace(',', ''));
  return hasNewPicture(before, after) && Math.abs(moves(after) - moves(before)) === 1;
}

export const HABITS = {
  playing: { pick: (buttons) => anyMove(buttons) ?? undo(buttons), isAnswered: showsMove },
  /** These two keep a game at its length. */
  moveThenUndo: { pick: (all, round) => (round % 2 ? undo : anyMove)(all), isAnswered: showsMove },
  undoThenMove: { pick: (all, round) => (round % 2 ? anyMove : undo)(all), isAnswered: showsMove },
  looking: { pick: anyMove, isAnswered: hasNewPicture },
} satisfies Record<string, Habit>;

/** Players who take turns to click, at a steady rate however slow the answers are. */
export class Crowd {
  readonly #bot: Bot;
  readonly #seats: readonly Seat[];
  readonly #habit: Habit;
  readonly #lastClicks = new Map<Seat, Promise<boolean>>();
  #clicks = 0;

  constructor(bot: Bot, seats: readonly Seat[], habit: Habit) {
    this.#bot = bot;
    this.#habit = habit;
    this.#seats = seats
      .map((seat) => ({ seat, place: random() }))
      .sort((a, b) => a.place - b.place)
      .map(({ seat }) => seat);
  }

  async clickFor(seconds: number): Promise<Spell> {
    const before = await this.#bot.usage();
    const start = performance.now();
    const clicks: Promise<number>[] = [];
    while (clicks.length < seconds * CLICKS_A_SECOND) {
      const due = start + (clicks.length * 1000) / CLICKS_A_SECOND;
      while (due > performance.now()) await sleep(due - performance.now());
      clicks.push(this.#next().then((isGood) => (isGood ? performance.now() - due : Infinity)));
    }
    const waitsMs = await Promise.all(clicks);
    return { waitsMs, cpuMs: (await this.#bot.usage()).cpuMs - before.cpuMs };
  }

  /** A player waits for their last answer, since a click on the old board would play nothing. */
  #next(): Promise<boolean> {
    const round = Math.floor(this.#clicks / this.#seats.length);
    const seat = this.#seats[this.#clicks++ % this.#seats.length]!;
    if (seat.message.content.includes('You won')) return this.#next();
    const click = Promise.resolve(this.#lastClicks.get(seat)).then(() => this.#click(seat, round));
    this.#lastClicks.set(seat, click);
    return click;
  }

  async #click({ person, message }: Seat, round: number): Promise<boolean> {
    const before = { ...message };
    const button = this.#habit.pick(buttonsOn(message), round);
    if (!button) return false;
    const isInTime = await person.click(message, button.custom_id).acknowledged;
    return isInTime && this.#habit.isAnswered(before, message);
  }
}
