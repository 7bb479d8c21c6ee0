import { targetOf } from '../../engine/board.ts';
import { type Card, rankOf, suitOf } from '../../engine/cards.ts';
import type { Line, Part } from '../contract/view.ts';
import { dateWriter } from './dates.ts';
import { cardLabel, listParts, moveWriter, quote } from './notation.ts';
import { command, joinParts, line } from './parts.ts';
import { type ProblemSentences, sentenceFor } from './problem-sentences.ts';
import type { Champions, Ending, When } from './subjects.ts';
import type { Translation } from './translation.ts';

// A deal is a "Blatt", the daily the "Tagesspiel", a board the "Spielfeld" and home the "Ablage".

const AND = new Intl.ListFormat('de', { type: 'conjunction' });
const OR = new Intl.ListFormat('de', { type: 'disjunction' });
const PERCENT = new Intl.NumberFormat('de', { style: 'unit', unit: 'percent' });

const RANKS = 'Ass Zwei Drei Vier Fünf Sechs Sieben Acht Neun Zehn Bube Dame König'.split(' ');
const SUITS = { C: 'Kreuz', D: 'Karo', H: 'Herz', S: 'Pik' };
const RULES = { yukon: 'Yukon', russian: 'Russisch', alaska: 'Alaska' };
const DIFFICULTIES = { easy: 'leicht', medium: 'mittel', hard: 'schwer' };
const WEEKDAYS = 'montags dienstags mittwochs donnerstags freitags samstags sonntags'.split(' ');
const MARKS = {
  won: 'gewonnen',
  assisted: 'mit Hilfe gewonnen',
  lost: 'verloren',
  playing: 'läuft',
  skipped: 'verpasst',
};
const FITTING_CARD = {
  yukon: 'die nächsthöhere Karte, Rot auf Schwarz oder Schwarz auf Rot',
  russian: 'die nächsthöhere Karte derselben Farbe',
  alaska: 'die nächsthöhere oder nächstniedrigere Karte derselben Farbe',
};

const moveLabel = moveWriter('Ablage', 'leer');
const figure = (amount: number): string => amount.toLocaleString('de');
const percent = (amount: number): string => PERCENT.format(amount);
const quoted = (text: string): string => quote(text, '„', '“');

function counter(one: string, many: string): (amount: number) => string {
  return (amount) => `${figure(amount)} ${amount === 1 ? one : many}`;
}

const moves = counter('Zug', 'Züge');
const movesDative = counter('Zug', 'Zügen');
const cards = counter('Karte', 'Karten');
const days = counter('Tag', 'Tage');
const daysDative = counter('Tag', 'Tagen');
const hours = counter('Stunde', 'Stunden');
const points = counter('Punkt', 'Punkte');
const pointsDative = counter('Punkt', 'Punkten');
const wins = counter('Sieg', 'Siege');
const people = counter('Person', 'Personen');
const others = counter('weitere Person', 'weitere');

const shortDate = dateWriter('de', { weekday: 'short', day: 'numeric', month: 'short' });
const tinyDate = dateWriter('de', { day: 'numeric', month: 'short' });
/** For sentences, where an abbreviation's dot would meet the full stop. */
const longDate = dateWriter('de', { day: 'numeric', month: 'long' });
const month = dateWriter('de', { month: 'long', year: 'numeric' });

const spoken = (card: Card): string => `${SUITS[suitOf(card)]}-${RANKS[rankOf(card) - 1] ?? ''}`;

