import type { Translated } from '../translation.ts';
import { cards, DIFFICULTIES, FITTING_CARD, inMoves, moves, RULES } from './grammar.ts';

export const board: Translated<'board'> = {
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
  restarted: 'Zurück am Anfang. „Zug vor“ spielt die alten Züge nach, ein neuer Zug löscht sie.',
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
};
