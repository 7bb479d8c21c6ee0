import { targetOf } from '../../engine/board.ts';
import { type Card, rankOf, suitOf } from '../../engine/cards.ts';
import type { Line, Part } from '../contract/view.ts';
import { dateWriter } from './dates.ts';
import { cardLabel, listParts, moveWriter, quote } from './notation.ts';
import { command, joinParts, line } from './parts.ts';
import { type ProblemSentences, sentenceFor } from './problem-sentences.ts';
import type { Champions, Ending, When } from './subjects.ts';
import type { Translation } from './translation.ts';

// For Spain and Latin America alike: "tú", and no word that only one of them uses.
// A deal is a "reparto", a game a "partida", the daily a "reto" and a challenge a "desafío".

const AND = new Intl.ListFormat('es', { type: 'conjunction' });
const OR = new Intl.ListFormat('es', { type: 'disjunction' });
const PERCENT = new Intl.NumberFormat('es', { style: 'percent' });
const shortDate = dateWriter('es', { day: 'numeric', month: 'short' });
const month = dateWriter('es', { month: 'long', year: 'numeric' });

const WEEKDAYS = ['lunes', 'martes', 'miércoles', 'jueves', 'viernes', 'sábados', 'domingos'];
const RANKS = 'As Dos Tres Cuatro Cinco Seis Siete Ocho Nueve Diez Jota Reina Rey'.split(' ');
const SUITS = { C: 'tréboles', D: 'diamantes', H: 'corazones', S: 'picas' };
const RULES = { yukon: 'Yukon', russian: 'Ruso', alaska: 'Alaska' };
const LEVELS = { easy: 'fácil', medium: 'intermedio', hard: 'difícil' };
const FITTING_CARD = {
  yukon: 'del valor siguiente y del otro color',
  russian: 'del valor siguiente y del mismo palo',
  alaska: 'del valor siguiente o anterior y del mismo palo',
};
const MARKS = {
  won: 'ganado',
  assisted: 'ganado con ayuda',
  lost: 'perdido',
  playing: 'en juego',
  skipped: 'sin jugar',
};
const EXAMPLES: Partial<Record<string, string>> = { moves: '7h 8s, as', time: '9:00 o 21:30' };
const EXAMPLE_MOVE = command('move', { moves: '7h 8s' });

const moveLabel = moveWriter('base', 'hueco');
const figure = (amount: number): string => amount.toLocaleString('es');
const percent = (whole: number): string => PERCENT.format(whole / 100);
const quoted = (text: string): string => quote(text, '«', '»');
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function count(amount: number, one: string, many = `${one}s`): string {
  return `${figure(amount)} ${amount === 1 ? one : many}`;
}

const cardsHome = (cards: number): string => `${count(cards, 'carta')} en las bases`;
const cardsWent = (cards: number): string => count(cards, 'carta subió', 'cartas subieron');
const havePlayed = (players: number): string => count(players, 'persona jugó', 'personas jugaron');
const spoken = (card: Card): string => `${RANKS[rankOf(card) - 1] ?? ''} de ${SUITS[suitOf(card)]}`;

/** "el 7♥", but "la Q♥": the Jack and the Queen are feminine. */
function the(card: Card): string {
  return `${[11, 12].includes(rankOf(card)) ? 'la' : 'el'} ${cardLabel(card)}`;
}