function inMoves(count: number, par: number | undefined, assisted: boolean): string {
  const notes = [...(par === undefined ? [] : [`Par ${par}`]), ...(assisted ? ['mit Hilfe'] : [])];
  return `in ${movesDative(count)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

function ended({ how, score }: Ending): string {
  if (how === 'gave-up') return `mit ${cards(score)} auf der Ablage aufgegeben`;
  return `${inMoves(score, undefined, how === 'assisted')} gewonnen`;
}

function names(users: readonly string[], more: number): Part[] {
  const rest = more > 0 ? [users.length > 0 ? others(more) : people(more)] : [];
  return listParts(AND, [...users.map((user) => ({ user })), ...rest]);
}

function crowned(title: string, champions: Champions): Line {
  const who = names(champions.named, champions.others);
  return [{ bold: `${title}: ` }, ...who, ` mit ${pointsDative(champions.points)}!`];
}

function at({ time, zone, days: chosen = [] }: When): string {
  const short: Partial<Record<string, string>> = {
    '': 'jeden Tag',
    '1234567': 'jeden Tag',
    '12345': 'montags bis freitags',
    '67': 'am Wochenende',
  };
  const named = AND.format(chosen.map((day) => WEEKDAYS[day - 1] ?? ''));
  return `${short[chosen.join('')] ?? named} um ${time} Uhr (${zone})`;
}

function dayLabel(date: string | undefined): Part {
  return { bold: `${date === undefined ? 'Gestern' : shortDate(date)}: ` };
}

const EXAMPLE_MOVE = command('move', { moves: '7h 8s' });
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

export const german: Translation = {
  tag: 'de',
  name: 'Deutsch',

  assistance: {
    hint: 'Tipp:',
    runnerUp: 'Der zweitbeste Zug ist schwächer:',
    betterChance: (chance, other, otherChance) =>
      `Damit liegt deine Chance bei ${percent(chance)}, mit ${other} bei ${percent(otherChance)}.`,
    sameChance: (chance, other) =>
      `Deine Chance liegt bei ${percent(chance)}, und ${other} sieht etwa gleich gut aus.`,
    peeked: 'Hierfür habe ich unter die verdeckten Karten geschaut, damit es sicher aufgeht.',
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
      buries: (move, card) =>
        `${move} verbaut ${cardLabel(card)}, die nächste Karte für die Ablage.`,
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
  },

  board: {
    rules: RULES,
    someone: 'Jemand',
    deal: (rules, number) =>
      rules === 'yukon' ? `Blatt ${number}` : `Blatt ${number} (${RULES[rules]})`,
    shortDeal: (rules, number) => `${rules === 'yukon' ? 'Blatt' : RULES[rules]} ${number}`,
    winnable: (difficulty) => `lösbar, ${DIFFICULTIES[difficulty]}`,
    par: (par) => `Par ${par}`,
    moves,
    assisted: 'mit Hilfe',
    lastMove: (move) => `Zuletzt: ${move}`,
    turned: (turned) => `${turned} aufgedeckt`,
    wentHome: (gone) => `${gone} abgelegt`,
    manyWentHome: (count) => `${cards(count)} abgelegt`,
    cousinRule: {
      russian: `Hier passt eine Karte auf ${FITTING_CARD.russian}.`,
      alaska: `Hier passt eine Karte auf ${FITTING_CARD.alaska}.`,
    },
    deadEnd: {
      'no-moves': 'Kein Zug mehr möglich.',
      circles: 'Die übrigen Züge führen nur im Kreis herum.',
      'no-progress': 'Kein Zug kann mehr eine Karte aufdecken oder ablegen.',
    },
    wayOut: 'Nimm einen Zug zurück oder wähle unten einen Ausweg.',
    noWayOut: 'Dieses Blatt ist nicht lösbar.',
    youWon: (count, par, assisted) => [{ bold: 'Gewonnen' }, ` ${inMoves(count, par, assisted)}!`],
    wonBanner: 'Gewonnen!',
    outOfDate: 'Das Spielfeld war veraltet, also wurde nichts gespielt. Hier ist das aktuelle.',
    cameBack: 'Willkommen zurück in diesem Spiel.',
    spokenButton: (move, column, turnsCard) =>
      `${move}, aus Spalte ${column}${turnsCard ? ', deckt eine Karte auf' : ''}`,
    text: {
      home: 'Ablage:',
      allHome: 'alle 52 Karten',
      noneHome: 'noch leer',
      hidden: (count) => `(${count} verdeckt)`,
      empty: 'leer',
    },
    alt: {
      home: (tops) =>
        `Ablage: ${tops.join(', ') || 'leer'}. Jede Spalte endet mit ihrer freien Karte.`,
      column: (number, hidden, shown) => {
        const all = [...(hidden > 0 ? [`${hidden} verdeckt`] : []), ...shown];
        return `Spalte ${number}: ${all.join(', ') || 'leer'}.`;
      },
    },
  },

  buttons: {
    undo: 'Zug zurück',
    redo: 'Zug vor',
    hint: 'Tipp',
    more: 'Mehr',
    back: 'Zurück',
    cancel: 'Abbrechen',
    finish: 'Alles ablegen',
    restart: 'Von vorn',
    giveUp: 'Aufgeben',
    playOn: 'Weiterspielen',
    rewind: 'Zurückspulen',
    review: 'Analyse',
    playFromHere: 'Ab hier weiterspielen',
    newGame: 'Neues Spiel',
    newDeal: 'Neues Blatt',
    dealAnyway: 'Trotzdem geben',
    playThisDeal: 'Dieses Blatt spielen',
    previousGame: 'Voriges Spiel',
    myGames: 'Meine Spiele',
    settings: 'Einstellungen',
    help: 'Hilfe',
    challenge: 'Herausfordern',
    takeChallenge: 'Herausforderung annehmen',
    replay: 'Replay',
    postToChannel: 'Im Kanal posten',
    share: 'Teilen',
    leaderboard: 'Rangliste',
    todaysDaily: 'Heutiges Tagesspiel',
    casualGame: 'Freies Spiel',
    newCasualGame: 'Neues freies Spiel',
    endTable: 'Beenden',
    newTable: 'Neuer Tisch',
    joinTable: 'Am Tisch mitspielen',
    myOwnGame: 'Mein eigenes Spiel',
    whoElse: 'Wer war noch dabei?',
  },

  cards: {
    label: cardLabel,
    spoken,
    move: moveLabel,
    spokenMove: (board, move) => {
      const target = targetOf(board, move);
      if (target !== undefined) return `${spoken(move.card)} auf ${spoken(target)}`;
      return `${spoken(move.card)} ${move.to === 'home' ? 'auf die Ablage' : 'in eine leere Spalte'}`;
    },
  },

  casual: {
    gaveUp: (home) =>
      `Du hast mit ${cards(home)} auf der Ablage aufgegeben. „Analyse“ zeigt, wo es gekippt ist.`,
    moved: (user) => ['Das Spiel von ', { user }, ' geht in einer anderen Nachricht weiter.'],
    leftAside: (user) => [{ user }, ' hat dieses Spiel beiseitegelegt.'],
    unproved: 'Ich konnte dieses Blatt nicht rechtzeitig prüfen. Vielleicht geht es nicht auf.',
    alreadyDealt: 'Das Spielfeld war veraltet. Hier ist dein aktuelles Spiel.',
    pressAgain:
      'Deine Spielfelder sind privat, deshalb geht es hier weiter. Drück den Button bitte noch einmal.',
    setAside: 'Dein angefangenes Spiel liegt bereit: „Voriges Spiel“ holt es zurück.',
    wouldDrop: (kept, deal, count) => [
      `Ich behalte deine letzten ${kept} Spiele, und das älteste läuft noch: `,
      { bold: deal },
      `, nach ${movesDative(count)}. Ein neues Spiel löscht es. Weiter?`,
    ],
    nothingChanged: 'Nichts wurde geändert.',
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
      alreadyTaken: 'Du hast diese Herausforderung schon angenommen. Hier ist dein Spiel.',
      askToPost:
        'Deine Spielfelder sind privat. Dieses Spiel für alle sichtbar als Herausforderung posten?',
    },
  },

  commands: {
    yukon: 'Yukon-Solitär spielen',
    admin: 'Das Yukon-Tagesspiel dieses Kanals verwalten',
    descriptions: {
      new: 'Ein neues Spiel starten',
      move: 'Einen oder mehrere Züge eintippen',
      board: 'Dein Spiel wieder hierher holen',
      open: 'Die Karten im Browser ziehen',
      games: 'Zu einem deiner letzten zehn Spiele zurückkehren',
      daily: 'Das Tagesspiel dieses Kanals spielen',
      remind: 'Eine Erinnerung bekommen, wenn dein Tagesspiel noch aussteht',
      leaderboard: 'Die Rangliste dieses Kanals ansehen',
      stats: 'Deine Siege und Serien ansehen',
      table: 'Mit dem ganzen Kanal an einem Tisch spielen',
      settings: 'Aussehen und Ablauf deiner Spiele wählen',
      learn: 'Das Spiel in fünf Zügen lernen',
      help: 'Die Regeln und Tricks zum Gewinnen',
      forget: 'Alles löschen, was über dich gespeichert ist',
      'admin daily': 'Jeden Tag ein Blatt in diesem Kanal posten',
      'admin status': 'Nachsehen, wann das nächste Blatt kommt',
      'admin stop': 'Den täglichen Post stoppen',
      'admin remove': 'Ein Ergebnis aus der Rangliste streichen oder wieder aufnehmen',
      'admin exclude': 'Eine Person von der Rangliste ausschließen oder wieder zulassen',
      'admin settings': 'Die Vorgaben für diesen Server wählen',
    },
    options: {
      deal: 'Eine Blattnummer, um genau diese Karten zu spielen',
      difficulty: 'Wie schwer das lösbare Blatt ist; „Beliebig“ mischt nur',
      'daily difficulty':
        'Wie schwer die Blätter sind; „Ansteigend“ geht jede Woche von leicht bis schwer',
      rules: 'Yukon oder eine Variante',
      moves: 'Etwa Herz 7 auf Pik 8, oder 7h 8s, as',
      boards: 'Wer freie Spiele sieht, wenn jemand nichts anderes wählt',
      period: 'Welcher Zeitraum',
      time: 'Etwa 9:00 oder 21:30',
      zone: 'Etwa Berlin oder UTC+2',
      days: 'Auf Englisch, etwa weekdays, every day oder mon wed fri',
      hints: 'Ob in gewerteten Spielen Tipps erlaubt sind',
      role: 'Wen jeder neue Post erwähnt',
      player: 'Welche Person',
      day: 'Etwa yesterday, Friday oder 2027-01-04. Ohne Angabe das letzte Ergebnis',
      action: '„Rückgängig“ nimmt es zurück',
    },
    choices: {
      ...RULES,
      easy: 'Leicht',
      medium: 'Mittel',
      hard: 'Schwer',
      any: 'Beliebig',
      climbing: 'Ansteigend',
      today: 'Heute',
      yesterday: 'Gestern',
      week: 'Diese Woche',
      'last-week': 'Letzte Woche',
      month: 'Dieser Monat',
      all: 'Gesamt',
      public: 'Öffentlich',
      private: 'Privat',
      on: 'An',
      off: 'Aus',
      remove: 'Streichen',
      exclude: 'Ausschließen',
      undo: 'Rückgängig',
    },
  },

  daily: {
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
    notYours: line(
      'Das ist nicht dein Spielfeld. Dein eigenes gibt es mit ',
      command('daily'),
      '.',
    ),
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
  },

  discord: { onItsWay: 'Kommt sofort …', boardUpdated: 'Das Spielfeld oben ist aktuell.' },

  forget: {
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
  },

  general: {
    tooFast: 'Das ist mir zu schnell. Warte ein paar Sekunden und mach dann weiter.',
    busy: 'Ich habe gerade zu viel zu tun, das hat nicht geklappt. Versuch es gleich noch mal.',
    unknownButton: line('Den Button kenne ich nicht. ', command('board'), ' zeigt dein Spiel.'),
    adminsOnly: line(
      'Das darf nur, wer diesen Kanal verwaltet. ',
      command('daily'),
      ' können alle spielen.',
    ),
    posted: 'Im Kanal gepostet.',
    alreadyPosted: 'Das ist schon auf dem Weg in den Kanal.',
    cannotPost: 'In dem Kanal kann ich nicht posten. Lade mich ein und versuch es noch mal.',
    unreadable:
      'Ich kann etwas Gespeichertes nicht lesen und habe es nicht angerührt. Sag bitte der Person Bescheid, die mich betreibt.',
    storeFailed: line(
      'Ich komme gerade leider nicht an meinen Speicher. Dein Spiel ist gespeichert. Versuch es gleich noch mal, oder sieh mit ',
      command('board'),
      ' nach, wie es steht.',
    ),
    failed: line(
      'Da ist leider etwas schiefgegangen. Dein Spiel ist gespeichert. Versuch es gleich noch mal, oder sieh mit ',
      command('board'),
      ' nach, wie es steht.',
    ),
  },

  help: {
    lesson: [
      [{ bold: 'Yukon' }, ': Leg jede Farbe vom Ass bis zum König ab.'],
      [
        '• Jede offene Karte darf samt allem darauf an eine freie, nächsthöhere Karte, Rot und Schwarz im Wechsel.',
      ],
      ['• In leere Spalten darf nur ein König. Abgelegt bleibt abgelegt.'],
      [{ bold: 'Taktik' }, ': Erst aufdecken. Räume eine Spalte nur, wenn ein König bereitliegt.'],
      [
        { bold: 'Zeichen' },
        ': Grüne Karten können ziehen, ⭐ deckt auf. Ein Tipp zählt als Hilfe.',
      ],
      [{ bold: 'Varianten' }, ': Russisch geht in Farbe abwärts, Alaska auch aufwärts.'],
      ['Par ist meine Zugzahl ohne Spicken. Unterbiete sie!'],
      [{ bold: 'Spielen' }, ': Zug antippen, oder ', EXAMPLE_MOVE, '.'],
      [
        'Probier ',
        command('new', { difficulty: 'easy' }),
        ' oder ',
        command('new', { rules: 'alaska' }),
        '.',
      ],
    ],
    showMore: 'Mehr Hilfe',
    more: [
      [{ bold: 'Im Bild' }],
      ['• Grün mit ▸: Die Karte kann ziehen.'],
      ['• Goldrahmen: der letzte Zug.'],
      ['• Stern: gerade aufgedeckt.'],
      ['• Blau mit Pfeil: ein Tipp.'],
      ['• Rosa in der Analyse: dein Zug.'],
      [{ bold: 'Auf einem Button' }],
      [
        '3️⃣ 7♥ → 8♠ ⭐ legt die 7♥ aus Spalte 3 auf die 8♠ und deckt eine Karte auf. Ein Tipp ist grün.',
      ],
      [{ bold: 'Die Varianten' }],
      ['• Russisch: Eine Karte passt auf die nächsthöhere derselben Farbe.'],
      ['• Alaska: auch auf die nächstniedrigere.'],
      [{ bold: 'Öfter gewinnen' }],
      ['• Schau tief in die Spalten.'],
      ['• Leg nicht zu früh ab.'],
      ['• Verbau dir die Asse nicht.'],
    ],
  },

  home: {
    dailies: 'Heutige Tagesspiele',
    noDailies: 'Jeder Kanal hat sein eigenes Tagesspiel. Wähle unten einen Kanal und spiel mit.',
    ownDaily: 'Nur du',
    today: {
      unplayed: 'noch nicht gespielt',
      playing: 'läuft',
      won: 'gewonnen',
      'gave-up': 'aufgegeben',
    },
    streak: (count) => `Serie: ${days(count)}`,
    openDaily: (number) => `Tagesspiel ${number} öffnen`,
    pickDaily: 'Tagesspiel eines Kanals',
  },

  language: {
    title: 'Sprache',
    automatic: 'Automatisch',
    chooseOwn: 'Welche Sprache soll ich mit dir sprechen?',
    chooseForSpace: 'Welche Sprache sollen der tägliche Post und der gemeinsame Tisch haben?',
    ofSpace: (name) => ['Sprache für den täglichen Post und den Tisch: ', { bold: name }],
  },

  league: {
    post: {
      noHints: 'ohne Tipps',
      closed: 'beendet',
      par: (par) => `Par ${par}`,
      invitation: (time) => [
        'Gleiche Karten für alle. Wer die wenigsten Züge braucht, gewinnt. Ende: ',
        { time },
        '.',
      ],
      nobodyYet: 'Noch hat niemand gespielt. Mach den Anfang!',
      entered: (count) => `Bisher ${figure(count)} dabei:`,
      weekWon: (monday, champions) => crowned(`👑 Wochensieg (ab ${longDate(monday)})`, champions),
      monthWon: (first, champions) => crowned(`🏆 Saisonsieg im ${month(first)}`, champions),
      weekSoFar: (leaders) => crowned('Diese Woche vorn', leaders),
      recap: (date, played, won, best) => [
        dayLabel(date),
        `${figure(played)} dabei, ${won === 0 ? 'kein Sieg' : `${wins(won)}: `}`,
        ...joinParts(
          best.map((win) => [
            { user: win.user },
            ` (${moves(win.moves)}${win.assisted ? ', 💡 mit Hilfe' : ''})`,
          ]),
          ', ',
        ),
        won > best.length ? ` und ${others(won - best.length)}.` : '.',
      ],
      recapUnknown: (date, played) => [dayLabel(date), `${figure(played)} dabei.`],
      milestone: {
        streak: (user, count) => ['🔥 ', { user }, ` hat eine Serie von ${daysDative(count)}.`],
        wins: (user, count) => [
          '🎉 ',
          { user },
          ` hat zum ${count === 1 ? 'ersten' : `${count}.`} Mal ohne Hilfe gewonnen.`,
        ],
      },
      channelStreak: (count) => `Serie des Kanals: ${days(count)}.`,
    },
    leaderboard: {
      periods: {
        today: 'Heute',
        yesterday: 'Gestern',
        week: 'Diese Woche',
        'last-week': 'Letzte Woche',
        month: 'Dieser Monat',
        all: 'Gesamt',
      },
      lastDeal: 'Voriges Blatt',
      dates: {
        day: shortDate,
        week: (from, to) => `${tinyDate(from)} bis ${tinyDate(to)}`,
        month,
        all: () => 'Tagesspiele dieses Kanals',
      },
      bestDays: (count) =>
        count === 1
          ? 'Es zählt jeweils der beste Tag.'
          : `Es zählen jeweils die besten ${days(count)}.`,
      absence: {
        invited: line('Du stehst noch nicht drauf. Spiel mit: ', command('daily'), '.'),
        'attempt-used': line(
          'Deinen gewerteten Versuch hattest du heute schon. Beim nächsten Blatt bist du dabei.',
        ),
        excluded: line('Ein Admin hat dich von der Rangliste dieses Kanals ausgeschlossen.'),
      },
      postedBy: (user) => ['gepostet von ', { user }],
      assisted: 'Mit Hilfe',
      home: cards,
      unnamed: (row) => `Person ${row}`,
      altRow: (place, name, score) => `Platz ${place}: ${name}, ${score}`,
    },
    admin: {
      on: (when) => [{ bold: 'Der tägliche Post ist aktiv' }, `: ${at(when)}.`],
      nextPost: (time) => ['Nächster Post: ', { time }, '.'],
      offTheHour:
        'Das weicht einmalig von der üblichen Zeit ab: Das heutige Blatt war schon draußen und endet nie vorzeitig.',
      skipsOne:
        'Früher kommt keiner, denn das heutige Blatt ist schon draußen und läuft bis dahin.',
      notPosted: 'Das heutige Blatt ist noch nicht gepostet. Ich versuche es weiter.',
      rules: (name) => `Regeln: ${name}`,
      difficulty: {
        climbing: 'montags leicht, zum Wochenende hin schwer',
        easy: 'immer leicht',
        medium: 'immer mittel',
        hard: 'immer schwer',
      },
      hintsOn: 'Tipps erlaubt',
      hintsOff: 'ohne Tipps',
      fromNextDeal: 'Das heutige Blatt bleibt, wie es ist. Das hier gilt ab dem nächsten.',
      pings: (role) => ['Jeder neue Post erwähnt ', { role }, '.'],
      excluded: (users, more) => ['Von der Rangliste ausgeschlossen: ', ...names(users, more), '.'],
      paused: (remedy) => [{ bold: 'Der tägliche Post pausiert.' }, ` ${remedy}`],
      retry: (when) => [
        'Nutze danach noch mal ',
        command('admin daily'),
        `, oder warte: Ich versuche es ${at(when)}.`,
      ],
      never: line(
        'Hier gibt es keinen täglichen Post. Schalte ihn mit ',
        command('admin daily'),
        ' samt Uhrzeit und Zeitzone ein.',
      ),
      off: (when) => [
        'Hier gibt es keinen täglichen Post. ',
        command('admin daily'),
        ` schaltet ihn wieder ein: ${at(when)}.`,
      ],
      stopped: line(
        'Der tägliche Post ist aus. Das heutige Blatt läuft zu Ende, und ',
        command('daily'),
        ' geht weiterhin.',
      ),
      needsTime: 'Da fehlt die Uhrzeit, etwa 9:00 oder 21:30.',
      whichZone: (typed, zones) => `Meinst du mit ${quoted(typed)} ${OR.format(zones)}?`,
      damaged:
        'Ich kann Zeitplan und Blätter dieses Kanals nicht lesen. Wer mich betreibt, kann sie vielleicht wiederherstellen. Oder fang neu an: Ergebnisse und Punkte bleiben, aber der Zeitplan, das heutige Blatt, Ausschlüsse und laufende Serien gehen verloren.',
      afresh: line(
        'Erledigt: Dieser Kanal fängt neu an. Schalte den Post mit ',
        command('admin daily'),
        ' samt Uhrzeit und Zeitzone ein.',
      ),
    },
    moderation: {
      removed: (user, date) => [
        'Das Ergebnis von ',
        { user },
        ` am ${longDate(date)} ist aus der Rangliste gestrichen.`,
      ],
      restored: (user, date) => [
        'Das Ergebnis von ',
        { user },
        ` am ${longDate(date)} steht wieder in der Rangliste.`,
      ],
      noResults: (user) => [{ user }, ' hat in diesem Kanal kein Ergebnis.'],
      noResultOn: (user, date) => [{ user }, ` hat hier kein Ergebnis vom ${longDate(date)}.`],
      nothingRemoved: (user) => ['Von ', { user }, ' wurde hier kein Ergebnis gestrichen.'],
      badDay: (typed) =>
        `${quoted(typed)} verstehe ich nicht als Tag. Probier today, yesterday, Friday oder 2027-01-04.`,
      excluded: (user) => [
        { user },
        ' ist von der Rangliste dieses Kanals ausgeschlossen, kann aber weiter spielen.',
      ],
      included: (user) => [{ user }, ' steht mit allen Ergebnissen wieder in der Rangliste.'],
      notExcluded: (user) => [{ user }, ' ist hier nicht ausgeschlossen.'],
    },
    buttons: {
      play: 'Spielen',
      playToday: 'Zum heutigen Blatt',
      myGame: 'Mein Spiel',
      solution: 'Lösung',
      practise: 'Üben',
      ofDate: (date, label) => `${tinyDate(date)}: ${label}`,
      invite: 'Yukon einladen',
      startAfresh: 'Neu anfangen',
    },
    difficulty: DIFFICULTIES,
    players: people,
    points,
    moves,
    winsIn: (won, played) =>
      won === 0 ? `${days(played)} gespielt` : `${wins(won)} an ${daysDative(played)}`,
    cardsHome: (count) => `${cards(count)} abgelegt`,
    stillPlaying: (count) => `${cards(count)} abgelegt, spielt noch`,
    you: (user) => [{ user }, ' (du)'],
    alsoPlaced: (count, place) => `… und ${others(count)} auf Platz ${place}`,
    unread: (count) =>
      `Die Ergebnisse von ${people(count)} kann ich nicht lesen, hier fehlt also vielleicht etwas.`,
    share: {
      won: (user, date, win) => [
        { user },
        ` hat das Tagesspiel vom ${longDate(date)} ${inMoves(win.moves, win.par, win.assisted)} gewonnen.`,
      ],
      notWon: (user, date, home) => [
        { user },
        ` hat im Tagesspiel vom ${longDate(date)} ${cards(home)} abgelegt.`,
      ],
    },
    solution: {
      title: 'Lösung des Tages',
      heading: (count) => [{ bold: 'Lösung' }, ` in ${movesDative(count)}.`],
      notNow: 'Das konnte ich gerade nicht berechnen. Versuch es gleich noch mal.',
    },
  },

  lesson: {
    start: 'So geht’s',
    heading: (step, steps, title) => `Schritt ${step} von ${steps}: ${title}`,
    steps: {
      fit: {
        title: 'Eine Karte anlegen',
        rule: 'Du gewinnst, wenn alle Karten auf der Ablage liegen, den vier Stapeln oben. Um Karten freizulegen, legst du eine an die letzte Karte einer anderen Spalte an. Die muss um eins höher sein, Rot und Schwarz im Wechsel.',
        ask: 'Wohin passt der Bube J♥? Tippe auf seinen Zug.',
      },
      turn: {
        title: 'Eine Karte aufdecken',
        rule: 'Eine verdeckte Karte dreht sich um, sobald nichts mehr auf ihr liegt. Solche Züge tragen einen ⭐.',
        ask: 'Deck die verdeckte Karte in Spalte 2 auf.',
      },
      load: {
        title: 'Eine verbaute Karte ziehen',
        rule: 'Jede offene Karte darf ziehen, egal wie tief sie liegt. Alle Karten auf ihr wandern mit, auch ungeordnet.',
        ask: 'Zieh die Dame Q♦ aus Spalte 1, samt allem darauf.',
      },
      king: {
        title: 'Könige',
        rule: 'In eine leere Spalte darf nur ein König.',
        ask: 'Besetze Spalte 4.',
      },
      home: {
        title: 'Ablegen',
        rule: 'Jede Farbe kommt der Reihe nach auf die Ablage, vom Ass bis zum König. Hier sind alle bis zur 8 abgelegt.',
        ask: 'Leg die nächste Karte ab.',
      },
    },
    notThisStep: (move) => `${move} ist erlaubt, aber in diesem Schritt nicht gefragt.`,
    tryThis: (move) => ['Probier ', { bold: move }, '.'],
    won: line(
      { bold: 'Gewonnen!' },
      ' Die übrigen Karten sind von selbst auf die Ablage gewandert.',
    ),
    realGames:
      'Im echten Spiel ist jeder Zug auf einem Button erlaubt. Deck zuerst verdeckte Karten auf.',
    dailyIsIn: (channel) => ['Das heutige Tagesspiel findest du in ', { channel }, '.'],
  },

  objections: {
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
    'not-your-undo': line(
      'Der letzte Zug war nicht deiner, also kannst du ihn nicht zurücknehmen.',
    ),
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
  },

  questions: {
    'first-hint': {
      ask: 'Ein Tipp zählt als Hilfe: Dein Versuch landet dann hinter jedem Sieg ohne Hilfe. Weiter?',
      yes: 'Tipp zeigen',
    },
    'give-up-daily': {
      ask: 'Aufgeben beendet den heutigen Versuch und zählt für deine Serie als verpasster Tag. Weiter?',
      yes: 'Ja, aufgeben',
    },
    'restart-table': { ask: 'Den Tisch für alle von vorn beginnen?', yes: 'Ja, von vorn' },
    'end-table': { ask: 'Den Tisch für alle beenden?', yes: 'Ja, beenden' },
  },

  reading: {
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
  },

  remedies: {
    'add-to-channel': 'Ich sehe diesen Kanal nicht. Füge mich hinzu.',
    'allow-direct-messages':
      'Erlaube in deinen Privatsphäre-Einstellungen Direktnachrichten von mir.',
    reinstall: 'Installiere Yukon in diesem Workspace neu, mit allen angefragten Berechtigungen.',
    'grant-permissions':
      'Gib mir unter Kanal bearbeiten → Berechtigungen „Kanal ansehen“, „Nachrichten senden“ und „Dateien anhängen“. Ein Thread braucht auch „Nachrichten in Threads senden“.',
    'reopen-thread': 'Öffne und entsperre diesen Thread, oder nimm einen normalen Kanal.',
    'add-to-thread': 'Dieser Thread ist privat. Erwähne mich darin, um mich hinzuzufügen.',
    'invite-to-server':
      'Dieser Server hat meine Befehle, aber mich nicht. Lade mich über den Link unten ein.',
    'invite-to-channel': 'Hol mich mit /invite @Yukon in diesen Kanal.',
    'invite-to-hidden-channel':
      'Hol mich mit /invite @Yukon in diesen Kanal. In fremden Direktnachrichten kann ich nicht posten.',
    'allow-posting': 'Erlaube Yukon in den Einstellungen dieses Kanals, hier zu posten.',
    'turn-on-messages-tab':
      'Schalte in Yukons App-Einstellungen unter „App Home“ den „Messages Tab“ ein.',
    'raise-message-limit':
      'Dieser Workspace hat Slacks Nachrichtenlimit erreicht. Bitte die Person, der er gehört, es zu erhöhen.',
  },

  reminders: {
    start: 'Erinnere mich',
    stop: 'Nicht mehr erinnern',
    play: 'Spielen',
    goToChannel: 'Im Kanal spielen',
    on: [
      { bold: 'Erinnerungen sind an.' },
      ' Hast du das Tagesspiel dieses Kanals noch nicht gespielt, schicke ich dir vor Schluss eine Direktnachricht.',
    ],
    alreadyOn: [
      { bold: 'Deine Erinnerungen sind schon an.' },
      ' Sie kommen vor Schluss, wenn du noch nicht gespielt hast.',
    ],
    off: (channel) => [
      'Erinnerungen für ',
      { channel },
      ' sind aus. Mit ',
      command('remind'),
      ' schaltest du sie dort wieder ein.',
    ],
    due: (channel, time) => [
      'Das Tagesspiel in ',
      { channel },
      ' wartet auf dich. Ende: ',
      { time },
      '.',
    ],
    last: 'Lässt du auch dieses aus, erinnere ich dich nicht mehr.',
  },

  replay: {
    banner: 'Gelöst!',
    ofPlayer: (deal, user, ending) => [
      { bold: `Replay von ${deal}: ` },
      { user },
      ` hat ${ended(ending)}.`,
    ],
    ofTable: (deal, ending) => [
      { bold: `Replay von ${deal}: ` },
      `Der Tisch hat ${ended(ending)}.`,
    ],
    alt: (title, count) =>
      `${title} als Animation, vom Geben bis zum Sieg in ${movesDative(count)}.`,
    notMade: 'Die Animation hat gerade nicht geklappt. Versuch es in einer Minute noch mal.',
  },

  review: {
    heading: 'Analyse',
    moveOf: (number, total) => `Zug ${number} von ${total}`,
    busy: 'Ich konnte das Spiel gerade nicht analysieren. Versuch es gleich noch mal.',
    accuracy: (share) => `Genauigkeit: ${percent(share)}.`,
    noAccuracy: 'Es gab keine Entscheidung zu bewerten.',
    noMistakes: 'Jeder Zug war solide.',
    noClearMistake: 'Kein Zug war ein klarer Fehler.',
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
    better: 'Besser:',
    unluckyCard: (number, played, card, before, after) => [
      { bold: `Zug ${number}, ${played}, war Pech:` },
      ` ein solider Zug, aber er deckte ${cardLabel(card)} auf. Deine Chance fiel von ${percent(before)} auf ${percent(after)}.`,
    ],
    punished: (number, played) => [
      { bold: `Zug ${number}, ${played}, war Pech:` },
      ' ein solider Zug, aber die Karten lagen ungünstig.',
    ],
    wouldHaveWon: 'Das hätte gewonnen:',
    lastChance: (number, played, better) => [
      { bold: `Vor Zug ${number}, ${played}, war das Spiel zu gewinnen.` },
      ` Bei diesen Karten führt ${better} zum Sieg.`,
    ],
    stoppedEarly: (better) => [
      { bold: 'Hier hast du aufgehört.' },
      ` Bei diesen Karten führt ${better} zum Sieg.`,
    ],
    countsAsHelp: 'Spielst du weiter, zählt das als Hilfe.',
    alreadyLost: 'Bei diesen Karten war das Spiel da schon verloren.',
    labels: {
      mistake: (number) => `Zug ${number}: Fehler`,
      badLuck: (number) => `Zug ${number}: Pech`,
      lastChance: (number) => `Zug ${number}: lösbar`,
      end: 'Schlussstellung',
    },
    chart: 'Gewinnchance',
    legend: { mistake: 'Fehler', 'bad-luck': 'Pech', played: 'Dein Zug', better: 'Besser' },
    winningMove: 'Gewinnzug',
    chartInWords: (start, later) =>
      `Gewinnchance: ${[`${percent(start)} am Anfang`, ...later.map((point) => `${percent(point.percent)} nach Zug ${point.move}`)].join(', ')}.`,
  },

  settings: {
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
  },

  setup: {
    adminsOnly: line(
      'Den täglichen Post kann nur einrichten, wer den Kanal verwaltet. Bis dahin kannst du ',
      command('daily'),
      ' spielen.',
    ),
    intro: (channel) => ['Ich poste jeden Tag ein Blatt in ', { channel }, '.'],
    askZone: 'Welche Zeitzone hast du?',
    otherChoices: line('Für andere Zeitzonen oder Uhrzeiten nutze ', command('admin daily'), '.'),
    zones: {
      'America/Los_Angeles': 'Los Angeles',
      'America/Denver': 'Denver',
      'America/Mexico_City': 'Mexiko-Stadt',
      'America/Chicago': 'Chicago',
      'America/Bogota': 'Bogotá',
      'America/New_York': 'New York',
      'America/Buenos_Aires': 'Buenos Aires',
      'America/Sao_Paulo': 'São Paulo',
      UTC: 'UTC',
      'Europe/London': 'London',
      'Europe/Berlin': 'Berlin',
      'Europe/Athens': 'Athen',
      'Europe/Moscow': 'Moskau',
      'Asia/Kolkata': 'Indien',
      'Asia/Singapore': 'Singapur',
      'Asia/Tokyo': 'Tokio',
      'Australia/Sydney': 'Sydney',
      'Pacific/Auckland': 'Auckland',
    },
    askHour: (zone) => `Um wie viel Uhr (${zone})?`,
    hour: (hour) => `${hour} Uhr`,
    askDays: 'An welchen Tagen?',
    postsAtOnce: 'Deine Antwort schaltet den täglichen Post ein.',
    days: { 'every-day': 'Jeden Tag', weekdays: 'Montag bis Freitag' },
    chosen: (channel) => ['Du richtest das Tagesspiel in ', { channel }, ' ein.'],
  },

  slack: {
    unknownName: 'Jemand',
    sentToDm: 'Ich habe es dir als Direktnachricht geschickt.',
    openDm: 'Nachricht öffnen',
    pictureIsCurrent: 'Dieses Bild ist aktuell.',
    pictureIsOld: '⏳ Altes Bild. Es gilt der Text oben.',
    oldPictureAlt: 'Eine frühere Stellung',
    install: {
      ready: 'Yukon ist bereit',
      firstStep: ['Geh zurück zu Slack und tippe ', command('new'), '.'],
      failed: 'Yukon wurde nicht hinzugefügt',
      whyFailed: 'Die Anfrage wurde abgebrochen, hat zu lange gedauert oder ist fehlgeschlagen.',
      tryAgain: 'Noch mal versuchen',
    },
  },

  spaceSettings: {
    boards: {
      public: line('Freie Spiele sind in jedem Kanal standardmäßig ', { bold: 'öffentlich' }, '.'),
      private: line('Freie Spiele sind in jedem Kanal standardmäßig ', { bold: 'privat' }, '.'),
    },
    ownChoiceWins: line(
      'Eine Änderung gilt jeweils ab dem nächsten Blatt. Die eigene Wahl in ',
      command('settings'),
      ' geht vor.',
    ),
    makeBoards: { public: 'Öffentlich als Standard', private: 'Privat als Standard' },
    adminsOnly: line(
      'Das dürfen nur Admins des ganzen Servers oder Workspace. Für dich selbst wählst du in ',
      command('settings'),
      '.',
    ),
    unknown: line('Die Einstellung gibt es nicht. Probier ', command('admin settings'), '.'),
  },

  stats: {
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
      inWords: (rows) =>
        `Siege nach Schwierigkeit (ohne Hilfe / alle): ${rows.map(({ label, unassisted, all }) => `${label} ${unassisted} / ${all}`).join(' · ')}`,
    },
    accuracy: {
      title: 'Genauigkeit',
      value: percent,
      average: (share, games) =>
        `Genauigkeit: ${percent(share)} in ${games === 1 ? 'deinem letzten Spiel' : `deinen letzten ${figure(games)} Spielen`}`,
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
  },

  table: {
    title: 'Gemeinsamer Tisch',
    wonBanner: 'Geschafft!',
    setUp: (starter) => [starter, ' hat einen Tisch eröffnet. Alle dürfen ziehen!'],
    lastMover: (mover) => [mover, ' hat zuletzt gezogen. Wer will, macht weiter.'],
    won: (count, par, assisted) => [
      { bold: 'Gemeinsam gewonnen' },
      ` ${inMoves(count, par, assisted)}!`,
    ],
    ended: (home) => `Die Runde am Tisch endete mit ${cards(home)} auf der Ablage.`,
    credits: (players, more) => [
      ...joinParts(
        players.map((player) => [player.name, ` ${moves(player.moves)}`]),
        ', ',
      ),
      ...(more > 0 ? [` und ${others(more)}`] : []),
    ],
    moreCredits: 'Auch am Tisch',
    noMoreCredits: 'Das waren alle.',
    moved: 'Der gemeinsame Tisch geht in einer anderen Nachricht weiter.',
    tooLate:
      'Jemand war knapp schneller, dein Klick wurde nicht gespielt. Das Spielfeld ist jetzt aktuell: Versuch es noch mal!',
    done: 'Erledigt. Der Tisch ist aktuell.',
    alreadyHere: 'Dieser Kanal hat schon einen Tisch. Hier ist er.',
    noDeal: 'Ich habe gerade kein lösbares Blatt gefunden. Versuch es gleich noch mal.',
    typedElsewhere:
      'Eingetippte Züge gehen an dein eigenes Spiel. Für den gemeinsamen Tisch wähle erst „Am Tisch mitspielen“.',
  },

  web: {
    openBoard: 'Spielfeld öffnen',
    playInBrowser: 'Im Browser spielen',
    linkReady: (minutes) => [
      `Spiel dasselbe Spiel im Browser und zieh dort die Karten. Der Link gilt ${minutes} Minuten. Behalte ihn für dich: Wer ihn öffnet, spielt in deinem Namen.`,
    ],
    needsAddress: [
      'Das Spielfeld im Browser ist hier nicht eingerichtet. Wer mich betreibt, müsste ',
      { code: 'PUBLIC_URL' },
      ' auf die https-Adresse setzen, unter der ich erreichbar bin.',
    ],
    connecting: 'Deine Karten kommen …',
    expired:
      'Dieser Link ist abgelaufen. Einen neuen gibt es im Chat mit „Spielfeld öffnen“ oder /yukon open.',
    noLink:
      'Um hier zu spielen, tippe im Chat bei deinem Spiel auf „Spielfeld öffnen“, oder gib /yukon open ein.',
    goodbye: {
      restarting: 'Der Bot startet neu. Dein Spiel ist gespeichert und gleich wieder da.',
      unavailable:
        'Ich komme gerade nicht an dein Spiel. Es ist gespeichert, und ich versuche es weiter.',
      full: 'Gerade sind zu viele Spielfelder offen. Ich versuche es weiter, oder du spielst im Chat.',
      tooFast: 'Das ist mir zu schnell. Gleich geht es weiter …',
      tooSlow: 'Die Verbindung ist sehr langsam. Neuer Versuch …',
      tooLarge:
        'Diese Seite hat eine zu große Nachricht gesendet. Lade sie neu, um weiterzuspielen.',
      unreadable:
        'Diese Seite hat eine unlesbare Nachricht gesendet. Lade sie neu, um weiterzuspielen.',
      tooManyTabs:
        'Du hast neuere Spielfelder in anderen Tabs offen. Lade diesen neu, um hier zu spielen.',
    },
    page: {
      offline:
        'Du bist offline. Dein Spiel ist gespeichert, und die Verbindung kommt von selbst wieder.',
      waitForConnection:
        'Dein letzter Zug wartet auf die Verbindung. Spiel weiter, sobald sie wieder da ist.',
      noMove: 'Diese Karte kann gerade nicht ziehen.',
      chooseTarget: 'Die Karte passt an mehrere Stellen. Wähle eine.',
      more: 'Mehr',
      close: 'Schließen',
      cancel: 'Abbrechen',
      howToPlay: 'So geht’s',
      foundations: { C: 'Kreuz-Ablage', D: 'Karo-Ablage', H: 'Herz-Ablage', S: 'Pik-Ablage' },
      help: [
        'Leg alle 52 Karten ab, jede Farbe vom Ass bis zum König. Jede offene Karte darf samt allem darauf ziehen. In eine leere Spalte darf nur ein König.',
        'Zieh eine Karte oder tippe sie an.',
      ],
      keys: [
        ['1 – 7', 'Zu einer spielbaren Karte dieser Spalte'],
        ['N', 'Zur nächsten spielbaren Karte'],
        ['← ↑ ↓ →', 'Die Karten durchgehen'],
        [
          'Enter',
          'Karte spielen. Bei mehreren Zielen die Spaltennummer drücken, oder 0 für die Ablage',
        ],
        ['Esc', 'Karte zurücklegen'],
        ['H', 'Tipp'],
        ['U, R', 'Zug zurück, Zug vor'],
      ],
    },
    firstMove: 'Zieh eine Karte oder tippe sie an.',
    notOffered: 'Das geht gerade nicht.',
    outOfDate: 'Das Spiel war schon weiter. Das ist der aktuelle Stand.',
    share: 'Im Kanal teilen',
    gameOver: 'Spiel vorbei',
    rule: {
      yukon: 'Eine Karte passt auf eine freie, nächsthöhere Karte, Rot und Schwarz im Wechsel.',
      russian: 'Eine Karte passt auf die nächsthöhere derselben Farbe, wenn diese frei liegt.',
      alaska:
        'Eine Karte passt auf die nächsthöhere oder nächstniedrigere derselben Farbe, wenn diese frei liegt.',
    },
    movedBy: (name, move) => `${name} hat ${move} gespielt.`,
    column: (number, faceDown, faceUp) =>
      faceDown + faceUp === 0
        ? `Spalte ${number}, leer`
        : `Spalte ${number}, ${faceDown} verdeckt, ${faceUp} offen`,
    played: (move) => `${move}.`,
    turnedUp: (turned) => `Aufgedeckt: ${AND.format(turned.map(spoken))}.`,
    wentHome: (gone) =>
      gone.length > 4
        ? `${cards(gone.length)} abgelegt.`
        : `Abgelegt: ${AND.format(gone.map(spoken))}.`,
    undone: 'Der Zug wurde zurückgenommen.',
    atStart: 'Die Karten liegen wie am Anfang.',
  },

  welcome: {
    hello: line(
      { bold: 'Hallo, ich bin Yukon' },
      ', die Patience, bei der jede offene Karte ziehen darf. Spiel gleich hier, oder lerne es in fünf Zügen.',
    ),
    inviteAdmins:
      'Ein Admin kann ein Tagesspiel einrichten: ein Blatt pro Tag, und alle treten an.',
    play: 'Spielen',
    setUp: 'Tagesspiel einrichten',
  },
};
