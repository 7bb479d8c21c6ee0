import { command, line } from '../parts.ts';
import type { Ending } from '../subjects.ts';
import type { Translated } from '../translation.ts';
import { cards, inMoves, moves, movesDative } from './grammar.ts';

function ended({ how, score }: Ending): string {
  if (how === 'gave-up') return `mit ${cards(score)} auf der Ablage aufgegeben`;
  return `${inMoves(score, undefined, how === 'assisted')} gewonnen`;
}

export const casual: Translated<'casual'> = {
  gaveUp: (home) =>
    `Du hast mit ${cards(home)} auf der Ablage aufgegeben. „Analyse“ zeigt, wo es gekippt ist.`,
  moved: (user) => ['Das Spiel von ', { user }, ' geht in einer anderen Nachricht weiter.'],
  leftAside: (user) => [{ user }, ' hat dieses Spiel beiseitegelegt.'],
  unproved: 'Ich konnte dieses Blatt nicht rechtzeitig prüfen. Vielleicht geht es nicht auf.',
  alreadyDealt: 'Das Spielfeld war veraltet. Hier ist dein aktuelles Spiel.',
  helpedBefore: 'Bei diesen Karten hattest du schon Hilfe, also zählt das Spiel als „mit Hilfe“.',
  setAside: 'Dein angefangenes Spiel liegt bereit: „Voriges Spiel“ holt es zurück.',
  wouldDrop: (kept, deal, count) => [
    `Ich behalte deine letzten ${kept} Spiele, und das älteste läuft noch: `,
    { bold: deal },
    `, nach ${movesDative(count)}. Ein neues Spiel löscht es. Weiter?`,
  ],
  answered: 'Diese Frage hast du beantwortet.',
  nothingChanged: 'Nichts wurde geändert.',
  replaced: line(
    'Das Spiel ist nicht mehr gespeichert. ',
    command('board'),
    ' zeigt dein aktuelles.',
  ),
  noLongerKept: line('Das Spiel ist nicht mehr gespeichert. ', command('new'), ' gibt neu.'),
  notYours: 'Das ist nicht dein Spielfeld, aber du kannst ein eigenes Spiel starten.',
  tryItYourself: (user, number) => [
    'Das ist das Spiel von ',
    { user },
    `. Willst du Blatt ${number} selbst probieren?`,
  ],
  list: {
    heading: 'Deine Spiele',
    untouched: 'noch kein Zug',
    playing: (count) => `läuft, ${moves(count)}`,
    ended,
  },
  challenge: {
    invitation: (deal, user, ending) => [
      { bold: `${deal}: ` },
      { user },
      ` hat ${ended(ending)}. Schaffst du es besser?`,
    ],
    result: (rival, ending) => [{ bold: 'Herausforderung: ' }, rival, ` hat ${ended(ending)}.`],
    target: ({ how, score }) => [
      { bold: 'Herausforderung: ' },
      how === 'gave-up'
        ? `Leg mehr als ${cards(score)} ab.`
        : `Unterbiete einen Sieg ${inMoves(score, undefined, how === 'assisted')}.`,
    ],
    verdict: {
      better: 'Du warst besser!',
      worse: 'Das hat nicht gereicht.',
      tie: 'Gleichstand.',
    },
    yourOwn: 'Das ist deine eigene Herausforderung. Jetzt sind die anderen dran!',
    notTaken: 'Diese Herausforderung hat noch niemand angenommen.',
    alreadyTaken: 'Du hast diese Herausforderung schon angenommen. Hier ist dein Spiel.',
    askToPost:
      'Deine Spielfelder sind privat. Dieses Spiel für alle sichtbar als Herausforderung posten?',
  },
};

export const replay: Translated<'replay'> = {
  banner: 'Gelöst!',
  ofPlayer: (deal, user, ending) => [
    { bold: `Replay von ${deal}: ` },
    { user },
    ` hat ${ended(ending)}.`,
  ],
  ofTable: (deal, ending) => [{ bold: `Replay von ${deal}: ` }, `Der Tisch hat ${ended(ending)}.`],
  alt: (title, count) => `${title} als Animation, vom Geben bis zum Sieg in ${movesDative(count)}.`,
  notMade: 'Die Animation hat gerade nicht geklappt. Versuch es in einer Minute noch mal.',
};
