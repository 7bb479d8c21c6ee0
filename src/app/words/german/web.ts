import type { Translated } from '../translation.ts';
import { AND, cards, spoken } from './grammar.ts';

export const web: Translated<'web'> = {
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
    'Dieser Link funktioniert nicht. Vielleicht ist er zu alt oder falsch kopiert. Einen neuen gibt es im Chat mit „Spielfeld öffnen“ oder /yukon open.',
  noLink:
    'Um hier zu spielen, tippe im Chat bei deinem Spiel auf „Spielfeld öffnen“, oder gib /yukon open ein.',
  goodbye: {
    restarting: 'Der Bot startet neu. Dein Spiel ist gespeichert und gleich wieder da.',
    unavailable:
      'Ich komme gerade nicht an dein Spiel. Es ist gespeichert, und ich versuche es weiter.',
    full: 'Gerade sind zu viele Spielfelder offen. Ich versuche es weiter, oder du spielst im Chat.',
    tooFast: 'Das ist mir zu schnell. Gleich geht es weiter …',
    tooSlow: 'Die Verbindung ist sehr langsam. Neuer Versuch …',
    tooLarge: 'Diese Seite hat eine zu große Nachricht gesendet. Lade sie neu, um weiterzuspielen.',
    unreadable:
      'Diese Seite hat eine unlesbare Nachricht gesendet. Lade sie neu, um weiterzuspielen.',
    tooManyTabs:
      'Du hast neuere Spielfelder in anderen Tabs offen. Lade diesen neu, um hier zu spielen.',
  },
  page: {
    offline:
      'Du bist offline. Dein Spiel ist gespeichert, und die Verbindung kommt von selbst wieder.',
    waitForConnection:
      'Das geht nur mit Verbindung. Versuch es noch mal, sobald sie wieder da ist.',
    interrupted:
      'Die Verbindung ist gerade abgerissen. Falls nichts passiert ist, versuch es noch mal.',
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
  moderateInChat: 'Wenn du moderierst, mach das im Chat.',
  backTo: (title) => `Zurück: ${title}`,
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
};
