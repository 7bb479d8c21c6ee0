import type { Line, Part } from '../../contract/view.ts';
import { dateWriter } from '../dates.ts';
import { listParts } from '../notation.ts';
import { command, joinParts, line } from '../parts.ts';
import type { Champions, When } from '../subjects.ts';
import type { Translated } from '../translation.ts';
import {
  AND,
  cardsHome,
  count,
  figure,
  inMoves,
  LEVELS,
  OR,
  quoted,
  shortDate,
} from './grammar.ts';

const month = dateWriter('es', { month: 'long', year: 'numeric' });

const WEEKDAYS = ['lunes', 'martes', 'miércoles', 'jueves', 'viernes', 'sábados', 'domingos'];
const havePlayed = (players: number): string => count(players, 'persona jugó', 'personas jugaron');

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

export const league: Translated<'league'> = {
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
    playing: (players) => `${count(players, 'partida')} en curso. Aún no hay resultados.`,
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
    highlight: {
      beatPar: (user, by) => ['⭐ ', { user }, ` quedó ${count(by, 'jugada')} bajo par.`],
      matchedPar: (user) => ['🎯 ', { user }, ' igualó el par.'],
      parStood: (par) => [
        `Nadie igualó mis ${count(par, 'jugada')} sin ayuda. La solución está en «Más».`,
      ],
      closest: (user, cards) => [
        { user },
        ` llegó más lejos, con ${cardsHome(cards)}. La solución está en «Más».`,
      ],
    },
    more: 'Aprende el juego en cinco jugadas, o recibe un aviso los días que no hayas jugado.',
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
    openDeal: 'Reto actual',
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
    clockBehind:
      'Las publicaciones están en espera porque el reloj de mi servidor parece estar mal. Quien me aloja puede arreglarlo con yukon doctor.',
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
    neverPingsEveryone: [
      '⚠️ Nunca menciono a todo el mundo, así que nadie recibe aviso. Elige un rol al que la gente pueda unirse, con ',
      command('admin daily'),
      '.',
    ],
    cannotPing: (role) => [
      '⚠️ No puedo mencionar a ',
      { role },
      '. En Ajustes del servidor → Roles, permite que cualquiera lo mencione, o dame permiso para mencionar a @everyone.',
    ],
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
  noMoves: 'sin jugadas',
  assistedWins: (wins) => `${count(wins, 'victoria')} con ayuda`,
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
    key: { under: 'una jugada bajo par', over: 'una jugada sobre par', level: 'justo el par' },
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
};
