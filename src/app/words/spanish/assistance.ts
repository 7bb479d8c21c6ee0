import type { Translated } from '../translation.ts';
import { AND, count, percent, the } from './grammar.ts';

export const assistance: Translated<'assistance'> = {
  hint: 'Pista:',
  runnerUp: 'Es mejor que la segunda opción:',
  betterChance: (chance, other, otherChance) =>
    `Así tienes un ${percent(chance)} de posibilidades, frente al ${percent(otherChance)} con ${other}.`,
  peeked: 'Esta vez miré las cartas ocultas, para asegurar la victoria.',
  peekedFirst: 'Miré las cartas ocultas para elegir la primera jugada.',
  leadUp: (first, more) => [
    'Primero ',
    first,
    ...more.map((move) => `, luego ${move}`),
    ', y entonces ',
  ],
  carries: (card, rider) => `Al mover ${the(card)}, se lleva también ${the(rider)}.`,
  merits: {
    'safe-home': (move) => [move, ' no tiene riesgo: esa carta ya no hace falta.'],
    finishes: (move) => [move, ' permite subir todas las cartas.'],
    'turns-card': (move, column) => [move, ` destapa una carta en la columna ${column}.`],
    'makes-room': (move, column, king) => [
      move,
      ` vacía la columna ${column} para ${king === undefined ? 'un rey' : the(king)}.`,
    ],
    empties: (move, column) => [move, ` vacía la columna ${column}.`],
    'frees-for-home': (move, card) => [move, ` libera ${the(card)}, que puede subir a la base.`],
    'frees-host': (move, card, guest) => [
      move,
      ` libera ${the(card)}, y así ${the(guest)} puede ir encima.`,
    ],
    prepares: (move, card) => [move, ` despeja el camino para ${the(card)}.`],
    uncovers: (move, card) => [move, ` libera ${the(card)}.`],
  },
  flaws: {
    'still-needed': (move, guest) =>
      `${move} quita una carta sobre la que podría ir ${guest === undefined ? 'una carta oculta' : the(guest)}.`,
    blocks: (move, card) => `${move} deja sin salida ${the(card)}.`,
    strands: (move, card) => `Después de ${move}, ya no había forma de mover ${the(card)}.`,
    buries: (move, card) => `${move} entierra ${the(card)}, la próxima carta en subir.`,
    'fills-column': (move) => `${move} ocupa una columna que necesita otro rey.`,
  },
  noHint: {
    lost: 'Desde aquí ya no se puede ganar.',
    unknown: 'No tuve tiempo de saber si se puede ganar.',
  },
  rewindOffer: '«Rebobinar» vuelve a la última posición que sé que tiene solución.',
  rewound: (moves) =>
    `${moves > 0 ? `Retrocediste ${count(moves, 'jugada')}. ` : ''}Desde aquí se puede ganar.`,
  wentBack: (moves) => `Retrocediste ${count(moves, 'jugada')}. ¡Prueba otro camino!`,

  playOut: 'Que termine el entrenador',
  playedOut: (moves) => `El entrenador terminó por ti en ${count(moves, 'jugada')}.`,
  handedBack: (moves) =>
    `El entrenador hizo ${count(moves, 'jugada')} y ya no ve segura la victoria. Te toca.`,
  noPlayOut: 'El entrenador no pudo jugar ahora. Inténtalo de nuevo en un momento.',

  practice: {
    fact: 'práctica',
    end: 'Terminar práctica',
    began: 'Esto es una práctica. Tu victoria se mantiene.',
    won: (moves) => `Ganaste la práctica en ${count(moves, 'jugada')}. Tu resultado no cambia.`,
    ended: 'La práctica terminó. Tu resultado no cambia.',
  },
};

