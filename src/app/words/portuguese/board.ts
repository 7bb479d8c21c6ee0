import type { Translated } from '../translation.ts';
import { cardsWent, count, FITTING_CARD, inMoves, LEVELS, RULES } from './grammar.ts';

export const board: Translated<'board'> = {
  rules: RULES,
  someone: 'Alguém',
  deal: (rules, number) =>
    rules === 'yukon' ? `Jogo ${number}` : `Jogo ${number} (${RULES[rules]})`,
  shortDeal: (rules, number) => `${rules === 'yukon' ? 'Jogo' : RULES[rules]} ${number}`,
  winnable: (difficulty) => `com solução, ${LEVELS[difficulty]}`,
  par: (par) => `par ${par}`,
  moves: (moves) => count(moves, 'jogada'),
  assisted: 'com ajuda',
  lastMove: (move) => `Última: ${move}`,
  turned: (cards) => `virou ${cards}`,
  wentHome: (cards) => `${cards} para a base`,
  manyWentHome: (cards) => `${cardsWent(cards)} para as bases`,
  cousinRule: {
    russian: `Aqui uma carta vai sobre outra ${FITTING_CARD.russian}.`,
    alaska: `Aqui uma carta vai sobre outra ${FITTING_CARD.alaska}.`,
  },
  deadEnd: {
    'no-moves': 'Não há mais jogadas.',
    circles: 'As jogadas que restam só andam em círculos.',
    'no-progress': 'Não há mais como virar nem subir nenhuma carta.',
  },
  wayOut: 'Use “Desfazer” ou escolha uma saída abaixo.',
  noWayOut: 'Este jogo não tem solução.',
  youWon: (moves, par, assisted) => [{ bold: 'Você venceu' }, ` ${inMoves(moves, par, assisted)}!`],
  wonBanner: 'Você venceu!',
  outOfDate: 'Aquele tabuleiro estava desatualizado, então nada foi jogado. Este é o atual.',
  restarted:
    'De volta ao início. “Refazer” repete as jogadas antigas, mas uma jogada nova as apaga.',
  cameBack: 'Você está de volta a esta partida.',
  spokenButton: (move, column, turnsCard) =>
    `${move}, coluna ${column}${turnsCard ? ', vira uma carta' : ''}`,
  text: {
    home: 'Bases:',
    allHome: 'as 52 cartas',
    noneHome: 'nada ainda',
    hidden: (cards) => `(${count(cards, 'fechada')})`,
    empty: 'vazia',
  },
  alt: {
    home: (tops) => `Bases: ${tops.join(', ') || 'vazias'}. Cada coluna termina na carta livre.`,
    column: (number, hidden, cards) => {
      const all = [...(hidden > 0 ? [count(hidden, 'fechada')] : []), ...cards];
      return `Coluna ${number}: ${all.join(', ') || 'vazia'}.`;
    },
  },
};
