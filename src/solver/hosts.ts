import { type Card, DECK, KING, rankOf } from '../engine/cards.ts';
import type { Rules } from '../engine/rules.ts';

/** All that the solver knows about a set of rules. It is derived, so a new game needs no code. */
interface HostRules {
  /** The cards that `card` may be put on. */
  readonly hostsOf: (card: Card) => readonly Card[];
  /** The card with which it shares two hosts that take no other guest. Only Yukon has twins. */
  readonly twinOf: (card: Card) => Card | undefined;
  /** The deck, split into groups of cards that have just the same hosts. */
  readonly groups: readonly (readonly Card[])[];
}

const known = new WeakMap<Rules, HostRules>();

export function hostRulesOf(rules: Rules): HostRules {
  const derived = known.get(rules) ?? derive(rules);
  known.set(rules, derived);
  return derived;
}

function derive(rules: Rules): HostRules {
  const hosts = DECK.map((card) => DECK.filter((onto) => rules.fits(card, onto)));
  const hostsOf = (card: Card): readonly Card[] => hosts[card] ?? [];
  const labels = hosts.map((cards) => cards.join());
  const groupOf = (card: Card): Card[] => DECK.filter((other) => labels[other] === labels[card]);
  const twins = DECK.map((card) => {
    const hostsTakeTwo = hostsOf(card).every((host) => rules.guestsOf(host).length === 2);
    const paired = rankOf(card) !== KING && hostsOf(card).length === 2 && hostsTakeTwo;
    return paired ? groupOf(card).find((other) => other !== card) : undefined;
  });
  return {
    hostsOf,
    twinOf: (card) => twins[card],
    groups: DECK.map(groupOf).filter((group, card) => group[0] === card),
  };
}
