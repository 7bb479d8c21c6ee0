import type { Card } from '../../engine/cards.ts';
import type { Moment } from '../../engine/history.ts';
import { visible } from '../../engine/position.ts';
import type { DeckStyle, Scene } from '../contract/picture.ts';
import { count, RULES_WORDS } from '../old-words.ts';
import type { Game } from './game.ts';

export interface Caption {
  readonly title: string;
  readonly banner: string;
  readonly deck: DeckStyle;
}

export function sceneOf(moment: Moment, caption: Caption, moveCount = moment.moveCount): Scene {
  return {
    board: visible(moment.position),
    deck: caption.deck,
    moved: moment.last?.moves[0]?.card,
    turned: turnedCards(moment),
    title: caption.title,
    detail: count(moveCount, 'move'),
    banner: caption.banner,
  };
}

/** The cards that the last turn turned face up. */
export function turnedCards({ position, last }: Moment): Card[] {
  return (last?.from.columns ?? []).flatMap(({ down }, index) =>
    down.slice(position.columns[index]?.down.length),
  );
}

/** "Deal 617" or "Alaska 617", shortened to fit the picture. */
export function dealTitle({ deal, history }: Pick<Game, 'deal' | 'history'>): string {
  const name = history.rules === 'yukon' ? 'Deal' : RULES_WORDS[history.rules].title;
  return `${name} ${deal.length > 14 ? `${deal.slice(0, 6)}...${deal.slice(-4)}` : deal}`;
}
