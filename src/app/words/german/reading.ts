import { cardLabel, listParts } from '../notation.ts';
import { command } from '../parts.ts';
import { type ProblemSentences, sentenceFor } from '../problem-sentences.ts';
import type { Translated } from '../translation.ts';
import { EXAMPLE_MOVE, figure, FITTING_CARD, moveLabel, OR, quoted, RANKS } from './grammar.ts';

const EXAMPLES: Partial<Record<string, string>> = { moves: '7h 8s, as', time: '9:00 oder 21:30' };

const SENTENCES: ProblemSentences = {
  'too-long': ({ limit }) => `Das ist mir zu lang: höchstens ${figure(limit)} Zeichen.`,
  'unknown-command': ({ typed }) => [
    `${quoted(typed)} kenne ich nicht. `,
    command('help'),
    ' zeigt, was ich kann.',
  ],
  'unknown-admin-command': ({ commands }) => [
    'Probier ',
    ...listParts(
      OR,
      commands.map((one) => ({ command: one })),
    ),
    '.',
  ],
  misspelt: ({ typed, guess }) => [
    `${quoted(typed)} kenne ich nicht. Meinst du `,
    { command: guess },
    '?',
  ],
  'is-a-button': () => [
    'Das ist ein Button unter deinem Spielfeld. ',
    command('board'),
    ' zeigt es.',
  ],
  'missing-option': ({ option }) => {
    const example = EXAMPLES[option];
    return `Da fehlt die Angabe ${quoted(option)}${example ? `, etwa ${example}` : ''}.`;
  },
  'bad-choice': ({ typed, option, choices }) =>
    `Für ${quoted(option)} geht ${OR.format(choices)}, aber nicht ${quoted(typed)}.`,
  'unknown-option': ({ typed, choices }) =>
    `${quoted(typed)} passt hier nicht. Probier ${OR.format(choices)}.`,
  'takes-no-options': ({ typed, command: name }) => [
    `${quoted(typed)} passt hier nicht. Probier `,
    command(name),
    ' ohne Zusatz.',
  ],
  'schedule-needs-admin': ({ typed }) => [
    `${quoted(typed)} passt hier nicht. Probier `,
    command('daily'),
    ' ohne Zusatz. Für den Zeitplan beginnst du mit /yukon admin.',
  ],
  'bad-user': ({ typed }) =>
    `Ich weiß nicht, wer ${quoted(typed)} ist. Tippe @ und wähle eine Person aus der Liste.`,
  'bad-role': ({ typed }) =>
    `${quoted(typed)} kann ich nicht erwähnen. Tippe @ und wähle eine Rolle oder Gruppe aus der Liste.`,
  'bad-channel': ({ typed }) =>
    `Den Kanal ${quoted(typed)} kenne ich nicht. Tippe # und wähle einen aus der Liste.`,
  'bad-deal': ({ typed, maxDigits }) =>
    `${quoted(typed)} ist keine Blattnummer. Nimm eine ganze Zahl ab 1 mit höchstens ${maxDigits} Stellen, oder wähle easy, medium, hard oder any.`,
  'misspelt-deal': ({ typed, guess }) => [
    `${quoted(typed)} ist keine Blattnummer. Meinst du `,
    { command: guess },
    '?',
  ],
  'unsupported-deal': ({ typed }) =>
    `${quoted(typed)} kann ich nicht geben: Die „ms“-Blätter von PySolFC gehen nur unter 32.000. Ohne „ms“ ergibt die Nummer andere Karten.`,

  'bad-time': ({ typed }) =>
    `${quoted(typed)} verstehe ich nicht als Uhrzeit. Probier 9:00 oder 21:30.`,
  'bad-days': ({ typed }) =>
    `${quoted(typed)} verstehe ich nicht als Wochentage. Schreib sie auf Englisch: weekdays, every day oder mon, wed, fri.`,
  'unknown-zone': ({ typed }) =>
    `Die Zeitzone ${quoted(typed)} kenne ich nicht. Probier eine Großstadt wie Berlin, oder UTC+2.`,
  'zone-or-rules': ({ typed }) =>
    `Meinst du mit ${quoted(typed)} die Zeitzone oder die Regeln? Schreib ${quoted(`${typed} time`)} oder ${quoted(`${typed} rules`)}.`,
  'misspelt-word': ({ typed, guess }) => `${quoted(typed)} kenne ich nicht. Meinst du ${guess}?`,
  'given-twice': ({ first, second }) =>
    `${quoted(first)} und ${quoted(second)} gehen nicht zusammen. Wähle eins davon.`,

  'unreadable-move': ({ typed }) => [
    `${quoted(typed)} verstehe ich nicht. Probier zum Beispiel `,
    EXAMPLE_MOVE,
    '.',
  ],
  'no-move-named': () => ['Nenne eine Karte und ihr Ziel, etwa ', EXAMPLE_MOVE, '.'],
  'card-first': () => 'Nenne erst die Karte, dann ihr Ziel, etwa Herz 7 auf Pik 8.',
  'no-move-fits': () => 'Dazu passt kein Zug. Nenne die Karten mit Farbe, etwa Herz 7 auf Pik 8.',
  'several-moves-fit': ({ board, moves: fitting }) =>
    `Meinst du ${OR.format(fitting.map((move) => moveLabel(board, move)))}?`,
  'all-home': () => 'Diese Karten liegen schon auf der Ablage.',
  'no-such-column': ({ columns }) => `Es gibt nur die Spalten 1 bis ${columns}.`,
  'no-empty-column': () => 'Keine Spalte ist leer.',
  'no-empty-column-or-king': () => 'Keine Spalte ist leer, und nur ein König dürfte hinein.',
  'in-line': ({ ordinal, problem }) => [
    `Nichts wurde gespielt. Zug ${ordinal}: `,
    ...sentenceFor(SENTENCES, problem),
  ],

  'already-home': ({ card }) => `${cardLabel(card)} liegt schon auf der Ablage und bleibt dort.`,
  'not-face-up': ({ card }) => `${cardLabel(card)} ist noch verdeckt.`,
  covered: ({ card }) =>
    `${cardLabel(card)} liegt nicht frei, und nur freie Karten dürfen auf die Ablage.`,
  'out-of-turn': ({ card, next }) =>
    `${cardLabel(card)} darf noch nicht auf die Ablage. Jede Farbe beginnt mit dem Ass, und jetzt ist ${cardLabel(next)} dran.`,
  'same-column': ({ card }) => `${cardLabel(card)} kann nicht innerhalb der eigenen Spalte ziehen.`,
  'king-only': ({ card }) => `In eine leere Spalte darf nur ein König, nicht ${cardLabel(card)}.`,
  'no-fit': ({ card, target, rules }) =>
    `${cardLabel(card)} passt nicht auf ${cardLabel(target)}, sondern nur auf ${FITTING_CARD[rules]}.`,
  'target-covered': ({ target }) =>
    `${cardLabel(target)} liegt nicht frei, und anlegen kannst du nur an freie Karten.`,
  'target-face-down': () => 'Die nächste Karte dieser Spalte ist noch verdeckt.',
  'no-move': ({ card, needs, hosts }) => {
    const wording = {
      host: `${OR.format(hosts.map(cardLabel))} in einer anderen Spalte frei liegen`,
      column: 'eine Spalte leer sein',
      uncovering: 'die Karte für die Ablage frei liegen',
    };
    return `${cardLabel(card)} kann nicht ziehen. Dazu müsste ${OR.format(needs.map((need) => wording[need]))}.`;
  },
  'heads-column': ({ card }) =>
    `${cardLabel(card)} kann nicht ziehen und steht schon am Anfang einer Spalte.`,
};

export const reading: Translated<'reading'> = {
  vocabulary: {
    ranks: {
      ...Object.fromEntries(RANKS.map((rank, index) => [index + 1, [rank]])),
      1: ['Ass', 'As'],
      5: ['Fünf', 'Fuenf'],
      11: ['Bube', 'Buben', 'B'],
      12: ['Dame', 'D'],
      13: ['König', 'Koenig'],
    },
    suits: { C: ['Kreuz', 'Treff'], D: ['Karo'], H: ['Herz'], S: ['Pik'] },
    home: ['Ablage', 'ablegen'],
    empty: ['leer', 'leere', 'frei', 'freie', 'Lücke'],
    onto: ['auf', 'an', 'nach', 'in', 'zur'],
    next: ['dann', 'danach', 'und'],
    filler: ['der', 'die', 'das', 'den', 'eine', 'Spalte', 'bitte'],
  },
  problem: (problem) => sentenceFor(SENTENCES, problem),
};
