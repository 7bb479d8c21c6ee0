import type { Translated } from '../translation.ts';
import { count, FITTING_CARD, inMoves, LEVELS, RULES } from './grammar.ts';

export const board: Translated<'board'> = {
  rules: RULES,
  someone: 'Quelqu’un',
  deal: (rules, number) =>
    rules === 'yukon' ? `Donne ${number}` : `Donne ${number} (${RULES[rules]})`,
  shortDeal: (rules, number) => `${rules === 'yukon' ? 'Donne' : RULES[rules]} ${number}`,
  winnable: (difficulty) => `gagnable, ${LEVELS[difficulty]}`,
  par: (par) => `par ${par}`,
  moves: (moves) => count(moves, 'coup'),
  assisted: 'avec aide',
  lastMove: (move) => `Dernier coup : ${move}`,
  turned: (cards) => `retourne ${cards}`,
  wentHome: (cards) => `fait monter ${cards}`,
  manyWentHome: (cards) => `fait monter ${count(cards, 'carte')}`,
  cousinRule: {
    russian: `Ici, une carte se pose sur une carte ${FITTING_CARD.russian}.`,
    alaska: `Ici, une carte se pose sur une carte ${FITTING_CARD.alaska}.`,
  },
  deadEnd: {
    'no-moves': 'Plus aucun coup possible.',
    circles: 'Les coups restants ne font que tourner en rond.',
    'no-progress': 'Plus aucun coup ne peut retourner ni monter de carte.',
  },
  wayOut: 'Annule un coup, ou choisis une issue ci-dessous.',
  noWayOut: 'Cette donne n’est pas gagnable.',
  youWon: (moves, par, assisted) => [
    { bold: 'Tu as gagné' },
    ` ${inMoves(moves, par, assisted)} !`,
  ],
  wonBanner: 'Gagné !',
  outOfDate: 'Ce plateau n’était plus à jour, donc rien n’a été joué. Voici le bon.',
  restarted:
    'Retour au début. « Refaire » rejoue les anciens coups, mais un nouveau coup les efface.',
  cameBack: 'Te revoilà dans cette partie.',
  spokenButton: (move, column, turnsCard) =>
    `${move}, colonne ${column}${turnsCard ? ', révèle une carte' : ''}`,
  text: {
    home: 'Bases :',
    allHome: 'les 52 cartes',
    noneHome: 'rien encore',
    hidden: (cards) => `(${count(cards, 'cachée')})`,
    empty: 'vide',
  },
  alt: {
    home: (tops) =>
      `Bases : ${tops.join(', ') || 'vides'}. Chaque colonne finit par sa carte libre.`,
    column: (number, hidden, cards) => {
      const all = [...(hidden > 0 ? [count(hidden, 'cachée')] : []), ...cards];
      return `Colonne ${number} : ${all.join(', ') || 'vide'}.`;
    },
  },
};
