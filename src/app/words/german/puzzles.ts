import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { moves, movesDative, points, shortDate, tinyDate } from './grammar.ts';

export const puzzles: Translated<'puzzles'> = {
  goal: (length) => `Decke in ${movesDative(length)} eine Karte auf`,
  title: (length) => `Aufdecken in ${length}`,
  movesLeft: (left) => `noch ${moves(left)}`,
  solvedBanner: 'Gelöst!',
  rule: 'Decke irgendeine verdeckte Karte auf. Was von selbst zur Ablage geht, kostet keinen Zug.',
  tryOf: (number, tries) => `Versuch ${number} von ${tries}`,
  rating: (value) => `Wertung ${value}`,
  missed: (played) => [
    { bold: 'Keine Karte aufgedeckt' },
    ` nach ${played}. Versuch es noch einmal von vorn.`,
  ],
  hint: (column) => [{ bold: 'Tipp:' }, ` Decke die Karte in Spalte ${column} auf.`],
  solved: (number) =>
    number === 1 ? 'Im ersten Versuch gelöst!' : `Im ${number}. Versuch gelöst.`,
  outOfTries: 'Keine Versuche mehr.',
  skipped: 'Übersprungen.',
  solution: 'Lösung',
  otherWay: 'Ein anderer Weg',
  stepOf: (step, steps) => `Zug ${step} von ${steps}`,
  moved: 'Dein Rätsel ist jetzt in einer anderen Nachricht.',
  noneFound: 'Ich habe gerade kein Rätsel gefunden. Versuch es gleich noch einmal.',
  start: 'Ein Rätsel lösen',
  next: 'Nächstes Rätsel',
  takeHint: 'Tipp (−1 Versuch)',
  retry: 'Nächster Versuch',
  skip: 'Überspringen',
  stepThrough: 'Schritt für Schritt',
  stepBack: '‹ Schritt',
  stepOn: 'Schritt ›',
  ratingTitle: 'Rätselwertung',
  record: (best, solved, played) =>
    `Bestwert ${best} · ${solved} von ${played} im ersten Versuch gelöst`,
  dailyHeading: (date) => `Tagesrätsel · ${shortDate(date)}`,
  puzzleOf: (number, all) => `Rätsel ${number} von ${all}`,
  howItRanks: (time) => [
    'Drei Rätsel mit je drei Versuchen: 10, 6 oder 3 Punkte, je nach Versuch. Ende: ',
    { time },
  ],
  earned: (number, earned) =>
    earned > 0
      ? `Rätsel ${number} gelöst: ${points(earned)}!`
      : `Rätsel ${number} bleibt ungelöst.`,
  solvedOf: (solved, all) => `${solved} von ${all} gelöst`,
  stillPlaying: 'spielt noch',
  solutionsWait: (time) => ['Die Lösungen gibt es nach dem Ende des Spieltags: ', { time }],
  closed: 'Dieser Spieltag ist vorbei, es wird nichts mehr gewertet.',
  solutionsGone: 'Die Rätsel dieses Tages habe ich nicht mehr.',
  recap: (date, played, won) =>
    `Rätsel vom ${tinyDate(date)}: ${played} dabei, alle drei gelöst: ${won === 0 ? 'niemand' : won}.`,
  hardest: (number, solved, played) =>
    `Rätsel ${number} war am schwersten: gelöst von ${solved} der ${played}.`,
  format: 'Drei Rätsel pro Tag',
};

export const puzzleObjections: Translated<'objections'> = {
  'not-in-puzzle': line('Das gibt es in einem Rätsel nicht. Spiele einen der Züge.'),
  'few-moves-left': (most) => [
    `Dieser Versuch hat nur noch ${moves(most)}, daher wurde nichts gespielt.`,
  ],
  'no-puzzle': line('Du hast noch kein Rätsel. ', command('puzzle'), ' stellt dir eins.'),
  'damaged-puzzle': line(
    'Dieses Rätsel ist leider beschädigt. ',
    command('puzzle'),
    ' stellt dir ein neues.',
  ),
  'puzzle-over': line('Dieses Rätsel ist vorbei. ', command('puzzle'), ' stellt dir ein neues.'),
  'daily-puzzle-over': line('Dieses Rätsel ist vorbei. ', command('daily'), ' zeigt deinen Stand.'),
  'last-try': line('Das kostet einen Versuch, und dies ist dein letzter.'),
};
