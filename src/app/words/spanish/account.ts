import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { percent, shortDate } from './grammar.ts';

const MARKS = {
  won: 'ganado',
  assisted: 'ganado con ayuda',
  lost: 'perdido',
  playing: 'en juego',
  skipped: 'sin jugar',
};

export const forget: Translated<'forget'> = {
  ask: '¿Borro todo lo que guardo sobre ti?',
  scope: 'Son tus partidas, ajustes, estadísticas, rachas y clasificaciones. No se puede deshacer.',
  scopeEverywhere:
    'Son tus partidas, ajustes, estadísticas, rachas y clasificaciones, en todos los servidores. No se puede deshacer.',
  yes: 'Borrar todo',
  notYours: 'Esa pregunta era para otra persona.',
  cancelled: 'No se borró nada.',
  done: 'Listo: borré tus datos. Los mensajes ya publicados se quedan en el chat.',
  partlyDone:
    'Borré tus datos, pero tu ID sigue en una partida compartida que no puedo leer. Pide a quien aloja el bot que lo quite.',
};

export const language: Translated<'language'> = {
  title: 'Idioma',
  automatic: 'Automático',
  chooseOwn: '¿En qué idioma te hablo?',
  chooseForSpace: '¿En qué idioma publico el reto diario y la mesa compartida?',
  ofSpace: (name) => ['Idioma del reto diario y de la mesa: ', { bold: name }],
};

export const settings: Translated<'settings'> = {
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
};

export const stats: Translated<'stats'> = {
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
    withHelp: (label, all, assisted) => `${label} ${all} (${assisted} con ayuda)`,
  },
  accuracy: {
    title: 'Precisión',
    value: percent,
    average: (whole, games) =>
      `Precisión: ${percent(whole)} en ${games === 1 ? 'una partida' : `${games} partidas recientes`}`,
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
};
