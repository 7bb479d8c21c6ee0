import { cardLabel } from '../notation.ts';
import type { Translated } from '../translation.ts';
import { AND, count } from './grammar.ts';

export const assistance: Translated<'assistance'> = {
  hint: 'Indice :',
  runnerUp: 'C’est mieux que le deuxième choix :',
  betterChance: (chance, other, otherChance) =>
    `Tu as ainsi ${chance} % de chances, contre ${otherChance} % avec ${other}.`,
  peeked: 'Cette fois, j’ai regardé les cartes cachées pour assurer la victoire.',
  peekedFirst: 'J’ai regardé les cartes cachées pour choisir le premier coup.',
  leadUp: (first, more) => ['D’abord ', first, ...more.map((move) => `, puis ${move}`), ', et '],
  carries: (card, rider) => `${cardLabel(card)} emmène ${cardLabel(rider)} au passage.`,
  merits: {
    'safe-home': (move) => [move, ' est sans risque : cette carte ne sert plus à rien.'],
    finishes: (move) => [move, ' permet de monter toutes les cartes.'],
    'turns-card': (move, column) => [move, ` retourne une carte en colonne ${column}.`],
    'makes-room': (move, column, king) => [
      move,
      ` vide la colonne ${column} pour ${king === undefined ? 'un Roi' : cardLabel(king)}.`,
    ],
    empties: (move, column) => [move, ` vide la colonne ${column}.`],
    'frees-for-home': (move, card) => [move, ` libère ${cardLabel(card)}, qui peut monter.`],
    'frees-host': (move, card, guest) => [
      move,
      ` dégage ${cardLabel(card)}, pour y poser ${cardLabel(guest)}.`,
    ],
    prepares: (move, card) => [move, ` ouvre la voie à ${cardLabel(card)}.`],
    uncovers: (move, card) => [move, ` dégage ${cardLabel(card)}.`],
  },
  flaws: {
    'still-needed': (move, guest) =>
      `${move} retire une carte qui pouvait accueillir ${guest === undefined ? 'une carte cachée' : cardLabel(guest)}.`,
    blocks: (move, card) => `${move} ne débloque pas ${cardLabel(card)}.`,
    strands: (move, card) => `Après ${move}, ${cardLabel(card)} ne pouvait plus jamais bouger.`,
    buries: (move, card) => `${move} enterre ${cardLabel(card)}, la prochaine carte à monter.`,
    'fills-column': (move) => `${move} occupe une colonne dont un autre Roi a besoin.`,
  },
  noHint: {
    lost: 'La partie n’est plus gagnable à partir d’ici.',
    unknown: 'Le temps m’a manqué pour savoir si la partie est gagnable.',
  },
  rewindOffer: '« Rembobiner » ramène à la dernière position que je sais gagnable.',
  rewound: (moves) =>
    `${moves > 0 ? `Retour de ${count(moves, 'coup')} en arrière. ` : ''}D’ici, la partie est gagnable.`,
  wentBack: (moves) => `Retour de ${count(moves, 'coup')} en arrière. Essaie autre chose !`,

  playOut: 'Laisser finir le coach',
  playedOut: (moves) => `Le coach a fini la partie pour toi en ${count(moves, 'coup')}.`,
  handedBack: (moves) =>
    `Le coach a joué ${count(moves, 'coup')}, mais n’est plus sûr de gagner. À toi !`,
  noPlayOut: 'Le coach n’a pas pu jouer. Réessaie dans un instant.',

  practice: {
    fact: 'entraînement',
    end: 'Finir l’entraînement',
    began: 'C’est un entraînement. Ta victoire reste acquise.',
    won: (moves) => `Entraînement gagné en ${count(moves, 'coup')}. Ton résultat ne change pas.`,
    ended: 'L’entraînement est fini. Ton résultat ne change pas.',
  },
};

