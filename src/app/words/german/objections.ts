import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { counter, moves } from './grammar.ts';
import { puzzleObjections } from './puzzles.ts';
import { raceObjections, raceQuestions } from './races.ts';

const hours = counter('Stunde', 'Stunden');

export const objections: Translated<'objections'> = {
  ...puzzleObjections,
  ...raceObjections,
  'no-casual-game': line('Du hast hier noch kein Spiel. ', command('new'), ' startet eins.'),
  'no-daily-game': line(
    'Von dem Tag habe ich kein Spiel von dir. Das heutige spielst du mit ',
    command('daily'),
    '.',
  ),
  'no-table': line('Hier gibt es gerade keinen Tisch. ', command('table'), ' eröffnet einen.'),
  'damaged-casual-game': line(
    'Das Spiel ist leider beschädigt und lässt sich nicht öffnen. ',
    command('new'),
    ' gibt neu.',
  ),
  'damaged-daily-game': line(
    'Das Spiel ist leider beschädigt und lässt sich nicht öffnen. ',
    command('daily'),
    ' legt die heutigen Karten neu aus.',
  ),
  'damaged-table': line(
    'Dieser Tisch ist leider beschädigt und lässt sich nicht öffnen. ',
    command('table'),
    ' eröffnet einen neuen.',
  ),
  'game-over': line('Das Spiel ist vorbei. ', command('new'), ' gibt neu.'),
  'nothing-to-undo': line('Es gibt keinen Zug zum Zurücknehmen.'),
  'nothing-to-redo': line('Es gibt keinen Zug zum Wiederholen.'),
  'cannot-finish': line('Mit Ablegen allein geht das Spiel noch nicht auf.'),
  'already-won': line('Dieses Spiel zählt schon als gewonnen, da gibt es nichts aufzugeben.'),
  'not-your-undo': line('Der letzte Zug war nicht deiner, also kannst du ihn nicht zurücknehmen.'),
  'not-your-redo': line('Der Zug war nicht deiner, aber du kannst ihn selbst noch mal spielen.'),
  'too-long': (most) => [
    `Ein Spiel hat höchstens ${moves(most)}. Mit „Zug zurück“ oder „Von vorn“ geht es weiter.`,
  ],
  'needs-authority': (count) => [
    `Das darf nur, wer den Tisch eröffnet hat oder hier moderiert. Nach ${hours(count)} ohne Zug dürfen es alle.`,
  ],
  'hints-off': (time) => [
    'Im Tagesspiel dieses Kanals gibt es keine Tipps bis zum Ende des Spieltags: ',
    { time },
    '.',
  ],
  'review-waits': (time) => [
    'Die Analyse gibt es nach deinem Versuch oder am Ende des Spieltags: ',
    { time },
    '.',
  ],
  'attempt-over': (time) => ['Dein heutiger Versuch ist vorbei. Nächstes Blatt: ', { time }, '.'],
};

export const questions: Translated<'questions'> = {
  ...raceQuestions,
  'first-hint': {
    ask: 'Ein Tipp zählt als Hilfe: Dein Versuch landet dann hinter jedem Sieg ohne Hilfe. Weiter?',
    yes: 'Tipp zeigen',
  },
  'give-up-daily': {
    ask: 'Aufgeben beendet den heutigen Versuch und zählt für deine Serie als verpasster Tag. Weiter?',
    yes: 'Ja, aufgeben',
  },
  'hint-table': {
    ask: 'Mit einem Tipp zählt das Spiel für alle am Tisch als „mit Hilfe“. Weiter?',
    yes: 'Tipp zeigen',
  },
  'assist-table': {
    ask: 'Damit zählt das Spiel für alle am Tisch als „mit Hilfe“. Weiter?',
    yes: 'Ja, weiter',
  },
  'rewind-table': {
    ask: 'Zurückspulen kann auch Züge der anderen zurücknehmen. Weiter?',
    yes: 'Ja, zurückspulen',
  },
  'restart-table': { ask: 'Den Tisch für alle von vorn beginnen?', yes: 'Ja, von vorn' },
  'end-table': { ask: 'Den Tisch für alle beenden?', yes: 'Ja, beenden' },
};
