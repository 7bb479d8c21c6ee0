import { line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { AND, cardsWent, count, FITTING_CARD, spoken } from './grammar.ts';

export const web: Translated<'web'> = {
  openBoard: 'Abrir tablero',
  playInBrowser: 'Jugar en el navegador',
  linkReady: (minutes) => [
    `Arrastra las cartas de esta misma partida en tu navegador. El enlace dura ${count(minutes, 'minuto')}. No lo compartas: quien lo abra jugará en tu nombre.`,
  ],
  needsAddress: line(
    'Aquí no está configurado el tablero web. Quien aloja el bot tendría que poner en ',
    { code: 'PUBLIC_URL' },
    ' su dirección https.',
  ),
  connecting: 'Buscando tus cartas…',
  expired:
    'Este enlace no funciona. Puede que sea antiguo o esté mal copiado. Para obtener otro, toca «Abrir tablero» en el chat o escribe /yukon open.',
  noLink: 'Para jugar aquí, toca «Abrir tablero» en tu partida del chat o escribe /yukon open.',
  goodbye: {
    restarting: 'El bot se está reiniciando. Tu partida está a salvo y volverá enseguida.',
    unavailable: 'Ahora no puedo acceder a tu partida. Está a salvo, y seguiré intentándolo.',
    full: 'Hay demasiados tableros abiertos. Seguiré intentándolo, o puedes continuar en el chat.',
    tooFast: 'Vas demasiado rápido para mí. Vuelvo enseguida…',
    tooSlow: 'La conexión va muy lenta. Reintentando…',
    tooLarge: 'Esta página envió un mensaje demasiado grande. Recárgala para seguir.',
    unreadable: 'Esta página envió un mensaje que no puedo leer. Recárgala para seguir.',
    tooManyTabs: 'Abriste tableros más recientes en otras pestañas. Recarga esta para jugar aquí.',
  },
  page: {
    offline: 'Sin conexión. Tu partida está a salvo y se reconectará sola.',
    waitForConnection: 'Para eso hace falta conexión. Inténtalo de nuevo cuando vuelva.',
    interrupted: 'La conexión se cortó justo entonces. Si no pasó nada, inténtalo de nuevo.',
    noMove: 'Esa carta no tiene jugada ahora.',
    chooseTarget: 'Puede ir a más de un lugar. Elige uno.',
    more: 'Más',
    close: 'Cerrar',
    cancel: 'Cancelar',
    howToPlay: 'Cómo se juega',
    foundations: {
      C: 'Base de tréboles',
      D: 'Base de diamantes',
      H: 'Base de corazones',
      S: 'Base de picas',
    },
    help: [
      'Sube las 52 cartas a las bases, cada palo del as al rey. Toda carta boca arriba puede moverse, con las que tenga encima. Solo un rey va a una columna vacía.',
      'Arrastra una carta, o tócala para jugarla.',
    ],
    keys: [
      ['1 – 7', 'Ir a una carta con jugada en esa columna'],
      ['N', 'Ir a la siguiente carta con jugada'],
      ['← ↑ ↓ →', 'Recorrer las cartas'],
      ['Enter', 'Jugar la carta. Si hay que elegir, usa el número de la columna, o 0 para la base'],
      ['Esc', 'Dejar la carta en su lugar'],
      ['H', 'Pista'],
      ['U, R', 'Deshacer, rehacer'],
    ],
  },
  firstMove: 'Arrastra una carta, o tócala para jugarla.',
  notOffered: 'Ahora no se puede hacer eso.',
  outOfDate: 'La partida ya había avanzado. Así está ahora.',
  moderateInChat: 'Si eres moderador, hazlo en el chat.',
  backTo: (title) => `Volver: ${title}`,
  gameOver: 'Fin de la partida',
  rule: {
    yukon: `Una carta va sobre otra libre ${FITTING_CARD.yukon}.`,
    russian: `Una carta va sobre otra libre ${FITTING_CARD.russian}.`,
    alaska: `Una carta va sobre otra libre ${FITTING_CARD.alaska}.`,
  },
  movedBy: (name, move) => `${name} jugó ${move}.`,
  column: (number, faceDown, faceUp) =>
    faceDown + faceUp === 0
      ? `Columna ${number}, vacía`
      : `Columna ${number}, ${faceDown} boca abajo, ${faceUp} boca arriba`,
  played: (move) => `${move}.`,
  turnedUp: (turned) => `Boca arriba: ${AND.format(turned.map(spoken))}.`,
  wentHome: (gone) =>
    gone.length > 4
      ? `${cardsWent(gone.length)} a las bases.`
      : `A la base: ${AND.format(gone.map(spoken))}.`,
  undone: 'Jugada deshecha.',
  atStart: 'Las cartas están como se repartieron.',
};
