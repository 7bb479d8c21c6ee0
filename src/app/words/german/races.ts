import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';

export const races: Translated<'races'> = {
  title: { sprint: 'Sprint', deal: 'Rennen' },
  duelTitle: { sprint: 'Sprint-Duell', deal: 'Duell' },
  startedBy: (starter) => [starter, ' hat ein Rennen gestartet. Alle können mitmachen.'],
  challenges: (starter, opponent) => [starter, ' fordert ', opponent, ' heraus.'],
  rules: {
    sprint: 'Löse in 3 Minuten so viele Rätsel wie möglich, ab deinem ersten Zug.',
    deal: 'Ein ganzes Spiel, dieselben Karten für alle. Je weniger Züge, desto besser.',
  },
  openUntil: (time) => ['Offen bis ', { time }, '.'],
  lastRunners: 'Geschlossen. Das Ergebnis kommt, sobald alle fertig sind.',

  finished: 'beendet',
  ready: 'bereit',
  playing: 'spielt',
  solved: (puzzles) => `${puzzles} gelöst`,
  missed: (puzzles) => `${puzzles} verfehlt`,
  timeLeft: (clock) => `noch ${clock}`,
  place: ({ place, players, isShared }) =>
    `${isShared ? 'Geteilter ' : ''}Platz ${place} von ${players}`,

  andOthers: (runners) => `…und ${runners} mehr`,
  winner: (name) => ['🏆 ', name, ' gewinnt!'],
  noRival: 'Nur eine Person hat gespielt, also gewinnt niemand.',
  nobodyPlayed: 'Niemand hat gespielt.',
  duelsWon: 'Gewonnene Duelle:',
  wasDeal: (deal) => `Es war Blatt ${deal}.`,

  clockWaits: 'Deine Zeit läuft ab deinem ersten Zug.',
  last: { solved: '✅ Gelöst. Weiter:', missed: '❌ Verfehlt. Weiter:' },
  timeUp: 'Die Zeit ist um!',
  triedAll: 'Das war das letzte Rätsel!',
  closedFirst: 'Das Rennen war vor deinem ersten Zug zu Ende.',
  closed: 'Das Rennen ist geschlossen. Was du jetzt spielst, wird nicht gewertet.',
  secretsWait: 'Die Lösungen gibt es nach dem Rennen.',
  moved: 'Dein Spielfeld im Rennen ist in eine andere Nachricht umgezogen.',

  badDuration: line(
    'Ein Rennen kann 10 Minuten bis einen Tag offen sein. Versuch es mit ',
    command('race', { form: 'sprint', duration: '30m' }),
    ' oder ',
    command('race', { form: 'deal', duration: '2h' }),
    '.',
  ),
  ownOpponent:
    'Zum Duell gehören zwei. Nenne jemand anderen, oder niemanden für ein offenes Rennen.',
  clockWrong:
    'Rennen sind pausiert, weil die Uhr meines Rechners falsch zu gehen scheint. Wer mich betreibt, kann das mit yukon doctor beheben.',
  noCards: 'Ich konnte gerade kein Rennen vorbereiten. Bitte versuch es gleich noch einmal.',
  tooMany: (most, time) => [
    `In diesem Kanal sind ${most} Rennen offen, mehr geht nicht. Mach bei einem mit, oder warte, bis das nächste schließt: `,
    { time },
    '.',
  ],
  full: (most) => [
    `Dieses Rennen ist mit ${most} Personen voll. `,
    command('race'),
    ' startet ein neues.',
  ],
  notYourDuel: line(
    'Dieses Duell tragen zwei andere aus. ',
    command('race'),
    ' startet dein eigenes.',
  ),
  hadYourRun: 'Du warst in diesem Rennen schon dran. Beim nächsten kannst du wieder mitmachen.',
  inItsChannel: (channel) => ['Drücke Revanche unter dem Ergebnis in ', { channel }, '.'],
  gone: line('Dieses Rennen ist nicht mehr gespeichert. ', command('race'), ' startet ein neues.'),

  buttons: {
    start: 'Rennen starten',
    join: 'Mitmachen',
    results: 'Ergebnisse',
    myBoard: 'Mein Spielfeld',
    rematch: 'Revanche',
    skip: 'Überspringen',
    solutions: 'Lösungen',
  },
};

export const raceObjections: Translated<'objections'> = {
  'no-run': line(
    'In diesem Rennen habe ich kein Spiel von dir. ',
    command('race'),
    ' startet ein neues.',
  ),
  'damaged-run': line(
    'Das Spiel ist leider beschädigt und lässt sich nicht öffnen. ',
    command('race'),
    ' startet ein neues Rennen.',
  ),
  'after-the-race': line('Das geht erst nach dem Rennen.'),
};

export const raceQuestions: Translated<'questions'> = {
  'give-up-race': {
    ask: 'Aufgeben beendet dein Rennen. Es zählt dein bester Stand auf der Ablage. Weiter?',
    yes: 'Ja, aufgeben',
  },
};
