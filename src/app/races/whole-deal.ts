import { cardsHome } from '../../engine/board.ts';
import { readLine } from '../../engine/notation.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Place } from '../contract/app.ts';
import { type Game, withGame } from '../core/stored-game.ts';
import type { Objection, Question } from '../play/codes.ts';
import { keepFinished } from '../play/finished.ts';
import { boardOf, newGame } from '../play/game.ts';
import type { Frame } from '../play/kind.ts';
import { type Offer, prominentIf, usualTools, verbOffer } from '../play/offers.ts';
import type { HouseRules } from '../play/referee.ts';
import { dotted, progress } from '../play/views/facts.ts';
import type { Action } from '../reading/actions.ts';
import { button } from '../reading/controls.ts';
import type { Words } from '../words/index.ts';
import type { OwnFrame, RaceOutcome } from './kind.ts';
import type { Cards, Result, Run } from './record.ts';

// The form of race that is one whole game, ranked as the daily ranks it.

/** Anything else could help with the cards, and waits for the end. */
const ALLOWED: readonly Action['verb'][] = ['move', 'typed', 'undo', 'redo', 'restart', 'finish'];

export function newDealRun(
  { deal, clicks, rating }: Extract<Cards, { form: 'deal' }>,
  start: Parameters<typeof newGame>[1],
): Run {
  const game = newGame(
    { number: BigInt(deal), rules: 'yukon', clicks: readLine(clicks), rating },
    start,
  );
  return { v: 1, game, result: resultOf(game) };
}

/** Once the race has ended, the game is like any other. */
export function dealRules(game: Game, automatic: boolean, hasEnded: boolean): HouseRules {
  if (hasEnded) return { automatic, allowsFullHelp: true };
  return { automatic, visibleOnly: true, check: (action) => check(game, action) };
}

export function afterDealTurn(run: Run, game: Game, isRaceOpen: boolean): Run {
  const counts = isRaceOpen && run.result?.status === 'playing';
  return withGame(counts ? { ...run, result: resultOf(game, run.result) } : run, game);
}

/** Keeps the game for Replay, which must count undone moves as the standings did. */
export function keepForReplay(place: Place, records: Transaction, game: Game, user: string): void {
  const win = game.win && { ...game.win, moves: game.win.spent };
  keepFinished({ place }, records, { game: { ...game, win }, user });
}

export function dealFrame(words: Words, outcome: RaceOutcome): OwnFrame {
  const title = words.races.title.deal;
  const facts = progress(words, outcome, true);
  const { hint, ...tools } = usualTools(words, outcome);
  return {
    title,
    banner: words.board.wonBanner,
    heading: dotted({ bold: title }, facts),
    facts,
    lines: [...ending(words, outcome), ...note(words, outcome)],
    tools: outcome.hasEnded ? { ...tools, hint } : tools,
    offers: offersOf(words, outcome),
  };
}

function resultOf(game: Game, earlier?: Result): Result {
  const { win, gaveUp, spent } = game;
  const home = Math.max(earlier?.home ?? 0, cardsHome(boardOf(game).home));
  if (win) return { status: 'won', moves: win.spent, home };
  return { status: gaveUp ? 'gave-up' : 'playing', moves: spent, home };
}

function check(game: Game, { verb }: Action): Objection | Question | undefined {
  if (verb === 'give-up') return game.win ? undefined : { question: 'give-up-race', verb };
  return ALLOWED.includes(verb) && !game.gaveUp ? undefined : { code: 'after-the-race' };
}

function offersOf({ buttons }: Words, outcome: RaceOutcome): Offer[] {
  const { status, hasEnded, deadEnd, stamp } = outcome;
  const review = hasEnded ? [verbOffer(buttons.review, 'review')] : [];
  if (status === 'playing') {
    const ways = [
      verbOffer(buttons.restart, 'restart'),
      verbOffer(buttons.giveUp, 'give-up', 'danger'),
      ...(deadEnd ? review : []),
    ];
    return ways.map((offer) => prominentIf(deadEnd !== undefined, offer));
  }
  if (!hasEnded) return [];
  return status === 'won'
    ? [button(buttons.replay, 'replay', stamp.game), ...review]
    : [...review, verbOffer(buttons.playOn, 'play-on')];
}

function ending({ board, daily }: Words, outcome: RaceOutcome): Frame['lines'] {
  const { status, moveCount, par, assisted, result } = outcome;
  if (status === 'playing') return [];
  if (status === 'won') return [board.youWon(moveCount, par, assisted)];
  const home = cardsHome(outcome.board.home);
  const counted = result?.status === 'gave-up' ? result.home : home;
  return [[counted > home ? daily.gaveUpAfterBetter(counted) : daily.gaveUp(home)]];
}

function note({ races, daily }: Words, outcome: RaceOutcome): Frame['lines'] {
  const { status, isOpen, isFresh, closesAt, deal } = outcome;
  const number = deal === undefined ? [] : [[races.wasDeal(deal)]];
  if (status !== 'playing') return number;
  if (!isOpen) return [[races.closed], ...number];
  return isFresh ? [daily.howItRanks(closesAt)] : [];
}
