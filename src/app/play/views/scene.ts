import type { RulesName } from '../../../engine/rules.ts';
import type { DeckStyle, Scene } from '../../contract/picture.ts';
import type { Words } from '../../words/index.ts';
import type { Snapshot } from '../snapshot.ts';

export interface Caption {
  readonly title: string;
  readonly banner: string;
  readonly deck: DeckStyle;
}

export function sceneOf(words: Words, snapshot: Snapshot, caption: Caption): Scene {
  const { board, last, moveCount } = snapshot;
  const detail = words.board.moves(moveCount);
  return { board, moved: last?.move.card, turned: last?.turned ?? [], detail, ...caption };
}

/** "Deal 617" or "Alaska 617", shortened to fit a picture or a button. */
export function dealTitle(words: Words, rules: RulesName, deal: string): string {
  const number = deal.length > 14 ? `${deal.slice(0, 6)}...${deal.slice(-4)}` : deal;
  return words.board.shortDeal(rules, number);
}
