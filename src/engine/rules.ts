import { type Card, DECK, isRed, rankOf, suitOf } from './cards.ts';

export const RULES_NAMES = ['yukon', 'russian', 'alaska'] as const;
export type RulesName = (typeof RULES_NAMES)[number];

/** The games differ only in which card may lie on which. All else derives from that. */
export interface Rules {
  readonly name: RulesName;
  fits(card: Card, onto: Card): boolean;
  /** The cards that may be placed on `onto`. */
  guestsOf(onto: Card): readonly Card[];
}

function define(name: RulesName, fits: Rules['fits']): Rules {
  const guests = DECK.map((onto) => DECK.filter((card) => fits(card, onto)));
  return { name, fits, guestsOf: (onto) => guests[onto] ?? [] };
}

const step = (card: Card, onto: Card): number => rankOf(onto) - rankOf(card);
const sameSuit = (card: Card, onto: Card): boolean => suitOf(card) === suitOf(onto);

export const RULES: Readonly<Record<RulesName, Rules>> = {
  yukon: define('yukon', (card, onto) => step(card, onto) === 1 && isRed(card) !== isRed(onto)),
  russian: define('russian', (card, onto) => step(card, onto) === 1 && sameSuit(card, onto)),
  alaska: define(
    'alaska',
    (card, onto) => Math.abs(step(card, onto)) === 1 && sameSuit(card, onto),
  ),
};
