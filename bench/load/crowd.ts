import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { wordsFor } from '../../src/app/words/index.ts';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import type { Button, Message } from '../../test/discord/stand-in/world.ts';
import type { Bot } from './bots.ts';
import { buttonsOn, type Clicker } from './venue.ts';

const CLICKS_A_SECOND = 200;
const MOST_AT_ONCE = 20;

/** How a crowd picks its buttons, and how it knows that the answer is the right one. */
export interface Habit {
  pick(buttons: readonly Button[], round: number): Button | undefined;
  isAnswered(before: Message, after: Message): boolean;
}

export interface Click {
  /** From the start of its spell. */
  readonly dueMs: number;
  /** From when it was due. */
  readonly waitMs: number;
  /** `lost`: it was not answered in time, or not as it should be. */
  readonly fate: 'played' | 'busy' | 'lost';
}

export interface Spell {
  readonly clicks: Click[];
  readonly cpuMs: number;
}

export const BUSY = wordsFor().general.busy;
const random = mersenneTwister([2]);
const undo = (buttons: readonly Button[]) => buttons.find(({ label }) => label === 'Undo');

function anyMove(buttons: readonly Button[]): Button | undefined {
  const moves = buttons.filter(({ label }) => label.includes('→'));
  return moves[random() % moves.length];
}

function hasNewPicture(before: Message, after: Message): boolean {
  return after.attachments.length === 1 && after.attachments[0] !== before.attachments[0];
}

/** The count of moves is at most one up or down, and the buttons are new. An apology fails this. */
function showsMove(before: Message, after: Message): boolean {
  const moves = ({ content }: Message) =>
    Number(/([\d,]+) moves?/.exec(content)?.[1]?.replace(',', ''));
  const hasNewButtons = undo(buttonsOn(before))?.custom_id !== undo(buttonsOn(after))?.custom_id;
  return (
    hasNewPicture(before, after) && hasNewButtons && Math.abs(moves(after) - moves(before)) <= 1
  );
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
  readonly #clickers: readonly Clicker[];
  readonly #habit: Habit;
  readonly #lastClicks = new Map<Clicker, Promise<Click['fate']>>();
  #clicks = 0;

  constructor(bot: Bot, clickers: readonly Clicker[], habit: Habit) {
    this.#bot = bot;
    this.#habit = habit;
    this.#clickers = clickers
      .map((clicker) => ({ clicker, place: random() }))
      .sort((a, b) => a.place - b.place)
      .map(({ clicker }) => clicker);
  }

  async clickFor(seconds: number, perSecond = CLICKS_A_SECOND): Promise<Spell> {
    const before = await this.#bot.usage();
    const clicks = await this.clickAt([seconds, perSecond]);
    return { clicks, cpuMs: (await this.#bot.usage()).cpuMs - before.cpuMs };
  }

  /** Goes from one pace to the next with no pause. */
  async clickAt(...paces: (readonly [seconds: number, perSecond: number])[]): Promise<Click[]> {
    const start = performance.now();
    const elapsed = () => performance.now() - start;
    const clicks: Promise<Click>[] = [];
    let fromMs = 0;
    for (const [seconds, perSecond] of paces) {
      for (let count = 0; count < seconds * perSecond; count++) {
        const dueMs = fromMs + (count * 1000) / perSecond;
        // Even when it is behind, this process must stop to hear the bot's answers.
        if (count % MOST_AT_ONCE === 0) await setImmediate();
        while (dueMs > elapsed()) await sleep(dueMs - elapsed());
        clicks.push(this.#next().then((fate) => ({ dueMs, waitMs: elapsed() - dueMs, fate })));
      }
      fromMs += seconds * 1000;
    }
    return Promise.all(clicks);
  }

  /** Clicks played in a second, when `players` are always waiting for an answer. */
  async flatOut(seconds: number, players: number): Promise<number> {
    const start = performance.now();
    let played = 0;
    const keepClicking = async () => {
      while (performance.now() - start < seconds * 1000) {
        if ((await this.#next()) === 'played') played++;
      }
    };
    await Promise.all(Array.from({ length: players }, keepClicking));
    return (played * 1000) / (performance.now() - start);
  }

  /** A player waits for their last answer, since a click on the old board would play nothing. */
  #next(): Promise<Click['fate']> {
    const round = Math.floor(this.#clicks / this.#clickers.length);
    const clicker = this.#clickers[this.#clicks++ % this.#clickers.length]!;
    // A game that has been won has no Undo.
    if (!undo(buttonsOn(clicker.message))) return this.#next();
    const click = Promise.resolve(this.#lastClicks.get(clicker)).then(() =>
      this.#click(clicker, round),
    );
    this.#lastClicks.set(clicker, click);
    return click;
  }

  async #click({ person, message }: Clicker, round: number): Promise<Click['fate']> {
    const before = { ...message };
    const button = this.#habit.pick(buttonsOn(message), round);
    if (!button) return 'lost';
    const { acknowledged, replies } = person.click(message, button.custom_id);
    if (!(await acknowledged)) return 'lost';
    if (replies[0]?.content === BUSY) return 'busy';
    return this.#habit.isAnswered(before, message) ? 'played' : 'lost';
  }
}
