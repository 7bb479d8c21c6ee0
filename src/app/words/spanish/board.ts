import type { Translated } from '../translation.ts';
import { cardsWent, count, FITTING_CARD, inMoves, LEVELS, RULES } from './grammar.ts';

export const board: Translated<'board'> = {
  rules: RULES,
  someone: 'Alguien',
  deal: (rules, number) =>
    rules === 'yukon' ? `Reparto ${number}` : `Reparto ${number} (${RULES[rules]})`,
  shortDeal: (rules, number) => `${rules === 'yukon' ? 'Reparto' : RULES[rules]} ${number}`,
  winnable: (difficulty) => `con solución, ${LEVELS[difficulty]}`,
  par: (par) => `par ${par}`,
  moves: (moves) => count(moves, 'jugada'),
  assisted: 'con ayuda',
  lastMove: (move) => `Última: ${move}`,
  turned: (cards) => `destapó ${cards}`,
  wentHome: (cards) => `${cards} a la base`,
  manyWentHome: (cards) => `${cardsWent(cards)} a las bases`,
  cousinRule: {
    russian: `Aquí una carta va sobre otra ${FITTING_CARD.russian}.`,
    alaska: `Aquí una carta va sobre otra ${FITTING_CARD.alaska}.`,
  },
  deadEnd: {
    'no-moves': 'No quedan jugadas.',
    circles: 'Las jugadas que quedan no llevan a ninguna parte.',
    'no-progress': 'Ya no hay forma de destapar ni de subir ninguna carta.',
  },
  wayOut: 'Usa «Deshacer» o elige una salida aquí abajo.',
  noWayOut: 'Este reparto no tiene solución.',
  youWon: (moves, par, assisted) => [{ bold: '¡Ganaste' }, ` ${inMoves(moves, par, assisted)}!`],
  wonBanner: '¡Ganaste!',
  outOfDate: 'Ese tablero no estaba al día, así que no se movió nada. Este es el actual.',
  restarted:
    'De vuelta al inicio. «Rehacer» repite las jugadas anteriores, pero una nueva las borra.',
  cameBack: 'Aquí tienes otra vez esta partida.',
  spokenButton: (move, column, turnsCard) =>
    `${move}, columna ${column}${turnsCard ? ', destapa una' : ''}`,
  text: {
    home: 'Bases:',
    allHome: 'las 52 cartas',
    noneHome: 'nada aún',
    hidden: (cards) => `(${count(cards, 'oculta')})`,
    empty: 'hueco',
  },
  alt: {
    home: (tops) => `Bases: ${tops.join(', ') || 'vacías'}. La carta libre va al final.`,
    column: (number, hidden, cards) => {
      const all = [...(hidden > 0 ? [count(hidden, 'oculta')] : []), ...cards];
      return `Columna ${number}: ${all.join(', ') || 'vacía'}.`;
    },
  },
};
