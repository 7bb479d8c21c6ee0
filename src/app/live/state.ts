import { type Board, columnOf, sameMove } from '../../engine/board.ts';
import { legalMoves } from '../../engine/moves.ts';
import { RULES } from '../../engine/rules.ts';
import type { Line } from '../contract/view.ts';
import type { BoardState, Ending, Layout, LegalMove, Offer as PageOffer } from '../contract/web.ts';
import type { Frame } from '../play/kind.ts';
import { boardPrompts, menuOf } from '../play/offers.ts';
import type { Outcome } from '../play/outcome.ts';
import type { Snapshot } from '../play/snapshot.ts';
import type { Words } from '../words/index.ts';
import { pageOffers, primary, toolsOf } from './offers.ts';
import { phraseOf, textOf, type Voice } from './phrases.ts';

/** Presents an outcome to the page. */
export function boardState(voice: Voice, outcome: Outcome, frame: Frame): BoardState {
  const { words } = voice;
  const menu = pageOffers(menuOf(outcome, frame));
  const mover = moverOf(voice, outcome);
  return {
    ...layoutOf(words, outcome.board),
    seen: outcome.stamp,
    deck: outcome.settings.deck,
    title: frame.title,
    facts: frame.facts,
    status: statusOf(words, outcome, frame, mover).map((line) => phraseOf(voice, line)),
    moves: movesOf(words, outcome),
    arrow: frame.arrow,
    turn: turnOf(outcome),
    spokenTurn: spokenTurn(voice, outcome, mover),
    tools: toolsOf(words, outcome, frame),
    prompts: pageOffers(boardPrompts(words, outcome)).map((offer) =>
      offer.id === 'give-up' ? offer : primary(offer),
    ),
    menu,
    ending: endingOf(voice, outcome, frame, menu),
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
export function usersIn({ lastActor }: Outcome, { lines }: Frame): string[] {
  const named = lines
    .flat()
    .map((part) => (typeof part === 'object' && 'user' in part ? part.user : undefined));
  return [...new Set([lastActor, ...named])].filter((user) => user !== undefined);
}

function moverOf({ words, names }: Voice, outcome: Outcome): string | undefined {
  if (!outcome.isShared) return undefined;
  return names.get(outcome.lastActor ?? '') ?? words.board.someone;
}

function statusOf(words: Words, outcome: Outcome, frame: Frame, mover?: string): readonly Line[] {
  const { last, nonMove, status, isFresh } = outcome;
  if (status !== 'playing') return [];
  if (last && mover && !nonMove)
    return [[words.web.movedBy(mover, words.cards.move(last.from, last.move))]];
  const { lines } = frame;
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

export function turnOf({ board, last }: Snapshot): BoardState['turn'] {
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

function spokenTurn(voice: Voice, { last, nonMove }: Outcome, mover?: string): string {
  const { web, cards, table } = voice.words;
  if (nonMove && mover) return textOf(phraseOf(voice, table.did[nonMove](mover)));
  if (nonMove)
    return { undo: web.undone, rewind: web.undone, restart: web.atStart, help: '' }[nonMove];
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
  frame: Frame,
  menu: PageOffer[],
): Ending | undefined {
  const { board, buttons, web } = voice.words;
  const { status, deadEnd, canUndo } = outcome;
  const lead = ([first, ...rest]: PageOffer[]): PageOffer[] =>
    first ? [primary(first), ...rest] : [];
  if (status !== 'playing') {
    const lines = frame.lines.map((line) => phraseOf(voice, line));
    const isWon = status === 'won';
    const headline = isWon ? frame.banner : (frame.headline ?? web.gameOver);
    return { kind: isWon ? 'won' : 'over', headline, lines, offers: lead(menu) };
  }
  if (!deadEnd) return undefined;
  const ways = [...pageOffers(boardPrompts(voice.words, outcome)), ...menu];
  return {
    kind: 'stuck',
    headline: board.deadEnd[deadEnd],
    lines: [[canUndo ? board.wayOut : board.noWayOut]],
    offers: lead(canUndo ? [{ id: 'undo', label: buttons.undo }, ...ways] : ways),
  };
}
