import { line } from '../parts.ts';
import type { Translated } from '../translation.ts';

export const lesson: Translated<'lesson'> = {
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
  won: line({ bold: 'Gewonnen!' }, ' Die übrigen Karten sind von selbst auf die Ablage gewandert.'),
  realGames:
    'Im echten Spiel ist jeder Zug auf einem Button erlaubt. Deck zuerst verdeckte Karten auf.',
  dailyIsIn: (channel) => ['Das heutige Tagesspiel findest du in ', { channel }, '.'],
};
