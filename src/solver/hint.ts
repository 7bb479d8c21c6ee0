import { explain } from '../coach/advice.ts';
import { meritOf } from '../coach/merits.ts';
import { consider } from '../coach/opinion.ts';
import { purposeOf } from '../coach/reasons.ts';
import { settle } from '../engine/automatic.ts';
import { columnOf, type Move, sameMove } from '../engine/board.ts';
import { KING, rankOf } from '../engine/cards.ts';
import { formatPosition } from '../engine/notation.ts';
import { applyMove, type Position, visible } from '../engine/position.ts';
import { RULES, type Rules } from '../engine/rules.ts';
import type { Clicks, Hint, HintRequest, Plan, Verdict } from './contract.ts';
import { planOf, stopsOf } from './plan.ts';
import { prove } from './prove.ts';

/*
 * Why following hints wins. Each hint is the next move of a plan that the engine has replayed to a
 * win. A plan is never changed in the middle of a run of swaps, and every other move is progress
 * that cannot be undone, so hints cannot circle either.
 */

/** Nodes for proving the coach's own step, and each of those that it would try next. */
const FIRST_CHOICE_NODES = 3000;
const OTHER_CHOICE_NODES = 500;
const OTHER_CHOICES = 3;
/** With no win known. A hint must be quick, and Rewind searches further where this is not enough. */
const QUICK_CHOICE_NODES = 500;
const POSITION_NODES = 10_000;

/** A place on a plan. */
interface Route {
  readonly plan: Plan;
  /** The clicks that are left. */
  readonly clicks: Clicks;
  readonly isMidSwap: boolean;
}

interface PlayedStep {
  readonly clicks: Clicks;
  readonly end: Position;
}

export function hint({ position, rules: name, plan }: HintRequest): Hint {
  const rules = RULES[name];
  const settled = settle(position, rules);
  let route = routeOf(plan, settled.position, rules);
  if (!route?.isMidSwap) {
    const found = route
      ? bestWin(settled.position, rules, route.clicks)
      : firstWin(settled.position, rules);
    if (found.verdict !== 'won') return found;
    route = {
      plan: planOf(settled.position, found.clicks),
      clicks: found.clicks,
      isMidSwap: false,
    };
  }
  const followed = follow(route, position, rules);
  if (followed.verdict !== 'won') return followed;
  const opinion = consider(visible(position), rules);
  // The face-down cards may have chosen the move, but play no part in what is said of it.
  const peeked = !opinion.move || !sameMove(opinion.move, followed.move);
  const reason = peeked ? purposeOf(opinion, followed.move) : explain(opinion, followed.move);
  return { ...followed, peeked, reason };
}

/** What can be said without the coach or a search, for when no worker is free. */
export function hintFromPlan({ position, rules: name, plan }: HintRequest): Hint {
  const rules = RULES[name];
  const route = routeOf(plan, settle(position, rules).position, rules);
  return route ? follow(route, position, rules) : { verdict: 'unknown' };
}

function follow({ plan, clicks }: Route, position: Position, rules: Rules): Hint {
  const settled = settle(position, rules);
  const [automatic] = settled.moves;
  const move = automatic ?? clicks[0];
  if (!move) return { verdict: 'unknown' };
  const merit = meritOf(visible(position), move, rules);
  return { verdict: 'won', move, reason: { merit }, peeked: !automatic, plan };
}

function routeOf(plan: Plan | undefined, settled: Position, rules: Rules): Route | undefined {
  if (!plan) return undefined;
  const { stops, clicks } = stopsOf(plan, rules);
  const here = formatPosition(settled);
  const index = stops.findIndex((stop) => formatPosition(stop) === here);
  if (index < 0) return undefined;
  const [previous, click] = [stops[index - 1], clicks[index - 1]];
  const isMidSwap = previous !== undefined && click !== undefined && isSwap(previous, click, rules);
  return { plan, clicks: clicks.slice(index), isMidSwap };
}

/** With no win known. The coach's own step usually leads to one at once. */
function firstWin(position: Position, rules: Rules): Verdict {
  const [choice] = consider(visible(position), rules).options;
  const quick = choice && winAfter(playStep(position, choice.id, rules), rules, QUICK_CHOICE_NODES);
  if (quick?.verdict === 'won') return quick;
  const { verdict } = prove(position, rules, POSITION_NODES);
  return verdict.verdict === 'won' ? bestWin(position, rules, verdict.clicks) : verdict;
}

/** A win that starts with the step that the coach likes best, of those that can be shown to win. */
function bestWin(position: Position, rules: Rules, known: Clicks): Verdict {
  const { options } = consider(visible(position), rules);
  for (const [rank, { id }] of options.slice(0, 1 + OTHER_CHOICES).entries()) {
    const step = playStep(position, id, rules);
    if (step.clicks.every((click, at) => known[at] && sameMove(click, known[at]))) break;
    const found = winAfter(step, rules, rank === 0 ? FIRST_CHOICE_NODES : OTHER_CHOICE_NODES);
    if (found.verdict === 'won') return found;
    // If one step is too hard to decide, the others will be too.
    if (found.verdict === 'unknown') break;
  }
  return { verdict: 'won', clicks: known };
}

function winAfter({ clicks, end }: PlayedStep, rules: Rules, nodes: number): Verdict {
  const { verdict } = prove(end, rules, nodes);
  return verdict.verdict === 'won'
    ? { ...verdict, clicks: [...clicks, ...verdict.clicks] }
    : verdict;
}

/** Swaps as the coach would and then plays the step, unless a card goes home by itself first. */
function playStep(start: Position, id: number, rules: Rules): PlayedStep {
  const clicks: Move[] = [];
  for (let position = start; ;) {
    const option = consider(visible(position), rules).options.find((one) => one.id === id);
    if (!option) throw new Error(`The coach lost its way in ${formatPosition(position)}`);
    clicks.push(option.move);
    const settled = settle(applyMove(position, option.move), rules);
    position = settled.position;
    if (option.swaps === 0 || settled.moves.length > 0) return { clicks, end: position };
  }
}

/** Whether a click takes a card from one host to another, and nothing follows by itself. */
function isSwap(position: Position, click: Move, rules: Rules): boolean {
  const { down = [], up = [] } = position.columns[columnOf(position, click.card)] ?? {};
  const under = up[up.indexOf(click.card) - 1];
  const isPlaced =
    under === undefined
      ? down.length === 0 && rankOf(click.card) === KING
      : rules.fits(click.card, under);
  if (!isPlaced || click.to === 'home') return false;
  return settle(applyMove(position, click), rules).moves.length === 0;
}
