import type { Translated } from '../translation.ts';
import { command, line } from '../parts.ts';
import { EXAMPLE_MOVE } from './grammar.ts';

export const help: Translated<'help'> = {
  intro: line({ bold: 'Yukon' }, ' ist die Patience, bei der jede offene Karte ziehen darf.'),
  howToMove: line({ bold: 'Spielen' }, ': Zug antippen, oder ', EXAMPLE_MOVE, '.'),
  pages: {
    rules: 'Regeln',
    marks: 'Zeichen',
    commands: 'Befehle',
    admin: 'Für Admins',
    data: 'Deine Daten',
  },
  rules: [
    [{ bold: 'Yukon' }, ': Leg jede Farbe vom Ass bis zum König ab.'],
    [
      '• Jede offene Karte darf samt allem darauf an eine freie, nächsthöhere Karte, Rot und Schwarz im Wechsel.',
    ],
    ['• In leere Spalten darf nur ein König. Abgelegt bleibt abgelegt.'],
    [{ bold: 'Die Varianten' }],
    ['• Russisch: Eine Karte passt auf die nächsthöhere derselben Farbe.'],
    ['• Alaska: auch auf die nächstniedrigere.'],
    [{ bold: 'Taktik' }, ': Erst aufdecken. Räume eine Spalte nur, wenn ein König bereitliegt.'],
    ['• Schau tief in die Spalten.'],
    ['• Leg nicht zu früh ab.'],
    ['• Verbau dir die Asse nicht.'],
    ['Par ist meine Zugzahl ohne Spicken. Unterbiete sie!'],
    ['Ein Tipp zählt als Hilfe.'],
  ],
  marks: [
    [{ bold: 'Im Bild' }],
    ['• Grün mit ▸: Die Karte kann ziehen.'],
    ['• Goldrahmen: der letzte Zug.'],
    ['• Auge: gerade aufgedeckt.'],
    ['• Blau mit Pfeil: ein Tipp.'],
    ['• Rosa in der Analyse: dein Zug.'],
    [{ bold: 'Auf einem Button' }],
    [
      '3️⃣ 7♥ → 8♠ ⭐ legt die 7♥ aus Spalte 3 auf die 8♠ und deckt eine Karte auf. Ein Tipp ist grün.',
    ],
  ],
  data: [
    [{ bold: 'Was ich speichere' }],
    ['• Deine ID, Spiele, Einstellungen, Statistik, Rätselwertung, Erinnerungen und Ergebnisse.'],
    ['• Keine Namen und keine Chatnachrichten: Die kann ich nicht lesen.'],
    [
      '• Spiele lösche ich 90 Tage nach dem letzten Zug, den Rest etwa ein Jahr nach deinem letzten Spiel.',
    ],
    [
      command('forget'),
      ' löscht sofort alles. Für eine Kopie oder Korrektur frag, wer mich betreibt.',
    ],
  ],
  deleteData: 'Meine Daten löschen',
};
