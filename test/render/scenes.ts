import type { Scene } from '../../src/app/contract/picture.ts';
import { settle } from '../../src/engine/automatic.ts';
import { cardsHome, type Move } from '../../src/engine/board.ts';
import { DECK } from '../../src/engine/cards.ts';
import { deal } from '../../src/engine/deal.ts';
import { choices } from '../../src/engine/moves.ts';
import { formatPosition, readLine, readPosition } from '../../src/engine/notation.ts';
import { applyMove, type Position, visible } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import { hiddenCount } from '../support/engine.ts';
import { trap } from '../support/fixtures.ts';

export function sceneOf(position: Position | string, extra: Partial<Scene> = {}): Scene {
  const board = visible(typeof position === 'string' ? readPosition(position) : position);
  return { board, deck: 'classic', title: 'Deal 617', detail: '12 moves', ...extra };
}

function sceneAfter(before: Position, after: Position, move: Move, number: number, count: number) {
  const wasDown = before.columns.flatMap((column) => column.down);
  return sceneOf(after, {
    moved: move.card,
    turned: wasDown.filter((card) => !after.columns.some(({ down }) => down.includes(card))),
    movable: choices(visible(after), RULES.yukon).map(({ card }) => card),
    title: `Deal ${number}`,
    detail: `${count} moves`,
    banner: 'You won!',
  });
}

/** The boards of a player who turns cards when possible and never repeats a position. */
export function playedScenes(number: number, limit = 60): Scene[] {
  const progress = (position: Position) =>
    cardsHome(position.home) - 2 * hiddenCount(visible(position));
  const scenes: Scene[] = [];
  const seen = new Set<string>();
  let position = deal(BigInt(number));
  while (scenes.length < limit) {
    const before = position;
    seen.add(formatPosition(before));
    const [best] = choices(visible(before), RULES.yukon)
      .map((move) => ({ move, after: settle(applyMove(before, move), RULES.yukon).position }))
      .filter(({ after }) => !seen.has(formatPosition(after)))
      .sort((a, b) => progress(b.after) - progress(a.after));
    if (!best) break;
    scenes.push(sceneAfter(before, best.after, best.move, number, scenes.length + 1));
    position = best.after;
  }
  return scenes;
}

/** Deal 21 from the deal to the win, a scene for every card that moves. */
export function wonGame(): Scene[] {
  const { line, winningLine = [] } = trap('21');
  let position = deal(21n);
  const opening = sceneOf(position, { title: 'Deal 21', detail: '0 moves' });
  const rest = readLine([...line, ...winningLine].join(' ')).map((move, index) => {
    const before = position;
    position = applyMove(before, move);
    return sceneAfter(before, position, move, 21, index + 1);
  });
  return [opening, ...rest];
}

/** A board whose last column has `length` cards, `hidden` of them face down. */
export function tallScene(length: number, hidden = 0): Scene {
  const cards = DECK.map((card) => (card * 19 + 7) % 52);
  const others = Array.from({ length: 6 }, (_, index) => ({
    hidden: 0,
    up: cards.slice(length).filter((_, at) => at % 6 === index),
  }));
  const columns = [...others, { hidden, up: cards.slice(hidden, length) }];
  const board = { columns, home: { C: 0, D: 0, H: 0, S: 0 } };
  return { ...sceneOf(deal(1n)), board };
}

/** Exactly `length` scenes from first to last, with some repeated or left out. */
export function stretched(scenes: Scene[], length: number): Scene[] {
  const step = (scenes.length - 1) / (length - 1);
  return Array.from({ length }, (_, index) => scenes[Math.round(index * step)]!);
}