export const review: Translated<'review'> = {
  heading: 'Análisis',
  moveOf: (number, total) => `Jugada ${number} de ${total}`,
  busy: 'No pude analizar esta partida ahora. Inténtalo de nuevo en un momento.',
  tooSoon:
    'El análisis se abre cuando la partida termina o se atasca. Mientras tanto, prueba «Pista».',
  accuracy: (whole) => `Precisión: ${percent(whole)}.`,
  noAccuracy: 'No hubo ninguna decisión que valorar.',
  noMistakes: 'Todas las jugadas fueron buenas.',
  noClearMistake: 'Ninguna jugada fue un error claro.',
  slips: (named, more) =>
    `El resto se fue en imprecisiones: ${AND.format([...named.map(({ number, before, after }) => `jugada ${number} (del ${percent(before)} al ${percent(after)})`), ...(more > 0 ? [`${more} más`] : [])])}.`,
  hindsight: {
    secret: 'Cuando cierre el reto verás si se podía ganar.',
    'lost-from-start': 'Este reparto no tenía solución desde el principio. No lo perdiste tú.',
    'still-winnable': 'Esta partida aún se podía ganar.',
    undecided: 'No tuve tiempo de saber hasta dónde se puede ganar esta partida.',
    'lost-at': (number) => `Se podía ganar hasta la jugada ${number}.`,
    'lost-by': (number) => `En la jugada ${number} ya estaba perdida, pero no sé desde cuándo.`,
  },
  mistake: (number, played, before, after) => [
    { bold: `La jugada ${number}, ${played}, fue un error:` },
    ` tus posibilidades bajaron del ${percent(before)} al ${percent(after)}.`,
  ],
  slip: (number, played, before, after) => [
    { bold: `La jugada ${number}, ${played}, fue una imprecisión:` },
    ` tus posibilidades bajaron del ${percent(before)} al ${percent(after)}.`,
  ],
  thenTurned: (cards, left) =>
    `Al destapar ${AND.format(cards.map(the))}, quedaron en el ${percent(left)}.`,
  lowPoint: (number, played, before) => [
    { bold: `La jugada ${number}, ${played}, fue tu punto más bajo:` },
    ` tus posibilidades eran del ${percent(before)}.`,
  ],
  better: 'Mejor:',
  unluckyCard: (number, played, cards, before, after) => [
    { bold: `Mala suerte en la jugada ${number}, ${played}:` },
    ` era buena, pero destapó ${AND.format(cards.map(the))}. Tus posibilidades pasaron del ${percent(before)} al ${percent(after)}.`,
  ],
  punished: (number, played) => [
    { bold: `Mala suerte en la jugada ${number}, ${played}:` },
    ' era buena, pero con estas cartas salió mal.',
  ],
  turnedUp: (cards) => `Destapó ${AND.format(cards.map(the))}.`,
  wouldHaveWon: 'Así habrías ganado:',
  lastChance: (number, played, better) => [
    { bold: `Antes de la jugada ${number}, ${played}, se podía ganar.` },
    ` Con estas cartas, ${better} lleva a la victoria.`,
  ],
  stoppedEarly: (better) => [
    { bold: 'Aquí lo dejaste.' },
    ` Con estas cartas, ${better} lleva a la victoria.`,
  ],
  showMe: 'Muéstrame',
  line: (moves) => `${moves.join(', luego ')}.`,
  turnsUp: (cards) => `Así se destapa${cards.length > 1 ? 'n' : ''} ${AND.format(cards.map(the))}.`,
  countsAsHelp: 'Seguir desde aquí cuenta como ayuda.',
  isPractice: 'Seguir es una práctica y no cambia ningún resultado.',
  alreadyLost: 'Con estas cartas, la partida ya estaba perdida.',
  labels: {
    mistake: (number) => `Jugada ${number}: error`,
    slip: (number) => `Jugada ${number}: imprecisión`,
    lowPoint: (number) => `Jugada ${number}: punto más bajo`,
    badLuck: (number) => `Jugada ${number}: mala suerte`,
    lastChance: (number) => `Jugada ${number}: con solución`,
    end: 'Donde lo dejaste',
  },
  chart: 'Posibilidades de ganar',
  legend: { mistake: 'Error', 'bad-luck': 'Mala suerte', played: 'Tu jugada', better: 'Mejor' },
  winningMove: 'Jugada ganadora',

  stepping: { previous: 'Jugada anterior', next: 'Jugada siguiente', best: 'Mejores jugadas' },
  ownMove: (move, whole) => `Jugaste ${move} (${percent(whole)}).`,
  helpedMove: (move, whole) => `El entrenador eligió ${move} (${percent(whole)}).`,
  chartInWords: (start, later) =>
    `Posibilidades de ganar: ${[`${percent(start)} al repartir`, ...later.map((point) => `${percent(point.percent)} tras la jugada ${point.move}`)].join(', ')}.`,
};
