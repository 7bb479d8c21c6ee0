import { cardLabel } from '../notation.ts';
import type { Translated } from '../translation.ts';
import { AND, moves, percent } from './grammar.ts';

export const assistance: Translated<'assistance'> = {
  hint: 'Tipp:',
  runnerUp: 'Der zweitbeste Zug ist schwächer:',
  betterChance: (chance, other, otherChance) =>
    `Damit liegt deine Chance bei ${percent(chance)}, mit ${other} bei ${percent(otherChance)}.`,
  peeked: 'Hierfür habe ich unter die verdeckten Karten geschaut, damit es sicher aufgeht.',
  peekedFirst: 'Für den ersten Zug habe ich unter die verdeckten Karten geschaut.',
  leadUp: (first, more) => ['Die Folge ', first, ...more.map((move) => `, ${move}`), ', '],
  carries: (card, rider) => `${cardLabel(card)} nimmt dabei ${cardLabel(rider)} mit.`,
  merits: {
    'safe-home': (move) => [move, ' ist sicher: Die Karte wird nicht mehr gebraucht.'],
    finishes: (move) => [move, ' macht allen Karten den Weg zur Ablage frei.'],
    'turns-card': (move, column) => [move, ` deckt in Spalte ${column} eine Karte auf.`],
    'makes-room': (move, column, king) => [
      move,
      ` räumt Spalte ${column} für ${king === undefined ? 'einen König' : cardLabel(king)}.`,
    ],
    empties: (move, column) => [move, ` räumt Spalte ${column}.`],
    'frees-for-home': (move, card) => [move, ` legt ${cardLabel(card)} für die Ablage frei.`],
    'frees-host': (move, card, guest) => [
      move,
      ` legt ${cardLabel(card)} frei, und darauf passt ${cardLabel(guest)}.`,
    ],
    prepares: (move, card) => [move, ` macht den Weg für ${cardLabel(card)} frei.`],
    uncovers: (move, card) => [move, ` legt ${cardLabel(card)} frei.`],
  },
  flaws: {
    'still-needed': (move, guest) =>
      `${move} nimmt eine Karte weg, auf die noch ${guest === undefined ? 'eine verdeckte Karte' : cardLabel(guest)} passen könnte.`,
    blocks: (move, card) => `Nach ${move} sitzt ${cardLabel(card)} fest.`,
    strands: (move, card) => `Nach ${move} war ${cardLabel(card)} nie mehr zu bewegen.`,
    buries: (move, card) => `${move} verbaut ${cardLabel(card)}, die nächste Karte für die Ablage.`,
    'fills-column': (move) => `${move} belegt eine Spalte, die ein anderer König braucht.`,
  },
  noHint: {
    lost: 'Von hier aus geht das Spiel nicht mehr auf.',
    unknown: 'Ich konnte nicht rechtzeitig klären, ob das noch aufgeht.',
  },
  rewindOffer: '„Zurückspulen“ führt zur letzten Stellung, die nachweislich lösbar ist.',
  rewound: (count) =>
    `${count > 0 ? `${moves(count)} zurückgespult. ` : ''}Von hier aus ist das Spiel lösbar.`,
  wentBack: (count) => `${moves(count)} zurückgespult. Probier einen anderen Weg!`,

  playOut: 'Zu Ende spielen lassen',
  playedOut: (count) => `Der Coach hat für dich zu Ende gespielt: ${moves(count)}.`,
  handedBack: (count) =>
    `Der Coach hat ${moves(count)} gespielt und ist sich nicht mehr sicher. Du bist dran.`,
  noPlayOut: 'Der Coach konnte gerade nicht spielen. Versuch es gleich noch mal.',

  practice: {
    fact: 'Übung',
    end: 'Übung beenden',
    began: 'Das ist eine Übung. Dein Sieg bleibt dir in jedem Fall.',
    won: (count) => `Übung gewonnen: ${moves(count)}. Dein Ergebnis bleibt, wie es war.`,
    ended: 'Die Übung ist beendet. Dein Ergebnis bleibt, wie es war.',
  },
};

