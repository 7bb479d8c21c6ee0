import type { Kind, Sight } from './chat.ts';
import { begin, describe, type Game, press } from './model.ts';

const RANKS = 'Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King'.split(' ');
const SIGNS: Record<string, string> = { clubs: '♣', diamonds: '♦', hearts: '♥', spades: '♠' };

/** One state of a game, and where it was last shown. */
export interface Step {
  readonly game: Game;
  readonly sight: Sight;
}

/**
 * Judges one player's game by nothing but what they were shown. The player has one move under way
 * at a time, however often they press its button, so a new board must be the last plus that move.
 *
 * An old board may be a slow answer rather than a lost move. To tell them apart, the player asks
 * for their board in a new channel, where nothing older than what they had seen by then may appear.
 * A daily or a table stays in its channel. There, a lost move leaves the player stuck on a button
 * that plays nothing, and is named once every replica has been killed and no answer can be slow.
 */
export class Witness {
  readonly steps: Step[] = [];
  readonly findings: string[] = [];
  #expected?: Game;
  /** The latest step at the time that each channel was opened. */
  readonly #floors = new Map<string, number>();
  /** The latest step at the time that no answer was on its way. */
  #floor = 0;
  /** Undo brings a layout back, but its buttons are new, so they identify a step. */
  readonly #stepOfButtons = new Map<string, number>();

  constructor(position: string, kind: Kind = 'casual') {
    this.#expected = begin(position, kind === 'daily');
  }

  get latest(): Step {
    return this.steps.at(-1)!;
  }

  opened(channel: string): void {
    this.#floors.set(channel, this.steps.length - 1);
  }

  nothingIsOnItsWay(): void {
    this.#floor = this.steps.length - 1;
  }

  pressed(label: string): void {
    this.#expected = press(this.latest.game, label);
  }

  /** Returns how many steps the board is behind, or undefined if it is no board of this game. */
  saw(sight: Sight): number | undefined {
    const shown = boardIn(sight);
    if (!shown) return undefined;
    const buttons = sight.buttons.find(({ label }) => label === 'Hint')?.id ?? '';
    const index = this.#stepOfButtons.get(buttons) ?? this.steps.length;
    const game = this.steps[index]?.game ?? this.#expected;
    if (!game || describe(game) !== shown) {
      const due = describe(game ?? this.latest.game);
      this.findings.push(`A move was played twice or wrongly. Due:\n${due}\nShown:\n${shown}`);
      return undefined;
    }
    const floor = Math.max(this.#floor, this.#floors.get(sight.channel) ?? 0);
    if (index < floor) {
      this.findings.push(`A move was lost: step ${floor} was shown, and later step ${index}`);
    }
    if (index === this.steps.length) this.#expected = undefined;
    this.#stepOfButtons.set(buttons, index);
    this.steps[index] = { game, sight };
    return this.steps.length - 1 - index;
  }
}

function shortRank(word: string): string {
  const rank = RANKS.indexOf(word) + 1;
  return rank > 1 && rank < 11 ? String(rank) : word[0]!;
}

/** Reads the picture's description or, if the picture could not be sent, the text board. */
function boardIn({ text, alt }: Sight): string | undefined {
  const written = alt
    ?.replace(/(\w+) of (\w+)/g, (_, rank, suit) => shortRank(rank) + SIGNS[suit])
    .replace(/(\d) face down/g, '($1 hidden)')
    .replace(/[,.]/g, '')
    .replaceAll(' Column ', '\n');
  const columns = (written ?? text).match(/^[1-7]: .*$/gm);
  return columns ? [`Moves: ${/(\d+) moves?/.exec(text)?.[1]}`, ...columns].join('\n') : undefined;
}
