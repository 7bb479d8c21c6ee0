import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { figure, percent, tinyDate } from './grammar.ts';

const MARKS = {
  won: 'gewonnen',
  assisted: 'mit Hilfe gewonnen',
  lost: 'verloren',
  playing: 'läuft',
  skipped: 'verpasst',
};

export const forget: Translated<'forget'> = {
  ask: 'Alles löschen, was ich über dich speichere?',
  scope:
    'Das sind deine Spiele, Einstellungen, Statistiken, Serien und Platzierungen. Das lässt sich nicht rückgängig machen.',
  scopeEverywhere:
    'Das sind deine Spiele, Einstellungen, Statistiken, Serien und Platzierungen auf allen Servern. Das lässt sich nicht rückgängig machen.',
  yes: 'Alles löschen',
  notYours: 'Die Frage galt jemand anderem.',
  cancelled: 'Nichts wurde gelöscht.',
  done: 'Erledigt: Deine Daten sind gelöscht. Schon gepostete Nachrichten bleiben im Chat.',
  partlyDone:
    'Deine eigenen Daten sind gelöscht, aber deine ID steht noch in einem gemeinsamen Spiel, das ich nicht lesen kann. Bitte die Person, die mich betreibt, sie zu entfernen.',
};

export const language: Translated<'language'> = {
  title: 'Sprache',
  automatic: 'Automatisch',
  chooseOwn: 'Welche Sprache soll ich mit dir sprechen?',
  chooseForSpace: 'Welche Sprache sollen der tägliche Post und der gemeinsame Tisch haben?',
  ofSpace: (name) => ['Sprache für den täglichen Post und den Tisch: ', { bold: name }],
};

export const settings: Translated<'settings'> = {
  choices: {
    automatic: {
      name: 'Automatische Züge',
      values: {
        on: { name: 'an', button: 'Automatische Züge an' },
        off: { name: 'aus', button: 'Automatische Züge aus' },
      },
    },
    boards: {
      name: 'Freie Spiele',
      values: {
        public: { name: 'öffentlich', button: 'Öffentlich spielen' },
        private: { name: 'privat', button: 'Privat spielen' },
      },
    },
    display: {
      name: 'Spielfeld',
      values: {
        picture: { name: 'Bild', button: 'Spielfeld als Bild' },
        text: { name: 'Text', button: 'Spielfeld als Text' },
      },
    },
    deck: {
      name: 'Karten',
      values: {
        classic: { name: 'klassisch', button: 'Klassische Karten' },
        'four-colour': { name: 'vierfarbig', button: 'Vierfarbige Karten' },
      },
    },
  },
  line: (name, value) => [`${name}: `, { bold: value }],
  footer: line('Änderungen siehst du auf deinem nächsten Spielfeld: ', command('board')),
  unknown: line('Die Einstellung gibt es nicht. Probier ', command('settings'), '.'),
};

export const stats: Translated<'stats'> = {
  heading: (rules) => `Deine Statistik: ${rules}`,
  title: (rules) => `Statistik: ${rules}`,
  played: 'Gespielt',
  won: 'Gewonnen',
  unassisted: 'Siege ohne Hilfe',
  best: 'Bestwert zu Par',
  oldBest: 'Bestwert (altes Par)',
  noBest: 'keiner',
  wins: {
    title: 'Siege nach Schwierigkeit',
    legend: { unassisted: 'Ohne Hilfe', all: 'Alle Siege' },
    rows: { easy: 'Leicht', medium: 'Mittel', hard: 'Schwer', unrated: 'Ohne Stufe' },
    withHelp: (label, all, assisted) => `${label} ${all} (davon ${assisted} mit Hilfe)`,
  },
  accuracy: {
    title: 'Genauigkeit',
    value: percent,
    average: (share, games) =>
      `Genauigkeit: ${percent(share)} in ${games === 1 ? 'einem Spiel' : `${figure(games)} Spielen`}`,
    trend: (shares) =>
      `Genauigkeit pro Spiel, das älteste zuerst: ${shares.map(percent).join(', ')}.`,
  },
  currentStreak: 'Aktuelle Serie',
  longestStreak: 'Längste Serie',
  weeksWon: 'Wochensiege',
  monthsWon: 'Saisonsiege',
  figure: (label, value) => `${label}: ${value}`,
  calendar: 'Tagesspiele in diesem Kanal',
  weekdays: ['Mo', 'Di', 'Mi', 'Do', 'Fr', 'Sa', 'So'],
  legend: {
    won: 'Gewonnen',
    assisted: 'Mit Hilfe',
    lost: 'Verloren',
    playing: 'Läuft',
    skipped: 'Verpasst',
  },
  recent: (recent) =>
    `Letzte Tagesspiele hier: ${recent.map(({ date, mark }) => `${tinyDate(date)} ${MARKS[mark]}`).join(', ')}.`,
};
