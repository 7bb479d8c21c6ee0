import { isOpen, type Spot, type Step, type Table } from './table.ts';

export const W: Record<string, number> = {
  base: 1,
  hid: 0.3,
  turn: 1,
  contest: -1,
  home: 0,
  ahead: -0.5,
  swap: -2,
  ground: 0,
  rank: 0,
  homeUn: 1,
  frees: 0,
};

export function appeal(table: Table, { card, to }: Step): number {
  let score = 0;
  if (card.unmoved) {
    score += W.base;
    let hidden = 0;
    for (let s = card.below; s.rank > 0; s = s.below) if (!s.faceUp) hidden++;
    score += hidden * W.hid;
    if (!card.below.faceUp) score += W.turn;
  }
  if (to === table.home) {
    let low = 13;
    for (const w of table.wanted) if (w && w.rank < low) low = w.rank;
    return score + W.home + W.ahead * (card.rank - low);
  }
  if (!card.unmoved) return W.swap;
  if (card.twin?.unmoved && !card.hosts.every(isOpen)) score += W.contest;
  return score;
}
