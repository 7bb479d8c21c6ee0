import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { cards, days, figure, longDate, moves, points, shortDate, tinyDate } from './grammar.ts';

export const daily: Translated<'daily'> = {
  heading: (date) => `Tagesspiel · ${shortDate(date)}`,
  title: (date) => `Tagesspiel ${tinyDate(date)}`,
  gaveUp: (home) => `Du hast mit ${cards(home)} auf der Ablage aufgegeben.`,
  gaveUpAfterBetter: (home) =>
    `Du hast aufgegeben. Es zählt dein bester Stand: ${cards(home)} auf der Ablage.`,
  againstCoach: (overPar) => {
    if (overPar === 0) return 'Gleichstand mit dem Coach.';
    return overPar < 0
      ? `Du hast den Coach um ${moves(-overPar)} geschlagen!`
      : `Der Coach hat ${moves(overPar)} weniger gebraucht.`;
  },
  channelAverage: (count) => `Wer hier gewinnt, braucht im Schnitt ${moves(count)}.`,
  place: ({ place, players, isShared }) =>
    `Bisher ${isShared ? 'geteilter ' : ''}Platz ${figure(place)} von ${figure(players)}`,
  points,
  streak: (count) => `Serie: ${days(count)}`,
  struck: 'Ein Admin hat dieses Ergebnis aus der Rangliste gestrichen.',
  closed: (deal) => `Dieser Spieltag ist vorbei. Es war Blatt ${deal}.`,
  closedUnranked: (deal) =>
    `Dieser Spieltag ist vorbei, ab hier wird nichts mehr gewertet. Es war Blatt ${deal}.`,
  unranked: 'Deinen gewerteten Versuch hattest du heute schon, dieses Spiel zählt also nicht.',
  closes: (time) => ['Ende des Spieltags: ', { time }, '.'],
  howItRanks: (time) => [
    'Je weniger Züge, desto besser. Zurückgenommene zählen mit. Ende: ',
    { time },
    '.',
  ],
  moved: 'Dein Tagesspiel geht in einer anderen Nachricht weiter.',
  notYours: line('Das ist nicht dein Spielfeld. Dein eigenes gibt es mit ', command('daily'), '.'),
  noDeal: 'Ich konnte das heutige Blatt gerade nicht vorbereiten. Versuch es gleich noch mal.',
  damaged: line(
    'Ich kann das Tagesspiel dieses Kanals nicht lesen, daher ist es vorerst geschlossen. Ein Admin kann es mit ',
    command('admin daily'),
    ' reparieren. Freie Spiele gehen weiterhin.',
  ),
  playThereFirst: line('Nutze zuerst ', command('daily'), ' in dem Kanal.'),
  replayWaits: (time) => [
    'Ein Replay würde die Lösung verraten und wartet daher bis zum Ende des Spieltags: ',
    { time },
    '.',
  ],
  replay: (user, date) => [
    { bold: 'Replay: ' },
    { user },
    ` gewinnt das Tagesspiel vom ${longDate(date)}.`,
  ],
  unrankedReplay: (user, date) => [
    { bold: 'Replay: ' },
    { user },
    ` löst das Blatt vom ${longDate(date)} zur Übung, außer Wertung.`,
  ],
};