export const review: Translated<'review'> = {
  heading: 'Analyse',
  moveOf: (number, total) => `Zug ${number} von ${total}`,
  busy: 'Ich konnte das Spiel gerade nicht analysieren. Versuch es gleich noch mal.',
  tooSoon:
    'Die Analyse gibt es, wenn das Spiel vorbei ist oder feststeckt. Bis dahin hilft „Tipp“.',
  accuracy: (share) => `Genauigkeit: ${percent(share)}.`,
  noAccuracy: 'Es gab keine Entscheidung zu bewerten.',
  noMistakes: 'Jeder Zug war solide.',
  noClearMistake: 'Kein Zug war ein klarer Fehler.',
  slips: (named, more) =>
    `Der Rest ging durch Ungenauigkeiten verloren: ${AND.format([...named.map(({ number, before, after }) => `Zug ${number} (von ${percent(before)} auf ${percent(after)})`), ...(more > 0 ? [more === 1 ? 'eine weitere' : `${more} weitere`] : [])])}.`,
  hindsight: {
    secret: 'Ob es aufgegangen wäre, zeigt sich am Ende des Spieltags.',
    'lost-from-start': 'Dieses Blatt war von Anfang an unlösbar. An deinen Zügen lag es nicht.',
    'still-winnable': 'Dieses Spiel war noch zu gewinnen.',
    undecided: 'Ich konnte nicht rechtzeitig klären, bis wohin das Spiel lösbar ist.',
    'lost-at': (number) => `Bis Zug ${number} war es zu gewinnen.`,
    'lost-by': (number) =>
      `Spätestens mit Zug ${number} war es verloren, genauer weiß ich es nicht.`,
  },
  mistake: (number, played, before, after) => [
    { bold: `Zug ${number}, ${played}, war ein Fehler:` },
    ` Deine Chance fiel von ${percent(before)} auf ${percent(after)}.`,
  ],
  slip: (number, played, before, after) => [
    { bold: `Zug ${number}, ${played}, war ungenau:` },
    ` Deine Chance fiel von ${percent(before)} auf ${percent(after)}.`,
  ],
  thenTurned: (cards, left) =>
    `Mit dem Aufdecken von ${AND.format(cards.map(cardLabel))} wurden daraus ${percent(left)}.`,
  lowPoint: (number, played, before) => [
    { bold: `Zug ${number}, ${played}, war dein Tiefpunkt:` },
    ` Deine Chance lag bei ${percent(before)}.`,
  ],
  better: 'Besser:',
  unluckyCard: (number, played, cards, before, after) => [
    { bold: `Zug ${number}, ${played}, war Pech:` },
    ` ein solider Zug, aber er deckte ${AND.format(cards.map(cardLabel))} auf. Deine Chance fiel von ${percent(before)} auf ${percent(after)}.`,
  ],
  punished: (number, played) => [
    { bold: `Zug ${number}, ${played}, war Pech:` },
    ' ein solider Zug, aber die Karten lagen ungünstig.',
  ],
  turnedUp: (cards) => `Er deckte ${AND.format(cards.map(cardLabel))} auf.`,
  wouldHaveWon: 'Das hätte gewonnen:',
  lastChance: (number, played, better) => [
    { bold: `Vor Zug ${number}, ${played}, war das Spiel zu gewinnen.` },
    ` Bei diesen Karten führt ${better} zum Sieg.`,
  ],
  stoppedEarly: (better) => [
    { bold: 'Hier hast du aufgehört.' },
    ` Bei diesen Karten führt ${better} zum Sieg.`,
  ],
  showMe: 'Zeig es mir',
  line: (line) => `${line.join(', dann ')}.`,
  turnsUp: (cards) => `Das deckt ${AND.format(cards.map(cardLabel))} auf.`,
  countsAsHelp: 'Spielst du weiter, zählt das als Hilfe.',
  isPractice: 'Weiterspielen ist eine Übung und ändert kein Ergebnis.',
  alreadyLost: 'Bei diesen Karten war das Spiel da schon verloren.',
  labels: {
    mistake: (number) => `Zug ${number}: Fehler`,
    slip: (number) => `Zug ${number}: ungenau`,
    lowPoint: (number) => `Zug ${number}: Tiefpunkt`,
    badLuck: (number) => `Zug ${number}: Pech`,
    lastChance: (number) => `Zug ${number}: lösbar`,
    end: 'Schlussstellung',
  },
  chart: 'Gewinnchance',
  legend: { mistake: 'Fehler', 'bad-luck': 'Pech', played: 'Dein Zug', better: 'Besser' },
  winningMove: 'Gewinnzug',

  stepping: { previous: 'Voriger Zug', next: 'Nächster Zug', best: 'Beste Züge' },
  ownMove: (move, share) => `Dein Zug: ${move} (${percent(share)}).`,
  helpedMove: (move, share) => `Zug des Coachs: ${move} (${percent(share)}).`,
  chartInWords: (start, later) =>
    `Gewinnchance: ${[`${percent(start)} am Anfang`, ...later.map((point) => `${percent(point.percent)} nach Zug ${point.move}`)].join(', ')}.`,
};
