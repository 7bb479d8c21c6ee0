import type { Line, Part } from '../../contract/view.ts';
import { dateWriter } from '../dates.ts';
import { listParts } from '../notation.ts';
import { command, joinParts, line } from '../parts.ts';
import type { Champions, When } from '../subjects.ts';
import type { Translated } from '../translation.ts';
import {
  AND,
  cards,
  counter,
  days,
  DIFFICULTIES,
  figure,
  inMoves,
  longDate,
  moves,
  movesDative,
  OR,
  others,
  points,
  quoted,
  shortDate,
  tinyDate,
} from './grammar.ts';

const WEEKDAYS = 'montags dienstags mittwochs donnerstags freitags samstags sonntags'.split(' ');
const daysDative = counter('Tag', 'Tagen');
const pointsDative = counter('Punkt', 'Punkten');
const wins = counter('Sieg', 'Siege');
const people = counter('Person', 'Personen');
const month = dateWriter('de', { month: 'long', year: 'numeric' });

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

export const league: Translated<'league'> = {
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
    playing: (count) => `Begonnen: ${figure(count)}. Noch kein Ergebnis.`,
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
    highlight: {
      beatPar: (user, by) => ['⭐ ', { user }, ` blieb ${moves(by)} unter Par.`],
      matchedPar: (user) => ['🎯 ', { user }, ' hat genau Par gespielt.'],
      parStood: (par) => [
        `Meine ${moves(par)} hat ohne Hilfe niemand erreicht. Die Lösung steht unter „Mehr“.`,
      ],
      closest: (user, count) => [
        { user },
        ` kam am weitesten: ${cards(count)} abgelegt. Die Lösung steht unter „Mehr“.`,
      ],
    },
    more: 'Lerne das Spiel in fünf Zügen, oder lass dich erinnern, wenn du noch nicht gespielt hast.',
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
    openDeal: 'Aktuelles Blatt',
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
    skipsOne: 'Früher kommt keiner, denn das heutige Blatt ist schon draußen und läuft bis dahin.',
    clockBehind:
      'Die Posts warten, weil die Uhr meines Rechners falsch zu gehen scheint. Wer mich betreibt, kann das mit yukon doctor beheben.',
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
    neverPingsEveryone: [
      '⚠️ Ich erwähne nie alle, also benachrichtigen neue Posts niemanden. Wähle mit ',
      command('admin daily'),
      ' eine Rolle, der man beitreten kann.',
    ],
    cannotPing: (role) => [
      '⚠️ Ich kann ',
      { role },
      ' nicht erwähnen. Erlaube unter Servereinstellungen → Rollen allen, sie zu erwähnen, oder gib mir das Recht, @everyone zu erwähnen.',
    ],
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
  noMoves: 'kein Zug',
  assistedWins: (won) => `${figure(won)} ${won === 1 ? 'Sieg' : 'Siege'} mit Hilfe`,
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
    key: { under: 'ein Zug unter Par', over: 'ein Zug über Par', level: 'genau Par' },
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
};
