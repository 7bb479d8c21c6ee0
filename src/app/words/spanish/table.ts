import { joinParts } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { cardsHome, count, inMoves } from './grammar.ts';

export const table: Translated<'table'> = {
  title: 'Mesa compartida',
  wonBanner: '¡Ganamos!',
  setUp: (starter) => [starter, ' abrió una mesa. ¡Cualquiera puede mover!'],
  lastMover: (mover) => [mover, ' hizo la última jugada. Cualquiera puede hacer la siguiente.'],
  did: {
    undo: (who) => [who, ' deshizo una jugada.'],
    restart: (who) => [who, ' reinició la mesa.'],
    rewind: (who) => [who, ' volvió a una jugada anterior.'],
    help: (who) => [who, ' pidió ayuda.'],
  },
  won: (moves, par, assisted) => [
    { bold: '¡Victoria en equipo' },
    ` ${inMoves(moves, par, assisted)}!`,
  ],
  ended: (home) => `La mesa se cerró con ${cardsHome(home)}.`,
  credits: (players, others) => [
    ...joinParts(
      players.map(({ name, moves }) => [name, ` ${count(moves, 'jugada')}`]),
      ', ',
    ),
    ...(others > 0 ? [` y ${count(others, 'persona')} más`] : []),
  ],
  moreCredits: 'También en la mesa',
  noMoreCredits: 'No hay nadie más.',
  moved: 'La mesa compartida sigue en otro mensaje.',
  tooLate:
    'Alguien se te adelantó y tu jugada no entró. El tablero ya está al día: ¡prueba otra vez!',
  done: 'Listo. La mesa está al día.',
  alreadyHere: 'Este canal ya tiene una mesa. Aquí está.',
  noDeal: 'No encontré un reparto con solución. Inténtalo de nuevo en un momento.',
  typedElsewhere:
    'Las jugadas que escribes van a tu propia partida. Para jugar en la mesa compartida, toca antes «Unirme a la mesa».',
};
