import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { count } from './grammar.ts';

export const races: Translated<'races'> = {
  title: { sprint: 'Sprint', deal: 'Carrera' },
  duelTitle: { sprint: 'Duelo sprint', deal: 'Duelo' },
  startedBy: (starter) => [starter, ' empezó una carrera. Cualquiera puede unirse.'],
  challenges: (starter, opponent) => [starter, ' desafía a ', opponent, '.'],
  rules: {
    sprint: 'Resuelve todos los problemas que puedas en 3 minutos, desde tu primera jugada.',
    deal: 'Una partida entera, con las mismas cartas para todos. Gana quien haga menos jugadas.',
  },
  openUntil: (time) => ['Cierre: ', { time }, '.'],
  lastRunners: 'Cerrada. El resultado llegará cuando terminen todos.',

  finished: 'fin',
  ready: 'en la salida',
  playing: 'jugando',
  solved: (puzzles) => count(puzzles, 'resuelto'),
  missed: (puzzles) => count(puzzles, 'fallo'),
  timeLeft: (clock) => `quedan ${clock}`,
  place: ({ place, players, isShared }) =>
    `Puesto ${place} de ${players}${isShared ? ', con empate' : ''}`,

  andOthers: (runners) => `…y ${runners} más`,
  winner: (name) => ['🏆 ¡Gana ', name, '!'],
  noRival: 'Solo jugó una persona, así que no gana nadie.',
  nobodyPlayed: 'No jugó nadie.',
  duelsWon: 'Duelos ganados:',
  wasDeal: (deal) => `Era el reparto ${deal}.`,

  clockWaits: 'Tu tiempo empieza con tu primera jugada.',
  last: { solved: '✅ Resuelto. Siguiente:', missed: '❌ Fallo. Siguiente:' },
  timeUp: '¡Se acabó el tiempo!',
  triedAll: '¡Ese era el último problema!',
  closedFirst: 'La carrera cerró antes de tu primera jugada.',
  closed: 'La carrera ya cerró, así que lo que juegues ahora no puntúa.',
  secretsWait: 'Las soluciones llegan al terminar la carrera.',
  moved: 'Tu tablero de la carrera pasó a otro mensaje.',

  badDuration: line(
    'Una carrera puede estar abierta de 10 minutos a un día. Prueba con ',
    command('race', { form: 'sprint', duration: '30m' }),
    ' o ',
    command('race', { form: 'deal', duration: '2h' }),
    '.',
  ),
  ownOpponent:
    'Un duelo es cosa de dos. Nombra a otra persona, o a nadie para una carrera abierta.',
  clockWrong:
    'Las carreras están en pausa, porque el reloj de mi máquina parece estar mal. Quien me aloja puede arreglarlo con yukon doctor.',
  noCards: 'No pude preparar una carrera. Inténtalo de nuevo en un momento.',
  tooMany: (most, time) => [
    `Este canal tiene ${most} carreras abiertas, que es el límite. Únete a una, o espera a que cierre la próxima: `,
    { time },
    '.',
  ],
  full: (most) => [
    `Esta carrera está llena, con ${most} jugadores. Empieza otra con `,
    command('race'),
    '.',
  ],
  notYourDuel: line(
    'Este duelo es entre otras dos personas. Empieza el tuyo con ',
    command('race'),
    '.',
  ),
  hadYourRun: 'Ya tuviste tu turno en esta carrera. Puedes unirte a la próxima.',
  inItsChannel: (channel) => ['Usa Revancha bajo el resultado, en ', { channel }, '.'],
  gone: line('Esa carrera ya no está guardada. Empieza otra con ', command('race'), '.'),

  buttons: {
    start: 'Empezar una carrera',
    join: 'Unirme',
    results: 'Resultados',
    myBoard: 'Mi tablero',
    rematch: 'Revancha',
    skip: 'Saltar',
    solutions: 'Soluciones',
  },
};

export const raceObjections: Translated<'objections'> = {
  'no-run': line(
    'No tengo ninguna partida tuya en esa carrera. Empieza otra con ',
    command('race'),
    '.',
  ),
  'damaged-run': line(
    'Lo siento, esa partida está dañada y no puedo abrirla. Empieza otra carrera con ',
    command('race'),
    '.',
  ),
  'after-the-race': line('Eso tiene que esperar a que termine la carrera.'),
};

export const raceQuestions: Translated<'questions'> = {
  'give-up-race': {
    ask: 'Si te rindes, termina tu carrera y cuenta tu máximo de cartas en las bases. ¿Continuar?',
    yes: 'Sí, me rindo',
  },
};