function inMoves(moves: number, par: number | undefined, assisted: boolean): string {
  const notes = [...(par === undefined ? [] : [`par ${par}`]), ...(assisted ? ['con ayuda'] : [])];
  return `en ${count(moves, 'jugada')}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

function ended({ how, score }: Ending): string {
  if (how === 'gave-up') return `se rindió con ${cardsHome(score)}`;
  return `ganó ${inMoves(score, undefined, how === 'assisted')}`;
}

function people(users: readonly string[], others: number): Part[] {
  const rest = count(others, 'persona') + (users.length > 0 ? ' más' : '');
  return listParts(AND, [...users.map((user) => ({ user })), ...(others > 0 ? [rest] : [])]);
}

function crowned(title: string, { named, others, points }: Champions): Line {
  return [{ bold: title }, '¡', ...people(named, others), `, con ${count(points, 'punto')}!`];
}

function at({ time, zone, days = [] }: When): string {
  const named = `los ${AND.format(days.map((day) => WEEKDAYS[day - 1] ?? ''))}`;
  const short: Partial<Record<string, string>> = {
    '': 'todos los días',
    '1234567': 'todos los días',
    '12345': 'de lunes a viernes',
    '67': 'los fines de semana',
  };
  const article = time.startsWith('01:') ? 'la' : 'las';
  return `${short[days.join('')] ?? named} a ${article} ${time} (${zone})`;
}

function dayLabel(date: string | undefined): Part {
  return { bold: `${date === undefined ? 'Ayer' : shortDate(date)}: ` };
}

const PROBLEMS: ProblemSentences = {
  'too-long': ({ limit }) => `Es demasiado largo: ${figure(limit)} caracteres como máximo.`,
  'unknown-command': ({ typed }) => [
    `No entiendo ${quoted(typed)}. `,
    command('help'),
    ' muestra lo que sé hacer.',
  ],
  'unknown-admin-command': ({ commands }) => [
    'Prueba con ',
    ...listParts(
      OR,
      commands.map((command) => ({ command })),
    ),
    '.',
  ],
  misspelt: ({ typed, guess }) => [
    `No entiendo ${quoted(typed)}. ¿Querías decir `,
    { command: guess },
    '?',
  ],
  'is-a-button': () => ['Eso es un botón de tu tablero. Puedes verlo con ', command('board'), '.'],
  'missing-option': ({ option }) => {
    const example = EXAMPLES[option];
    return `Falta la opción ${quoted(option)}.${example ? ` Por ejemplo: ${example}.` : ''}`;
  },
  'bad-choice': ({ typed, option, choices }) =>
    `En ${quoted(option)}, elige ${OR.format(choices)}, no ${quoted(typed)}.`,
  'unknown-option': ({ typed, choices }) =>
    `Aquí no entiendo ${quoted(typed)}. Prueba con ${OR.format(choices)}.`,
  'takes-no-options': ({ typed, command: name }) => [
    `Aquí no entiendo ${quoted(typed)}. Escribe solo `,
    command(name),
    '.',
  ],
  'schedule-needs-admin': ({ typed }) => [
    `Aquí no entiendo ${quoted(typed)}. Escribe solo `,
    command('daily'),
    '. Para programarlo, empieza con /yukon admin.',
  ],
  'bad-user': ({ typed }) =>
    `No sé quién es ${quoted(typed)}. Escribe @ y elige a una persona de la lista.`,
  'bad-role': ({ typed }) =>
    `No puedo mencionar a ${quoted(typed)}. Escribe @ y elige un rol o grupo de la lista.`,
  'bad-deal': ({ typed, maxDigits }) =>
    `${quoted(typed)} no es un número de reparto. Usa un entero a partir de 1, de hasta ${maxDigits} cifras, o elige easy, medium, hard o any.`,
  'misspelt-deal': ({ typed, guess }) => [
    `${quoted(typed)} no es un número de reparto. ¿Querías decir `,
    { command: guess },
    '?',
  ],
  'unsupported-deal': ({ typed }) =>
    `No puedo repartir ${quoted(typed)}: no admito los repartos «ms» de PySolFC a partir del 32000. Sin «ms», ese número da otras cartas.`,

  'bad-time': ({ typed }) => `No entiendo ${quoted(typed)} como hora. Prueba con 9:00 o 21:30.`,
  'bad-days': ({ typed }) =>
    `No entiendo ${quoted(typed)} como días. Escríbelos en inglés: weekdays, every day o mon, wed, fri.`,
  'unknown-zone': ({ typed }) =>
    `No conozco la zona ${quoted(typed)}. Prueba con una ciudad grande, como Madrid o Lima, o con UTC+2.`,
  'zone-or-rules': ({ typed }) =>
    `¿${quoted(typed)} es la zona horaria o las reglas? Escribe ${quoted(`${typed} time`)} o ${quoted(`${typed} rules`)}.`,
  'misspelt-word': ({ typed, guess }) => `No entiendo ${quoted(typed)}. ¿Querías decir ${guess}?`,
  'given-twice': ({ first, second }) =>
    `No puedo usar ${quoted(first)} y ${quoted(second)} a la vez. Elige una opción.`,

  'unreadable-move': ({ typed }) => [
    `No entiendo ${quoted(typed)}. Prueba algo como `,
    EXAMPLE_MOVE,
    '.',
  ],
  'no-move-named': () => ['Indica una carta y su destino, como en ', EXAMPLE_MOVE, '.'],
  'card-first': () => 'Indica primero la carta y luego su destino, como en 7h 8s.',
  'no-move-fits': () => 'Ninguna jugada encaja. Indica las cartas con su palo, como en 7h 8s.',
  'several-moves-fit': ({ board, moves }) =>
    `¿Qué jugada quieres: ${OR.format(moves.map((move) => moveLabel(board, move)))}?`,
  'all-home': () => 'Esas cartas ya están en las bases.',
  'no-such-column': ({ columns }) => `Las columnas van de la 1 a la ${columns}.`,
  'no-empty-column': () => 'No hay ninguna columna vacía.',
  'no-empty-column-or-king': () => 'No hay ninguna columna vacía, y solo un rey podría ocuparla.',
  'in-line': ({ ordinal, problem }) => [
    `No se movió nada. Jugada ${ordinal}: `,
    ...sentenceFor(PROBLEMS, problem),
  ],

  'already-home': ({ card }) => `${capital(the(card))} ya está en la base, y de ahí no se vuelve.`,
  'not-face-up': ({ card }) => `${capital(the(card))} aún no está boca arriba.`,
  covered: ({ card }) =>
    `${capital(the(card))} tiene cartas encima, y solo una carta libre sube a la base.`,
  'out-of-turn': ({ card, next }) =>
    `${capital(the(card))} aún no puede subir. Cada palo sube en orden desde el as, y ahora va ${the(next)}.`,
  'same-column': ({ card }) =>
    `${capital(the(card))} no puede moverse dentro de su propia columna.`,
  'king-only': ({ card }) => `Solo un rey puede ir a una columna vacía, no ${the(card)}.`,
  'no-fit': ({ card, target, rules }) =>
    `${capital(the(card))} no puede ir sobre ${the(target)}. Necesita una carta ${FITTING_CARD[rules]}.`,
  'target-covered': ({ target }) =>
    `${capital(the(target))} tiene cartas encima, y solo se juega sobre una carta libre.`,
  'target-face-down': () => 'La siguiente carta de esa columna aún no está boca arriba.',
  'no-move': ({ card, needs, hosts }) => {
    const wording = {
      host: `${OR.format(hosts.map(the))} libre en otra columna`,
      column: 'una columna vacía',
      uncovering: 'quedar libre para subir a la base',
    };
    return `${capital(the(card))} no tiene jugada. Necesita ${needs.map((need) => wording[need]).join(', o bien ')}.`;
  },
  'heads-column': ({ card }) => `${capital(the(card))} no tiene jugada: ya encabeza una columna.`,
};

export const spanish: Translation = {
  tag: 'es',
  name: 'Español',

  assistance: {
    hint: 'Pista:',
    runnerUp: 'Es mejor que la segunda opción:',
    betterChance: (chance, other, otherChance) =>
      `Así tienes un ${percent(chance)} de posibilidades, frente al ${percent(otherChance)} con ${other}.`,
    sameChance: (chance, other) =>
      `Tienes un ${percent(chance)} de posibilidades, y ${other} parece casi igual de buena.`,
    peeked: 'Esta vez miré las cartas ocultas, para asegurar la victoria.',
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
  },

  board: {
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
  },

  buttons: {
    undo: 'Deshacer',
    redo: 'Rehacer',
    hint: 'Pista',
    more: 'Más',
    back: 'Atrás',
    cancel: 'Cancelar',
    finish: 'Completar',
    restart: 'Reiniciar',
    giveUp: 'Rendirme',
    playOn: 'Seguir',
    rewind: 'Rebobinar',
    review: 'Análisis',
    playFromHere: 'Seguir desde aquí',
    newGame: 'Nueva partida',
    newDeal: 'Nuevo reparto',
    dealAnyway: 'Sí, repartir',
    playThisDeal: 'Jugar este reparto',
    previousGame: 'Partida anterior',
    myGames: 'Mis partidas',
    settings: 'Ajustes',
    help: 'Ayuda',
    challenge: 'Desafiar',
    takeChallenge: 'Aceptar el desafío',
    replay: 'Repetición',
    postToChannel: 'Publicar en el canal',
    share: 'Compartir',
    leaderboard: 'Clasificación',
    todaysDaily: 'Reto de hoy',
    casualGame: 'Partida libre',
    newCasualGame: 'Nueva partida libre',
    endTable: 'Cerrar mesa',
    newTable: 'Nueva mesa',
    joinTable: 'Unirme a la mesa',
    myOwnGame: 'Mi propia partida',
    whoElse: '¿Quién más jugó?',
  },

  cards: {
    label: cardLabel,
    spoken,
    move: moveLabel,
    spokenMove: (board, move) => {
      const target = targetOf(board, move);
      if (target !== undefined) return `${spoken(move.card)} sobre ${spoken(target)}`;
      return `${spoken(move.card)} a ${move.to === 'home' ? 'la base' : 'una columna vacía'}`;
    },
  },

  casual: {
    gaveUp: (home) => `Te rendiste con ${cardsHome(home)}. «Análisis» muestra dónde se complicó.`,
    moved: (user) => ['La partida de ', { user }, ' sigue en otro mensaje.'],
    leftAside: (user) => [{ user }, ' dejó esta partida en pausa.'],
    unproved: 'No tuve tiempo de comprobar este reparto, así que quizá no tenga solución.',
    alreadyDealt: 'Ese tablero no estaba al día. Esta es tu partida actual.',
    pressAgain:
      'Tus tableros son privados, así que la partida sigue aquí. Vuelve a tocar ese botón.',
    setAside: 'Tu partida sin terminar queda en pausa. Recupérala con «Partida anterior».',
    wouldDrop: (kept, deal, moves) => [
      `Guardo tus últimas ${kept} partidas, y la más antigua está sin terminar: `,
      { bold: deal },
      `, con ${count(moves, 'jugada')}. Si empiezas otra, se borrará. ¿Continuar?`,
    ],
    nothingChanged: 'Todo sigue igual.',
    noLongerKept: line('Esa partida ya no está guardada. Empieza otra con ', command('new'), '.'),
    notYours: 'Ese tablero no es tuyo, pero puedes jugar tu propia partida.',
    tryItYourself: (user, number) => [
      'Esa partida es de ',
      { user },
      `. ¿Quieres probar tú el reparto ${number}?`,
    ],
    list: {
      heading: 'Tus partidas',
      untouched: 'aún sin jugadas',
      playing: (moves) => `en juego, ${count(moves, 'jugada')}`,
      ended: ({ how, score }) =>
        how === 'gave-up'
          ? `abandonada con ${cardsHome(score)}`
          : `ganada ${inMoves(score, undefined, how === 'assisted')}`,
    },
    challenge: {
      invitation: (deal, user, ending) => [
        { bold: `${deal}: ` },
        { user },
        ` ${ended(ending)}. ¿Puedes mejorarlo?`,
      ],
      result: (rival, ending) => [{ bold: 'Desafío: ' }, rival, ` ${ended(ending)}.`],
      target: ({ how, score }) => [
        { bold: 'Desafío: ' },
        how === 'gave-up'
          ? `sube más de ${count(score, 'carta')} a las bases.`
          : `supera una victoria ${inMoves(score, undefined, how === 'assisted')}.`,
      ],
      verdict: {
        better: '¡Lo hiciste mejor!',
        worse: 'Tu rival sigue por delante.',
        tie: 'Empate.',
      },
      yourOwn: 'Ese desafío es tuyo. ¡Déjaselo a los demás!',
      alreadyTaken: 'Ya aceptaste este desafío. Aquí está tu partida.',
      askToPost:
        'Tus tableros son privados. ¿Publico un desafío con esta partida a la vista de todos?',
    },
  },

  commands: {
    yukon: 'Juega al solitario Yukon',
    admin: 'Administra el reto diario de Yukon de este canal',
    descriptions: {
      new: 'Empieza una partida nueva',
      move: 'Escribe una jugada o varias',
      board: 'Trae tu partida aquí abajo',
      open: 'Arrastra las cartas en tu navegador',
      games: 'Vuelve a una de tus últimas diez partidas',
      daily: 'Juega el reto diario de este canal',
      remind: 'Recibe un aviso si te falta jugar el reto diario',
      leaderboard: 'Mira la clasificación del reto diario de este canal',
      stats: 'Mira tus victorias y rachas',
      table: 'Juega un mismo tablero con todo el canal',
      settings: 'Elige cómo se ven y se juegan tus partidas',
      learn: 'Aprende a jugar en cinco jugadas',
      help: 'Consulta las reglas y cómo ganar',
      forget: 'Borra todo lo que hay guardado sobre ti',
      'admin daily': 'Publica un reto en este canal cada día',
      'admin status': 'Mira cuándo se publica el próximo reto',
      'admin stop': 'Deja de publicar el reto diario',
      'admin remove': 'Quita un resultado de la clasificación, o restáuralo',
      'admin exclude': 'Excluye a alguien de la clasificación, o deja que vuelva',
      'admin settings': 'Elige los ajustes predeterminados de este servidor',
    },
    options: {
      deal: 'Un número de reparto, para jugar justo esas cartas',
      difficulty: 'La dificultad de un reparto con solución; «Al azar» solo baraja',
      'daily difficulty':
        'La dificultad de los retos; «Creciente» va de fácil a difícil cada semana',
      rules: 'Yukon o una de sus variantes',
      moves: 'Por ejemplo: 7h 8s, as',
      boards: 'Quién ve las partidas libres, salvo que cada cual elija otra cosa',
      period: 'Qué días',
      time: 'Por ejemplo: 9:00 o 21:30',
      zone: 'Por ejemplo: Madrid, Lima o UTC+2',
      days: 'En inglés: weekdays, every day o mon wed fri',
      hints: 'Si se permiten pistas en las partidas que puntúan',
      role: 'A quién menciona cada publicación',
      player: 'Qué persona',
      day: 'Por ejemplo: yesterday, Friday o 2027-01-04. Si se omite, su último resultado',
      action: 'Elige «Deshacer» para anularlo',
    },
    choices: {
      ...RULES,
      easy: 'Fácil',
      medium: 'Intermedio',
      hard: 'Difícil',
      any: 'Al azar',
      climbing: 'Creciente',
      today: 'Hoy',
      yesterday: 'Ayer',
      week: 'Esta semana',
      'last-week': 'Semana pasada',
      month: 'Este mes',
      all: 'Histórico',
      on: 'Sí',
      off: 'No',
      remove: 'Quitar',
      exclude: 'Excluir',
      undo: 'Deshacer',
      public: 'Públicos',
      private: 'Privados',
    },
  },

  daily: {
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
  },

  discord: { onItsWay: 'Ya va…', boardUpdated: 'El tablero de arriba está al día.' },

  forget: {
    ask: '¿Borro todo lo que guardo sobre ti?',
    scope:
      'Son tus partidas, ajustes, estadísticas, rachas y clasificaciones. No se puede deshacer.',
    scopeEverywhere:
      'Son tus partidas, ajustes, estadísticas, rachas y clasificaciones, en todos los servidores. No se puede deshacer.',
    yes: 'Borrar todo',
    notYours: 'Esa pregunta era para otra persona.',
    cancelled: 'No se borró nada.',
    done: 'Listo: borré tus datos. Los mensajes ya publicados se quedan en el chat.',
    partlyDone:
      'Borré tus datos, pero tu ID sigue en una partida compartida que no puedo leer. Pide a quien aloja el bot que lo quite.',
  },

  general: {
    tooFast: 'Vas demasiado rápido para mí. Espera unos segundos y sigue.',
    busy: 'Tengo mucho trabajo y no pude hacerlo. Inténtalo de nuevo en un momento.',
    unknownButton: line('No conozco ese botón. ', command('board'), ' muestra tu partida.'),
    adminsOnly: line(
      'Solo puede hacerlo quien administra este canal. Cualquiera puede jugar con ',
      command('daily'),
      '.',
    ),
    posted: 'Publicado en el canal.',
    alreadyPosted: 'Eso ya va camino del canal.',
    cannotPost: 'No puedo publicar en ese canal. Invítame e inténtalo de nuevo.',
    unreadable:
      'No puedo leer algo que guardé antes, y lo dejé como estaba. Avisa a quien aloja el bot.',
    storeFailed: line(
      'Lo siento, ahora no puedo acceder a mis datos. Tu partida está a salvo. Inténtalo en un momento, o mira cómo va con ',
      command('board'),
      '.',
    ),
    failed: line(
      'Lo siento, algo salió mal. Tu partida está a salvo. Inténtalo en un momento, o mira cómo va con ',
      command('board'),
      '.',
    ),
  },

  help: {
    lesson: [
      [{ bold: 'Yukon' }, ': sube cada palo a su base, del as al rey.'],
      [
        '• Toda carta boca arriba puede ir, con las de encima, sobre una libre del valor siguiente y del otro color.',
      ],
      ['• Solo un rey ocupa un hueco. Lo que sube a la base no baja.'],
      [
        { bold: 'Para ganar' },
        ': destapa cartas cuanto antes. Ten listo un rey al vaciar una columna.',
      ],
      [
        { bold: 'Marcas' },
        ': una carta verde puede moverse, y ⭐ destapa una. Una pista cuenta como ayuda.',
      ],
      [{ bold: 'Variantes' }, ': el Ruso va por palo y hacia abajo; el Alaska, en ambos sentidos.'],
      ['El par son las jugadas que hice yo sin espiar. Puedes superarlo.'],
      [{ bold: 'Para jugar' }, ', toca una jugada o escribe ', EXAMPLE_MOVE, '.'],
      [
        'Prueba ',
        command('new', { difficulty: 'easy' }),
        ' o ',
        command('new', { rules: 'alaska' }),
        '.',
      ],
    ],
    showMore: 'Más ayuda',
    more: [
      [{ bold: 'En la imagen' }],
      ['• Verde con ▸: la carta puede moverse.'],
      ['• Marco dorado: la última jugada.'],
      ['• Estrella: carta recién destapada.'],
      ['• Azul, con flecha: una pista.'],
      ['• Rosa, en un análisis: tu jugada.'],
      [{ bold: 'En un botón' }],
      [
        '3️⃣ 7♥ → 8♠ ⭐ lleva el 7♥ de la columna 3 al 8♠ y destapa una carta. La pista sale en verde.',
      ],
      [{ bold: 'Las variantes' }],
      ['• Ruso: cada carta va sobre la siguiente de su palo.'],
      ['• Alaska: sobre la siguiente o la anterior.'],
      [{ bold: 'Más consejos' }],
      ['• Busca en el fondo de las columnas.'],
      ['• No subas cartas antes de tiempo.'],
      ['• Ten los ases a mano.'],
    ],
  },

  home: {
    dailies: 'Retos de hoy',
    noDailies: 'Cada canal tiene su propio reto diario. Elige uno aquí abajo para participar.',
    ownDaily: 'Solo tú',
    today: {
      unplayed: 'aún sin jugar',
      playing: 'en juego',
      won: 'ganado',
      'gave-up': 'abandonado',
    },
    streak: (days) => `racha: ${count(days, 'día')}`,
    openDaily: (number) => `Abrir reto ${number}`,
    pickDaily: 'Jugar el reto de un canal',
  },

  language: {
    title: 'Idioma',
    automatic: 'Automático',
    chooseOwn: '¿En qué idioma te hablo?',
    chooseForSpace: '¿En qué idioma publico el reto diario y la mesa compartida?',
    ofSpace: (name) => ['Idioma del reto diario y de la mesa: ', { bold: name }],
  },

  lesson: {
    start: 'Cómo se juega',
    heading: (step, steps, title) => `Paso ${step} de ${steps}: ${title}`,
    steps: {
      fit: {
        title: 'Mueve una carta',
        rule: 'Ganas al subir todas las cartas a las bases, las cuatro pilas de arriba. Para liberarlas, pon una carta sobre la última de otra columna, que debe ser del valor siguiente y del otro color.',
        ask: '¿Adónde puede ir la J♥? Toca su jugada.',
      },
      turn: {
        title: 'Destapa una carta',
        rule: 'Una carta oculta se destapa cuando no tiene nada encima. La ⭐ marca las jugadas que lo consiguen.',
        ask: 'Destapa la carta oculta de la columna 2.',
      },
      load: {
        title: 'Mueve una carta enterrada',
        rule: 'Toda carta boca arriba puede moverse, por enterrada que esté. Las que tiene encima van con ella, estén en el orden que estén.',
        ask: 'Mueve la Q♦ de la columna 1, con las que tiene encima.',
      },
      king: {
        title: 'Los reyes',
        rule: 'Solo un rey puede ir a un hueco, es decir, a una columna vacía.',
        ask: 'Ocupa la columna 4.',
      },
      home: {
        title: 'Sube a la base',
        rule: 'Cada palo sube a su base en orden, del as al rey. Aquí todos llegan ya hasta el 8.',
        ask: 'Sube la siguiente carta a su base.',
      },
    },
    notThisStep: (move) => `${move} es válida, pero no es lo que pide este paso.`,
    tryThis: (move) => ['Prueba ', { bold: move }, '.'],
    won: line({ bold: '¡Ganaste!' }, ' Las demás cartas subieron solas.'),
    realGames:
      'En una partida de verdad, vale cualquier jugada de los botones. Destapa cartas cuanto antes.',
    dailyIsIn: (channel) => ['Para el reto de hoy, vuelve a ', { channel }, '.'],
  },

  league: {
    post: {
      noHints: 'sin pistas',
      closed: 'cerrado',
      par: (par) => `Par ${par}`,
      invitation: (closes) => [
        'Las mismas cartas para todos: gana quien haga menos jugadas. Cierre: ',
        { time: closes },
        '.',
      ],
      nobodyYet: 'Aún no ha jugado nadie. ¡Empieza tú!',
      entered: (players) => `${count(players, 'participante')} por ahora:`,
      weekWon: (monday, champions) =>
        crowned(`👑 Título de la semana del ${shortDate(monday)}: `, champions),
      monthWon: (first, champions) => crowned(`🏆 Título de ${month(first)}: `, champions),
      weekSoFar: ({ named, others, points }) => [
        { bold: 'Esta semana: ' },
        ...people(named, others),
        ` ${named.length + others > 1 ? 'lideran' : 'lidera'} con ${count(points, 'punto')}.`,
      ],
      recap: (date, played, won, best) => [
        dayLabel(date),
        `${havePlayed(played)} y ${won === 0 ? 'nadie ganó' : `${count(won, 'ganó', 'ganaron')}: `}`,
        ...joinParts(
          best.map(({ user, moves, assisted }) => [
            { user },
            ` (${count(moves, 'jugada')}${assisted ? ', 💡 con ayuda' : ''})`,
          ]),
          ', ',
        ),
        won > best.length ? ` y ${figure(won - best.length)} más.` : '.',
      ],
      recapUnknown: (date, played) => [dayLabel(date), `${havePlayed(played)}.`],
      milestone: {
        streak: (user, days) => ['🔥 ', { user }, ` lleva una racha de ${count(days, 'día')}.`],
        wins: (user, wins) => [
          '🎉 ',
          { user },
          wins === 1
            ? ' logró su primera victoria sin ayuda.'
            : ` llegó a ${figure(wins)} victorias sin ayuda.`,
        ],
      },
      channelStreak: (days) => `Racha del canal: ${count(days, 'día')}.`,
    },
    leaderboard: {
      periods: {
        today: 'Hoy',
        yesterday: 'Ayer',
        week: 'Esta semana',
        'last-week': 'Semana pasada',
        month: 'Este mes',
        all: 'Histórico',
      },
      lastDeal: 'Reto anterior',
      dates: {
        day: shortDate,
        week: (from, to) => `del ${shortDate(from)} al ${shortDate(to)}`,
        month,
        all: () => 'los retos de este canal',
      },
      bestDays: (days) =>
        days === 1
          ? 'Cuenta el mejor día de cada persona.'
          : `Cuentan los ${days} mejores días de cada persona.`,
      absence: {
        invited: line('Aún no apareces. Participa con ', command('daily'), '.'),
        'attempt-used': line('Ya usaste tu intento de hoy. Podrás participar en el próximo reto.'),
        excluded: line('Un admin te excluyó de la clasificación de este canal.'),
      },
      postedBy: (user) => ['publicado por ', { user }],
      assisted: 'Con ayuda',
      home: (cards) => count(cards, 'carta'),
      unnamed: (row) => `Participante ${row}`,
      altRow: (place, name, score) => `Puesto ${place}: ${name}, ${score}`,
    },
    admin: {
      on: (when) => [{ bold: 'El reto diario se publica' }, ` ${at(when)}.`],
      nextPost: (time) => ['Próxima publicación: ', { time }, '.'],
      offTheHour:
        'Solo por esta vez no es la hora habitual: el reto de hoy ya salió, y nunca cierra antes de tiempo.',
      skipsOne: 'No hay ninguna antes porque el reto de hoy ya salió y dura hasta entonces.',
      notPosted: 'El reto de hoy aún no está publicado. Seguiré intentándolo.',
      rules: (name) => `Reglas: ${name}`,
      difficulty: {
        climbing: 'de fácil el lunes a difícil el fin de semana',
        easy: 'siempre fácil',
        medium: 'siempre intermedio',
        hard: 'siempre difícil',
      },
      hintsOn: 'con pistas',
      hintsOff: 'sin pistas',
      fromNextDeal: 'El reto de hoy no cambia. Esto se aplica desde el próximo.',
      pings: (role) => ['Cada publicación menciona a ', { role }, '.'],
      excluded: (users, others) => ['Fuera de la clasificación: ', ...people(users, others), '.'],
      paused: (remedy) => [{ bold: 'La publicación diaria está en pausa.' }, ` ${remedy}`],
      retry: (when) => [
        'Luego repite ',
        command('admin daily'),
        `, o espera: lo intento ${at(when)}.`,
      ],
      never: line(
        'Aquí no hay publicación diaria. Actívala con ',
        command('admin daily'),
        ', una hora y una zona.',
      ),
      off: (when) => [
        'Aquí no hay publicación diaria. ',
        command('admin daily'),
        ` la reactiva, ${at(when)}.`,
      ],
      stopped: line(
        'La publicación diaria está desactivada. El reto de hoy sigue hasta su cierre, y aún se puede usar ',
        command('daily'),
        '.',
      ),
      needsTime: 'Falta la hora. Por ejemplo: 9:00 o 21:30.',
      whichZone: (typed, zones) => `Con ${quoted(typed)}, ¿te refieres a ${OR.format(zones)}?`,
      damaged:
        'No puedo leer el horario ni los retos de este canal. Quizá pueda restaurarlos quien aloja el bot. También puedes empezar de cero: se conservan los resultados y los puntos, pero se pierden el horario, el reto de hoy, las exclusiones y las rachas actuales.',
      afresh: line(
        'Listo: este canal empieza de cero. Activa la publicación con ',
        command('admin daily'),
        ', una hora y una zona.',
      ),
    },
    moderation: {
      removed: (user, date) => [
        'El resultado de ',
        { user },
        ` del ${shortDate(date)} queda fuera de la clasificación.`,
      ],
      restored: (user, date) => [
        'El resultado de ',
        { user },
        ` del ${shortDate(date)} vuelve a la clasificación.`,
      ],
      noResults: (user) => [{ user }, ' no tiene resultados en este canal.'],
      noResultOn: (user, date) => [
        { user },
        ` no tiene aquí ningún resultado del ${shortDate(date)}.`,
      ],
      nothingRemoved: (user) => ['Aquí no se ha quitado ningún resultado de ', { user }, '.'],
      badDay: (typed) =>
        `No entiendo ${quoted(typed)} como día. Prueba con today, yesterday, Friday o 2027-01-04.`,
      excluded: (user) => [
        { user },
        ' queda fuera de la clasificación de este canal, pero puede seguir jugando.',
      ],
      included: (user) => [{ user }, ' vuelve a la clasificación, con todos sus resultados.'],
      notExcluded: (user) => [{ user }, ' no tiene ninguna exclusión aquí.'],
    },
    buttons: {
      play: 'Jugar',
      playToday: 'Jugar el de hoy',
      myGame: 'Mi partida',
      solution: 'Solución',
      practise: 'Practicar',
      ofDate: (date, label) => `${shortDate(date)}: ${label}`,
      invite: 'Invitar a Yukon',
      startAfresh: 'Empezar de cero',
    },
    difficulty: LEVELS,
    players: (players) => count(players, 'participante'),
    points: (points) => count(points, 'punto'),
    moves: (moves) => count(moves, 'jugada'),
    winsIn: (wins, days) =>
      wins === 0
        ? count(days, 'día jugado', 'días jugados')
        : `${count(wins, 'victoria')} en ${count(days, 'día')}`,
    cardsHome,
    stillPlaying: (cards) => `${cardsHome(cards)}, sigue jugando`,
    you: (user) => [{ user }, ' (tú)'],
    alsoPlaced: (players, place) => `…y ${figure(players)} más en el puesto ${place}`,
    unread: (players) =>
      `No puedo leer los resultados de ${count(players, 'persona')}, así que quizá falte algo.`,
    share: {
      won: (user, date, { moves, par, assisted }) => [
        { user },
        ` ganó el reto del ${shortDate(date)} ${inMoves(moves, par, assisted)}.`,
      ],
      notWon: (user, date, home) => [
        { user },
        ` subió ${count(home, 'carta')} a las bases en el reto del ${shortDate(date)}.`,
      ],
    },
    solution: {
      title: 'Solución del reto',
      heading: (moves) => [{ bold: 'Solución' }, ` en ${count(moves, 'jugada')}.`],
      notNow: 'No pude calcularla ahora. Inténtalo de nuevo en un momento.',
    },
  },

  objections: {
    'no-casual-game': line('Aún no tienes partida aquí. Empieza una con ', command('new'), '.'),
    'no-daily-game': line(
      'No tengo ninguna partida tuya de ese día. Juega el reto de hoy con ',
      command('daily'),
      '.',
    ),
    'no-table': line('Ahora no hay mesa aquí. Abre una con ', command('table'), '.'),
    'damaged-casual-game': line(
      'Lo siento, esa partida está dañada y no puedo abrirla. Empieza otra con ',
      command('new'),
      '.',
    ),
    'damaged-daily-game': line(
      'Lo siento, esa partida está dañada y no puedo abrirla. ',
      command('daily'),
      ' vuelve a repartir las cartas de hoy.',
    ),
    'damaged-table': line(
      'Lo siento, esta mesa está dañada y no puedo abrirla. Abre otra con ',
      command('table'),
      '.',
    ),
    'game-over': line('Esa partida ya terminó. Empieza otra con ', command('new'), '.'),
    'nothing-to-undo': line('No hay nada que deshacer.'),
    'nothing-to-redo': line('No hay nada que rehacer.'),
    'cannot-finish': line('Aún no basta con subir cartas para completar esta partida.'),
    'already-won': line('Esta partida ya cuenta como ganada: no hay por qué rendirse.'),
    'not-your-undo': line('La última jugada no fue tuya, así que no puedes deshacerla.'),
    'not-your-redo': line(
      'Esa jugada no era tuya y no puedes rehacerla, pero sí volver a jugarla.',
    ),
    'too-long': (most) => [
      `Una partida admite ${count(most, 'jugada')} como máximo. Usa «Deshacer» o «Reiniciar» para seguir.`,
    ],
    'needs-authority': (hours) => [
      `Solo puede hacerlo quien abrió la mesa o un moderador, salvo que nadie juegue durante ${count(hours, 'hora')}.`,
    ],
    'review-waits': (time) => [
      'Tendrás el análisis al terminar tu intento, o al cierre del reto: ',
      { time },
      '.',
    ],
    'hints-off': (time) => [
      'En este canal no hay pistas hasta el cierre del reto: ',
      { time },
      '.',
    ],
    'attempt-over': (time) => ['Tu intento de hoy terminó. Próximo reto: ', { time }, '.'],
  },

  questions: {
    'first-hint': {
      ask: 'Una pista cuenta como ayuda: este intento quedará por debajo de toda victoria sin ayuda. ¿Continuar?',
      yes: 'Ver pista',
    },
    'give-up-daily': {
      ask: 'Si te rindes, termina tu intento de hoy y el día cuenta como perdido para tu racha. ¿Continuar?',
      yes: 'Sí, me rindo',
    },
    'restart-table': { ask: '¿Reiniciar la mesa para todos?', yes: 'Sí, reiniciar' },
    'end-table': { ask: '¿Cerrar la mesa para todos?', yes: 'Sí, cerrarla' },
  },

  reading: {
    // No letters: R could be "rey" or "reina", and C is clubs in English.
    vocabulary: {
      ranks: {
        ...Object.fromEntries(RANKS.map((name, index) => [index + 1, [name]])),
        11: ['jota', 'sota'],
        12: ['reina', 'dama'],
      },
      suits: {
        C: ['tréboles', 'trébol'],
        D: ['diamantes', 'diamante', 'rombos'],
        H: ['corazones', 'corazón'],
        S: ['picas', 'pica', 'espadas'],
      },
      of: ['de'],
      home: ['base', 'bases', 'casa', 'fundación'],
      empty: ['hueco', 'vacía', 'vacío'],
      onto: ['a', 'al', 'en', 'sobre'],
      next: ['y', 'luego', 'después', 'y luego', 'y después'],
      filler: ['el', 'la', 'las', 'un', 'una', 'columna', 'mueve', 'mover', 'por favor'],
    },
    problem: (problem) => sentenceFor(PROBLEMS, problem),
  },

  remedies: {
    'add-to-channel': 'No puedo ver este canal. Añádeme a él.',
    'allow-direct-messages': 'Permite mis mensajes directos en tus ajustes de privacidad.',
    reinstall:
      'Vuelve a instalar Yukon en este espacio de trabajo, con todos los permisos que pide.',
    'grant-permissions':
      'En Editar canal → Permisos, dame Ver canal, Enviar mensajes y Adjuntar archivos. En un hilo, también Enviar mensajes en hilos.',
    'reopen-thread': 'Reabre y desbloquea este hilo, o usa un canal normal.',
    'add-to-thread': 'Este hilo es privado. Mencióname en él para añadirme.',
    'invite-to-server':
      'Este servidor tiene mis comandos, pero yo no estoy. Invítame con el enlace de abajo.',
    'invite-to-channel': 'Añádeme a este canal con /invite @Yukon.',
    'invite-to-hidden-channel':
      'Añádeme a este canal con /invite @Yukon. No puedo publicar en mensajes directos ajenos.',
    'allow-posting':
      'Deja que Yukon publique aquí, en los permisos de publicación de los ajustes del canal.',
    'turn-on-messages-tab':
      'Activa Messages Tab, en la sección App Home de los ajustes de la app Yukon.',
    'raise-message-limit':
      'Este espacio de trabajo llegó al límite de mensajes de Slack. Pide a su propietario que lo amplíe.',
  },

  reminders: {
    start: 'Avísame',
    stop: 'Desactivar avisos',
    play: 'Jugar',
    goToChannel: 'Jugar en el canal',
    on: [
      { bold: 'Avisos activados.' },
      ' Si no has jugado el reto de este canal, te enviaré un mensaje directo antes del cierre.',
    ],
    alreadyOn: [
      { bold: 'Ya tienes los avisos activados.' },
      ' Llegan antes del cierre del reto, si aún no has jugado.',
    ],
    off: (channel) => [
      'Avisos de ',
      { channel },
      ' desactivados. Para volver a recibirlos, usa ',
      command('remind'),
      ' allí.',
    ],
    due: (channel, time) => [
      'Te espera el reto diario de ',
      { channel },
      '. Cierre: ',
      { time },
      '.',
    ],
    last: 'Si tampoco juegas este, dejaré de avisarte.',
  },

  replay: {
    banner: '¡Resuelto!',
    ofPlayer: (deal, user, ending) => [
      { bold: `Repetición · ${deal}: ` },
      { user },
      ` ${ended(ending)}.`,
    ],
    ofTable: (deal, ending) => [{ bold: `Repetición · ${deal}: ` }, `la mesa ${ended(ending)}.`],
    alt: (title, moves) =>
      `${title}: animación desde el reparto hasta la victoria, en ${count(moves, 'jugada')}.`,
    notMade: 'No pude crear la animación. Inténtalo de nuevo en un minuto.',
  },

  review: {
    heading: 'Análisis',
    moveOf: (number, total) => `Jugada ${number} de ${total}`,
    busy: 'No pude analizar esta partida ahora. Inténtalo de nuevo en un momento.',
    accuracy: (whole) => `Precisión: ${percent(whole)}.`,
    noAccuracy: 'No hubo ninguna decisión que valorar.',
    noMistakes: 'Todas las jugadas fueron buenas.',
    noClearMistake: 'Ninguna jugada fue un error claro.',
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
    better: 'Mejor:',
    unluckyCard: (number, played, card, before, after) => [
      { bold: `Mala suerte en la jugada ${number}, ${played}:` },
      ` era buena, pero destapó ${the(card)}. Tus posibilidades pasaron del ${percent(before)} al ${percent(after)}.`,
    ],
    punished: (number, played) => [
      { bold: `Mala suerte en la jugada ${number}, ${played}:` },
      ' era buena, pero con estas cartas salió mal.',
    ],
    wouldHaveWon: 'Así habrías ganado:',
    lastChance: (number, played, better) => [
      { bold: `Antes de la jugada ${number}, ${played}, se podía ganar.` },
      ` Con estas cartas, ${better} lleva a la victoria.`,
    ],
    stoppedEarly: (better) => [
      { bold: 'Aquí lo dejaste.' },
      ` Con estas cartas, ${better} lleva a la victoria.`,
    ],
    countsAsHelp: 'Seguir desde aquí cuenta como ayuda.',
    alreadyLost: 'Con estas cartas, la partida ya estaba perdida.',
    labels: {
      mistake: (number) => `Jugada ${number}: error`,
      badLuck: (number) => `Jugada ${number}: mala suerte`,
      lastChance: (number) => `Jugada ${number}: con solución`,
      end: 'Donde lo dejaste',
    },
    chart: 'Posibilidades de ganar',
    legend: { mistake: 'Error', 'bad-luck': 'Mala suerte', played: 'Tu jugada', better: 'Mejor' },
    winningMove: 'Jugada ganadora',
    chartInWords: (start, later) =>
      `Posibilidades de ganar: ${[`${percent(start)} al repartir`, ...later.map((point) => `${percent(point.percent)} tras la jugada ${point.move}`)].join(', ')}.`,
  },

  settings: {
    choices: {
      automatic: {
        name: 'Jugadas automáticas',
        values: {
          on: { name: 'sí', button: 'Activar jugadas automáticas' },
          off: { name: 'no', button: 'Desactivar jugadas automáticas' },
        },
      },
      boards: {
        name: 'Tableros de partidas libres',
        values: {
          public: { name: 'públicos', button: 'Usar tableros públicos' },
          private: { name: 'privados', button: 'Usar tableros privados' },
        },
      },
      display: {
        name: 'Tablero',
        values: {
          picture: { name: 'imagen', button: 'Usar tablero de imagen' },
          text: { name: 'texto', button: 'Usar tablero de texto' },
        },
      },
      deck: {
        name: 'Baraja',
        values: {
          classic: { name: 'clásica', button: 'Usar baraja clásica' },
          'four-colour': { name: 'de cuatro colores', button: 'Usar baraja de 4 colores' },
        },
      },
    },
    line: (name, value) => [`${name}: `, { bold: value }],
    footer: line('Verás los cambios en tu próximo tablero: ', command('board')),
    unknown: line('Ese ajuste no existe. Prueba con ', command('settings'), '.'),
  },

  setup: {
    adminsOnly: line(
      'Solo quien administra el canal puede configurar la publicación diaria. Mientras tanto, puedes jugar con ',
      command('daily'),
      '.',
    ),
    intro: (channel) => ['Publicaré un reto al día en ', { channel }, '.'],
    askZone: '¿Cuál es tu zona horaria?',
    otherChoices: line('Para otra zona u otra hora, usa ', command('admin daily'), '.'),
    zones: {
      'America/Los_Angeles': 'Los Ángeles',
      'America/Denver': 'Denver',
      'America/Mexico_City': 'Ciudad de México',
      'America/Chicago': 'Chicago',
      'America/Bogota': 'Bogotá',
      'America/New_York': 'Nueva York',
      'America/Buenos_Aires': 'Buenos Aires',
      'America/Sao_Paulo': 'São Paulo',
      UTC: 'UTC',
      'Europe/London': 'Londres',
      'Europe/Berlin': 'Berlín, Madrid',
      'Europe/Athens': 'Atenas',
      'Europe/Moscow': 'Moscú',
      'Asia/Kolkata': 'India',
      'Asia/Singapore': 'Singapur',
      'Asia/Tokyo': 'Tokio',
      'Australia/Sydney': 'Sídney',
      'Pacific/Auckland': 'Auckland',
    },
    askHour: (zone) => `¿A qué hora (${zone})?`,
    hour: (hour) => `${hour}:00`,
    askDays: '¿Qué días?',
    postsAtOnce: 'Al responder, se activa la publicación diaria.',
    days: { 'every-day': 'Todos los días', weekdays: 'De lunes a viernes' },
    chosen: (channel) => ['Configurando el reto diario en ', { channel }, '.'],
  },

  slack: {
    unknownName: 'Alguien',
    sentToDm: 'Te lo envié por mensaje directo.',
    openDm: 'Abrir mensajes',
    pictureIsCurrent: 'Esta imagen está al día.',
    pictureIsOld: '⏳ Imagen antigua. Mira el texto.',
    oldPictureAlt: 'Una posición anterior',
    install: {
      ready: 'Yukon está listo',
      firstStep: line('Vuelve a Slack y escribe ', command('new'), '.'),
      failed: 'Yukon no se instaló',
      whyFailed: 'La solicitud se canceló, tardó demasiado o falló.',
      tryAgain: 'Reintentar',
    },
  },

  spaceSettings: {
    boards: {
      public: line(
        'Por defecto, los tableros de partidas libres son ',
        { bold: 'públicos' },
        ' en todos los canales.',
      ),
      private: line(
        'Por defecto, los tableros de partidas libres son ',
        { bold: 'privados' },
        ' en todos los canales.',
      ),
    },
    ownChoiceWins: line(
      'El cambio se aplica desde el próximo reparto de cada persona. Lo que elija en ',
      command('settings'),
      ' tiene prioridad.',
    ),
    makeBoards: { public: 'Públicos por defecto', private: 'Privados por defecto' },
    adminsOnly: line(
      'Solo puede hacerlo un admin de todo el servidor o espacio de trabajo. Tus propios ajustes están en ',
      command('settings'),
      '.',
    ),
    unknown: line('Ese ajuste no existe. Prueba con ', command('admin settings'), '.'),
  },

  stats: {
    heading: (rules) => `Tus estadísticas de ${rules}`,
    title: (rules) => `Estadísticas de ${rules}`,
    played: 'Partidas',
    won: 'Ganadas',
    unassisted: 'Sin ayuda',
    best: 'Récord vs. par',
    oldBest: 'Récord (par antiguo)',
    noBest: 'no hay',
    wins: {
      title: 'Victorias por dificultad',
      legend: { unassisted: 'Sin ayuda', all: 'Todas' },
      rows: { easy: 'Fácil', medium: 'Intermedio', hard: 'Difícil', unrated: 'Sin nivel' },
      inWords: (rows) =>
        `Victorias por dificultad (sin ayuda / todas): ${rows.map(({ label, unassisted, all }) => `${label} ${unassisted} / ${all}`).join(' · ')}`,
    },
    accuracy: {
      title: 'Precisión',
      value: percent,
      average: (whole, games) =>
        `Precisión: ${percent(whole)} en ${games === 1 ? 'tu última partida' : `tus últimas ${games} partidas`}`,
      trend: (wholes) =>
        `Precisión por partida, desde la más antigua: ${wholes.map(percent).join(', ')}.`,
    },
    currentStreak: 'Racha actual',
    longestStreak: 'Mejor racha',
    weeksWon: 'Semanas ganadas',
    monthsWon: 'Meses ganados',
    figure: (label, value) => `${label}: ${value}`,
    calendar: 'Retos de este canal',
    weekdays: ['Lun', 'Mar', 'Mié', 'Jue', 'Vie', 'Sáb', 'Dom'],
    legend: {
      won: 'Ganado',
      assisted: 'Con ayuda',
      lost: 'Perdido',
      playing: 'En juego',
      skipped: 'Sin jugar',
    },
    recent: (days) =>
      `Últimos retos aquí: ${days.map(({ date, mark }) => `${shortDate(date)} ${MARKS[mark]}`).join(', ')}.`,
  },

  table: {
    title: 'Mesa compartida',
    wonBanner: '¡Ganamos!',
    setUp: (starter) => [starter, ' abrió una mesa. ¡Cualquiera puede mover!'],
    lastMover: (mover) => [mover, ' hizo la última jugada. Cualquiera puede hacer la siguiente.'],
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
  },

  web: {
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
      'Este enlace ya no es válido. Para obtener otro, toca «Abrir tablero» en el chat o escribe /yukon open.',
    noLink: 'Para jugar aquí, toca «Abrir tablero» en tu partida del chat o escribe /yukon open.',
    goodbye: {
      restarting: 'El bot se está reiniciando. Tu partida está a salvo y volverá enseguida.',
      unavailable: 'Ahora no puedo acceder a tu partida. Está a salvo, y seguiré intentándolo.',
      full: 'Hay demasiados tableros abiertos. Seguiré intentándolo, o puedes continuar en el chat.',
      tooFast: 'Vas demasiado rápido para mí. Vuelvo enseguida…',
      tooSlow: 'La conexión va muy lenta. Reintentando…',
      tooLarge: 'Esta página envió un mensaje demasiado grande. Recárgala para seguir.',
      unreadable: 'Esta página envió un mensaje que no puedo leer. Recárgala para seguir.',
      tooManyTabs:
        'Abriste tableros más recientes en otras pestañas. Recarga esta para jugar aquí.',
    },
    page: {
      offline: 'Sin conexión. Tu partida está a salvo y se reconectará sola.',
      waitForConnection: 'Tu última jugada está esperando la conexión. Sigue cuando vuelva.',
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
        [
          'Enter',
          'Jugar la carta. Si hay que elegir, usa el número de la columna, o 0 para la base',
        ],
        ['Esc', 'Dejar la carta en su lugar'],
        ['H', 'Pista'],
        ['U, R', 'Deshacer, rehacer'],
      ],
    },
    firstMove: 'Arrastra una carta, o tócala para jugarla.',
    notOffered: 'Ahora no se puede hacer eso.',
    outOfDate: 'La partida ya había avanzado. Así está ahora.',
    share: 'Compartir en el canal',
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
  },

  welcome: {
    hello: line(
      { bold: 'Hola, soy Yukon' },
      ', el solitario en el que toda carta boca arriba puede moverse. Juega aquí mismo, o aprende en cinco jugadas.',
    ),
    inviteAdmins: 'Un admin puede pedirme que publique un reto al día, para competir entre todos.',
    play: 'Jugar',
    setUp: 'Configurar el reto diario',
  },
};
