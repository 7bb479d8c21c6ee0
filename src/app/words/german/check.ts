import { line } from '../parts.ts';
import type { Translated } from '../translation.ts';

export const check: Translated<'check'> = {
  started:
    'Dieser Test stellt vier Fragen, erst zu einem öffentlichen Testfeld und dann zu einem privaten.',
  heading: (question, total) => `Yukon-Test · ${question} von ${total}`,
  ask: 'Welche Karte liegt im Bild offen?',
  askAgain:
    'Dein Klick ist angekommen, und ich habe das Bild getauscht. Gib ihm zehn Sekunden. Welche Karte siehst du jetzt?',
  alt: (question) => `Testbild ${question}: dieselbe Karte in jeder Spalte`,
  ifNoClick: line(
    'Tut ein Knopf nichts oder zeigt er einen Fehler, erreichen mich keine Klicks, auch nicht im Spiel. Wer mich betreibt, sollte dann ',
    { code: 'yukon doctor' },
    ' ausführen und jede zweite Kopie von mir beenden.',
  ),
  buttons: {
    noPicture: 'Kein Bild',
    noBoard: 'Ich sehe kein Testfeld',
  },
  closed: 'Dieses Testfeld ist geschlossen.',
  dm: 'Das ist die Testnachricht deines Yukon-Tests. Hier ist nichts zu tun.',
  tooSoon: 'Ein Bild kann hier zehn Sekunden brauchen. Schau noch einmal hin und antworte dann.',
  notWaiting: 'Dieser Test gehört jemand anderem oder wartet nicht mehr auf diese Antwort.',

  allWell: 'Yukon-Test: Alles funktioniert',
  notAllWell: 'Yukon-Test: Etwas stimmt nicht',
  steps: {
    publicBoard: 'Spielfeld posten',
    publicClick: 'Klick empfangen',
    publicPicture: 'Bild zeigen',
    publicSwap: 'Bild tauschen',
    edit: 'Beitrag bearbeiten',
    privateBoard: 'Privates Spielfeld senden',
    privateClick: 'Privaten Klick empfangen',
    privatePicture: 'Privates Bild zeigen',
    privateSwap: 'Privates Bild tauschen',
    dm: 'Direktnachricht senden',
  },
  result: (step, result) => `${step}: ${result}`,
  notTried: 'nicht versucht',
  problems: {
    failed: 'fehlgeschlagen',
    refused: 'abgelehnt',
    noBoard: 'nicht gesehen',
    noPicture: 'kein Bild',
    oldPicture: 'das alte Bild blieb',
    wrongCard: 'andere Karte gesehen',
  },
  remedies: {
    pictures:
      'Erlaube mir hier, Dateien anzuhängen. Fehlen Bilder weiterhin, sollte, wer mich betreibt, yukon doctor ausführen.',
    swaps: 'Bis die Bilder den Zügen folgen, kann man in den Einstellungen Text wählen.',
    dms: 'Erinnerungen brauchen Direktnachrichten. Erlaube sie auf Discord unter Privatsphäre. Schalte auf Slack den „Messages Tab“ meiner App ein.',
    tryAgain:
      'Wiederhole den Test. Scheitert er erneut, kann, wer mich betreibt, yukon doctor ausführen und mein Log lesen.',
  },
  swapsAreOff: line(
    'Ab jetzt erscheinen Züge in diesem Workspace als Text. Wer mich betreibt, holt die Bilder mit ',
    { code: 'PUBLIC_URL' },
    ' zurück. Ein bestandener Test tut das auch.',
  ),
  swapsNeedAdmin:
    'Führt ein Admin des ganzen Workspace diesen Test aus, kann ich Züge stattdessen als Text zeigen.',
  paste: 'Du kannst das in einen Fehlerbericht kopieren. Es enthält nichts Geheimes.',
};
