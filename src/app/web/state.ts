import { type Board, columnOf, sameMove } from '../../engine/board.ts';
import { legalMoves } from '../../engine/moves.ts';
import { RULES } from '../../engine/rules.ts';
import type { Line } from '../contract/view.ts';
import type { BoardState, Ending, Layout, LegalMove, Offer } from '../contract/web.ts';
import type { Outcome } from '../games/keepers.ts';
import type { Snapshot } from '../referee/snapshot.ts';
import { surroundOf } from '../views/board-view.ts';
import { progress, type Surround } from '../views/surround.ts';
import type { Words } from '../words/index.ts';
import { menuOf, toolsOf, verbOffer } from './offers.ts';
import { phraseOf, type Voice } from './phrases.ts';

/** Presents an outcome to the page. `channel` is the one that the link came from. */
export function boardState(voice: Voice, outcome: Outcome, channel: string): BoardState {
  const { words } = voice;
  const surround = surroundOf(words, outcome);
  const menu = menuOf(words, outcome, channel);
  const showsPar = outcome.kind === 'daily' || outcome.difficulty !== undefined;
  const mover = moverOf(voice, outcome);
  return {
    ...layoutOf(words, outcome.board),
    seen: outcome.stamp,
    deck: outcome.settings.deck,
    title: surround.title,
    facts: [
      ...(outcome.kind === 'table' ? [words.table.title] : []),
      ...progress(words, outcome, showsPar),
    ],
    status: statusOf(words, outcome, surround, mover).map((line) => phraseOf(voice, line)),
    moves: movesOf(words, outcome),
    turn: turnOf(outcome),
    spokenTurn: spokenTurn(words, outcome, mover),
    tools: toolsOf(words, outcome),
    prompts: outcome.canFinish ? [verbOffer('finish', words.buttons.finish, 'primary')] : [],
    menu,
    ending: endingOf(voice, outcome, surround, menu),
    rule: words.web.rule[outcome.rules],
  };
}

export function layoutOf({ web }: Words, board: Board): Layout {
  const columnNames = board.columns.map(({ hidden, up }, index) =>
    web.column(index + 1, hidden, up.length),
  );
  return { board, columnNames };
}

/** The players whom a state may name. */
export function usersIn(outcome: Outcome): string[] {
  if (outcome.kind === 'daily') return [];
  const users =
    outcome.kind === 'casual'
      ? [outcome.rival?.user]
      : [outcome.lastMover ?? outcome.starter, ...outcome.credits.map(({ user }) => user)];
  return [...new Set(users)].filter((user) => typeof user === 'string');
}

function moverOf({ words, names }: Voice, outcome: Outcome): string | undefined {
  if (outcome.kind !== 'table') return undefined;
  return names.get(outcome.lastMover ?? '') ?? words.board.someone;
}

/** The chat's first line is a heading, for which the page has a title and facts. */
function bodyOf({ lines }: Surround): readonly Line[] {
  return lines.slice(1);
}

function statusOf(
  words: Words,
  outcome: Outcome,
  surround: Surround,
  mover?: string,
): readonly Line[] {
  const { last, status, isFresh } = outcome;
  if (status !== 'playing') return [];
  if (last && mover) return [[words.web.movedBy(mover, words.cards.move(last.from, last.move))]];
  const lines = bodyOf(surround);
  return lines.length === 0 && isFresh ? [[words.web.firstMove]] : lines;
}

function movesOf({ cards }: Words, { status, board, rules, moves }: Outcome): LegalMove[] {
  if (status !== 'playing') return [];
  return legalMoves(board, RULES[rules]).map((move) => ({
    ...move,
    spoken: cards.spokenMove(board, move),
    spare: moves.some((offered) => sameMove(offered, move)) ? undefined : true,
  }));
}

function turnOf({ board, last }: Snapshot): BoardState['turn'] {
  if (!last) return [];
  const { from, move, turned, wentHome } = last;
  const source = columnOf(from, move.card);
  const pile = from.columns[source]?.up ?? [];
  const load = pile.slice(pile.indexOf(move.card));
  // `turned` lists its cards column by column.
  const turnedIn = from.columns.flatMap(({ hidden }, index) =>
    Array<number>(hidden - (board.columns[index]?.hidden ?? 0)).fill(index),
  );
  const automatic = wentHome.map((card) => {
    if (load.includes(card) && move.to !== 'home') return { card, from: move.to };
    return { card, from: turnedIn[turned.indexOf(card)] ?? columnOf(from, card) };
  });
  return [{ card: move.card, from: source }, ...automatic];
}

function spokenTurn({ web, cards }: Words, { last }: Snapshot, mover?: string): string {
  if (!last) return web.atStart;
  const move = cards.spokenMove(last.from, last.move);
  return [
    mover ? web.movedBy(mover, move) : web.played(move),
    ...(last.turned.length > 0 ? [web.turnedUp(last.turned)] : []),
    ...(last.wentHome.length > 0 ? [web.wentHome(last.wentHome)] : []),
  ].join(' ');
}

function endingOf(
  voice: Voice,
  outcome: Outcome,
  surround: Surround,
  menu: Offer[],
): Ending | undefined {
  const { board, buttons, web } = voice.words;
  const { status, deadEnd, canUndo } = outcome;
  const lead = ([first, ...rest]: Offer[]): Offer[] =>
    first ? [{ ...first, style: 'primary' }, ...rest] : [];
  if (status !== 'playing') {
    const lines = bodyOf(surround).map((line) => phraseOf(voice, line));
    const isWon = status === 'won';
    const headline = isWon ? surround.banner : web.gameOver;
    return { kind: isWon ? 'won' : 'over', headline, lines, offers: lead(menu) };
  }
  if (!deadEnd) return undefined;
  return {
    kind: 'stuck',
    headline: board.deadEnd[deadEnd],
    lines: [[canUndo ? board.wayOut : board.noWayOut]],
    offers: lead(canUndo ? [verbOffer('undo', buttons.undo), ...menu] : menu),
  };
}
