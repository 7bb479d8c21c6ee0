import { cardsHome } from '../../engine/board.ts';
import { type History, moments } from '../../engine/history.ts';
import type { Position } from '../../engine/position.ts';

const LENGTH = 10;

/**
 * The course of a game in up to ten letters, none of which names a card. Each covers a stretch of
 * moves in which cards mostly turned (`t`), mostly went home (`h`), or did neither (`-`).
 */
export function stripOf(history: History): string {
  const positions = moments(history).map(({ position }) => position);
  const turns = positions.length - 1;
  const length = Math.min(LENGTH, turns);
  return Array.from({ length }, (_, index) => {
    const [from, to] = [index, index + 1].map((at) => positions[Math.round((at * turns) / length)]);
    if (!from || !to) return '';
    const turned = faceDown(from) - faceDown(to);
    const home = cardsHome(to.home) - cardsHome(from.home);
    if (turned + home === 0) return '-';
    return home > turned ? 'h' : 't';
  }).join('');
}

function faceDown({ columns }: Position): number {
  return columns.reduce((all, { down }) => all + down.length, 0);
}