export const review: Translated<'review'> = {
  heading: 'Analyse',
  moveOf: (number, total) => `Coup ${number} sur ${total}`,
  busy: 'Je n’ai pas pu analyser cette partie. Réessaie dans un instant.',
  tooSoon: 'L’analyse s’ouvre quand la partie est finie ou bloquée. D’ici là, essaie « Indice ».',
  accuracy: (percent) => `Précision : ${percent} %.`,
  noAccuracy: 'Il n’y avait aucun choix à juger.',
  noMistakes: 'Tous tes coups étaient bons.',
  noClearMistake: 'Aucun coup n’était une erreur nette.',
  slips: (named, more) =>
    `Des imprécisions ont coûté le reste : ${AND.format([...named.map(({ number, before, after }) => `coup ${number} (de ${before} % à ${after} %)`), ...(more > 0 ? [count(more, 'autre')] : [])])}.`,
  hindsight: {
    secret: 'Tu sauras à la clôture si la partie était gagnable.',
    'lost-from-start': 'Cette donne était perdue d’avance. Tes coups n’y sont pour rien.',
    'still-winnable': 'Cette partie était encore gagnable.',
    undecided: 'Le temps m’a manqué pour savoir jusqu’où la partie était gagnable.',
    'lost-at': (number) => `Elle était gagnable jusqu’au coup ${number}.`,
    'lost-by': (number) =>
      `Au coup ${number}, elle était perdue, mais je ne sais pas depuis quand.`,
  },
  mistake: (number, played, before, after) => [
    { bold: `Le coup ${number}, ${played}, était une erreur :` },
    ` tes chances sont tombées de ${before} % à ${after} %.`,
  ],
  slip: (number, played, before, after) => [
    { bold: `Le coup ${number}, ${played}, était une imprécision :` },
    ` tes chances sont tombées de ${before} % à ${after} %.`,
  ],
  thenTurned: (cards, left) =>
    `Retourner ${AND.format(cards.map(cardLabel))} les a ensuite mises à ${left} %.`,
  lowPoint: (number, played, before) => [
    { bold: `Le coup ${number}, ${played}, était ton point le plus bas :` },
    ` tu avais ${before} % de chances.`,
  ],
  better: 'Mieux :',
  unluckyCard: (number, played, cards, before, after) => [
    { bold: `Pas de chance au coup ${number}, ${played} :` },
    ` un bon coup, mais il a retourné ${AND.format(cards.map(cardLabel))}. Tes chances sont passées de ${before} % à ${after} %.`,
  ],
  punished: (number, played) => [
    { bold: `Pas de chance au coup ${number}, ${played} :` },
    ' un bon coup, mais pas avec ces cartes-là.',
  ],
  turnedUp: (cards) => `Il a retourné ${AND.format(cards.map(cardLabel))}.`,
  wouldHaveWon: 'Ce coup aurait gagné :',
  lastChance: (number, played, better) => [
    { bold: `Avant le coup ${number}, ${played}, la partie était gagnable.` },
    ` Avec ces cartes, ${better} mène à la victoire.`,
  ],
  stoppedEarly: (better) => [
    { bold: 'C’est ici que tu as arrêté.' },
    ` Avec ces cartes, ${better} mène à la victoire.`,
  ],
  showMe: 'Montre-moi',
  line: (moves) => `${moves.join(', puis ')}.`,
  turnsUp: (cards) => `Cela retourne ${AND.format(cards.map(cardLabel))}.`,
  countsAsHelp: 'Si tu reprends, la partie sera « avec aide ».',
  isPractice: 'Reprendre est un entraînement : aucun résultat ne change.',
  alreadyLost: 'Avec ces cartes, la partie était déjà perdue à ce stade.',
  labels: {
    mistake: (number) => `Coup ${number} : erreur`,
    slip: (number) => `Coup ${number} : imprécision`,
    lowPoint: (number) => `Coup ${number} : point bas`,
    badLuck: (number) => `Coup ${number} : malchance`,
    lastChance: (number) => `Coup ${number} : gagnable`,
    end: 'Position finale',
  },
  chart: 'Chances de gagner',
  legend: { mistake: 'Erreur', 'bad-luck': 'Malchance', played: 'Ton coup', better: 'Mieux' },
  winningMove: 'Coup gagnant',

  stepping: { previous: 'Coup précédent', next: 'Coup suivant', best: 'Meilleurs coups' },
  ownMove: (move, percent) => `Tu as joué ${move} (${percent} %).`,
  helpedMove: (move, percent) => `Le coach a choisi ${move} (${percent} %).`,
  chartInWords: (start, later) =>
    `Chances de gagner : ${[`${start} % au départ`, ...later.map(({ move, percent }) => `${percent} % après le coup ${move}`)].join(', ')}.`,
};
