import { LRUCache } from 'lru-cache';
import type { Move } from '../engine/board.ts';
import type { Card } from '../engine/cards.ts';
import type { Rules } from '../engine/rules.ts';
import type { Chance } from './contract.ts';
import { CODES, createLayout, type Fits, fitsOf, isPlaced, type Layout } from './layout.ts';
import { LookAhead } from './look-ahead.ts';
import { type Step, StepFinder } from './steps.ts';
import { readWeights } from './weights.ts';

const { BASE, COLUMNS, FACE_DOWN, FIRST_KING, HIDDEN, HOME, TOP } = CODES;

/*
 * Why the coach cannot circle. It judges the steps from one standard arrangement, so all boards
 * that differ only by swaps give each step the same chance. A swap towards the chosen step brings
 * it one nearer and no other step more than one nearer, so it is chosen again, until it is played.
 * Where swaps reach too many arrangements to list, only the nearest steps count, and the same holds.
 */

const ARRANGEMENTS = 200;
/** For a board on which those hold no step at all. */
const LAST_RESORT = 3000;

/** The coach looks ahead from this many steps at most, if at a glance they are this close. */
const SHORTLIST = 3;
const CLOSE = 0.05;
/** Above this chance, looking ahead gains nothing. */
const SURE = 0.98;
/** The chance that it gives up to save a move. */
const MOVE_COST = 0.004;
/** Roughly what each card will still cost. One that lies on a higher card may go home by itself. */
const MOVES_LEFT = { inPlay: 0.1, misplaced: 0.3, inTheWay: 1 };

/** A step, judged from the standard arrangement. */
interface Judged {
  readonly after: Layout;
  readonly glance: Chance;
  readonly movesLeft: number;
  studied?: Chance;
}

/** A step that the board allows, perhaps after some swaps. */
export interface Option {
  readonly id: number;
  /** The card that the step moves. */
  readonly card: Card;
  /** The first swap, or else the step itself. */
  readonly move: Move;
  readonly swaps: number;
  /** Where the step leads, before any card is turned. */
  readonly after: Layout;
  readonly glance: Chance;
  /** Looks ahead when first called. */
  chance(): Chance;
}

/** Lists and ranks the steps of one game. */
export class Options {
  readonly fits: Fits;
  readonly lookAhead: LookAhead;
  private readonly finder: StepFinder;
  private readonly recent = new LRUCache<string, Map<number, Judged>>({ max: 256 });

  constructor(rules: Rules) {
    this.fits = fitsOf(rules);
    this.finder = new StepFinder(this.fits);
    this.lookAhead = new LookAhead(this.fits, readWeights(rules.name));
  }

  /** The coach's choice comes first, and the rest in the order in which it would try them. */
  rank(layout: Layout): Option[] {
    const { finder } = this;
    finder.find(layout, ARRANGEMENTS);
    if (finder.stepCount === 0 && !finder.complete) finder.find(layout, LAST_RESORT);
    const routes = this.stepsFound().map((step) => {
      const { id, card, start } = step;
      return { id, card, swaps: start.swaps, move: firstMove(step) };
    });
    const judged = finder.complete ? this.judgeStandard() : this.judgeSteps();

    const entries = [...judged.values()].sort((a, b) => b.glance - a.glance);
    const top = entries[0]?.glance ?? 0;
    const contenders = entries.filter(
      ({ glance }) => glance >= top - CLOSE && (glance > 0 || !top),
    );
    const isSettled = top > SURE || top === 0;
    const shortlist = isSettled ? contenders : contenders.slice(0, SHORTLIST);

    const scored = routes.map((route) => {
      const entry = judged.get(route.id) as Judged;
      const { after, glance, movesLeft } = entry;
      const chance = (): Chance =>
        isSettled || glance === 0 ? glance : (entry.studied ??= this.lookAhead.study(after));
      const isListed = shortlist.includes(entry);
      const worth = isListed && shortlist.length > 1 ? chance() : glance;
      const score = Number(isListed) + worth - MOVE_COST * (route.swaps + movesLeft);
      return { score, option: { ...route, after, glance, chance } };
    });
    return scored
      .sort((a, b) => b.score - a.score || a.option.id - b.option.id)
      .map(({ option }) => option);
  }

  private stepsFound(): Step[] {
    const { complete, steps, stepCount } = this.finder;
    const nearest = steps[0]?.start.swaps;
    return steps.slice(0, stepCount).filter(({ start }) => complete || start.swaps === nearest);
  }

  private judgeStandard(): Map<number, Judged> {
    const { arrangements, arrangementCount } = this.finder;
    const { layout } = arrangements
      .slice(0, arrangementCount)
      .reduce((lowest, next) => (next.hash < lowest.hash ? next : lowest));
    const standard = withKingsInOrder(layout);
    const key = String.fromCharCode(...standard);
    let judged = this.recent.get(key);
    if (!judged) {
      this.finder.find(standard, LAST_RESORT);
      this.recent.set(key, (judged = this.judgeSteps()));
    }
    return judged;
  }

  private judgeSteps(): Map<number, Judged> {
    return new Map(
      this.stepsFound().map((step) => {
        const after = createLayout();
        this.finder.play(step, after);
        const movesLeft = guessMovesLeft(after, this.fits);
        return [step.id, { after, glance: this.lookAhead.glance(after), movesLeft }];
      }),
    );
  }
}

/** Good only for comparing steps. */
function guessMovesLeft(layout: Layout, fits: Fits): number {
  let moves = 0;
  for (let card = 0; card < BASE; card++) {
    const under = layout[card] as number;
    if (under === HOME) continue;
    moves += MOVES_LEFT.inPlay;
    if (under === FACE_DOWN || isPlaced(layout, fits, card)) continue;
    const coversMore = under < BASE ? under < card : layout[HIDDEN + under - BASE] !== 0;
    moves += coversMore ? MOVES_LEFT.inTheWay : MOVES_LEFT.misplaced;
  }
  return moves;
}

function firstMove({ start, card, to }: Step): Move {
  if (start.swaps > 0) return { card: start.firstCard, to: start.firstTo };
  return { card, to: to === HOME ? 'home' : to };
}

/** Swaps can take a King to any free column. This puts such Kings in order, from the left. */
function withKingsInOrder(layout: Layout): Layout {
  const free: { column: number; head: number; top: number }[] = [];
  for (let column = 0; column < COLUMNS; column++) {
    const head = layout.subarray(0, BASE).indexOf(BASE + column);
    if (layout[HIDDEN + column] !== 0 || (head >= 0 && head < FIRST_KING)) continue;
    free.push({ column, head, top: layout[TOP + column] as number });
  }
  const sorted = free.toSorted((a, b) => b.head - a.head);
  const result = layout.slice();
  free.forEach(({ column }, index) => {
    const { head, top } = sorted[index] as (typeof free)[number];
    if (head >= 0) result[head] = BASE + column;
    result[TOP + column] = head >= 0 ? top : BASE + column;
  });
  return result;
}

const loaded = new Map<Rules, Options>();

/** Reads a game's weights when it is first asked about. */
export function optionsFor(rules: Rules): Options {
  const options = loaded.get(rules) ?? new Options(rules);
  loaded.set(rules, options);
  return options;
}
