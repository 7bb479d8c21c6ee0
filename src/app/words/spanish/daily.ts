import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { cardsHome, count, figure, shortDate } from './grammar.ts';

export const daily: Translated<'daily'> = {
  heading: (date) => `Reto diario · ${shortDate(date)}`,
  title: (date) => `Reto del ${shortDate(date)}`,
  gaveUp: (home) => `Te rendiste con ${cardsHome(home)}.`,
  gaveUpAfterBetter: (home) => `Te rendiste. Cuenta tu mejor marca: ${cardsHome(home)}.`,
  againstCoach: (overPar) =>
    overPar === 0
      ? 'Empataste con el entrenador.'
      : overPar < 0
        ? `¡Superaste al entrenador por ${count(-overPar, 'jugada')}!`
        : `El entrenador necesitó ${count(overPar, 'jugada')} menos.`,
  channelAverage: (moves) => `Aquí se gana con un promedio de ${count(moves, 'jugada')}.`,
  place: ({ place, players, isShared }) =>
    `Puesto ${figure(place)} de ${figure(players)} por ahora${isShared ? ' (empate)' : ''}`,
  points: (points) => count(points, 'punto'),
  streak: (days) => `racha: ${count(days, 'día')}`,
  struck: 'Un admin quitó este resultado de la clasificación.',
  closed: (deal) => `Este reto ya cerró. Era el reparto ${deal}.`,
  closedUnranked: (deal) =>
    `Este reto ya cerró, así que lo que juegues ahora no puntúa. Era el reparto ${deal}.`,
  unranked: 'Ya usaste tu intento de hoy, así que esta partida no puntúa.',
  closes: (time) => ['Cierre del reto: ', { time }, '.'],
  howItRanks: (time) => [
    'Gana quien haga menos jugadas, y las deshechas cuentan. Cierre: ',
    { time },
    '.',
  ],
  moved: 'Tu reto diario sigue en otro mensaje.',
  notYours: line('Ese tablero no es tuyo. Abre el tuyo con ', command('daily'), '.'),
  noDeal: 'No pude preparar el reto de hoy. Inténtalo de nuevo en un momento.',
  damaged: line(
    'No puedo leer el reto diario de este canal, así que está cerrado por ahora. Un admin puede repararlo con ',
    command('admin daily'),
    '. Las partidas libres siguen funcionando.',
  ),
  playThereFirst: line('Usa primero ', command('daily'), ' en ese canal.'),
  replayWaits: (time) => [
    'La repetición revelaría la solución, así que espera al cierre del reto: ',
    { time },
    '.',
  ],
  replay: (user, date) => [
    { bold: 'Repetición: ' },
    'la victoria de ',
    { user },
    ` en el reto del ${shortDate(date)}.`,
  ],
  unrankedReplay: (user, date) => [
    { bold: 'Repetición: ' },
    { user },
    ` resolvió el reto del ${shortDate(date)} como práctica, sin puntuar.`,
  ],
};
