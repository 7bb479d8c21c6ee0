import { targetOf } from '../../engine/board.ts';
import { type Card, rankOf, suitOf } from '../../engine/cards.ts';
import type { Line, Part } from '../contract/view.ts';
import { dateWriter } from './dates.ts';
import { cardLabel, listParts, moveWriter, quote } from './notation.ts';
import { command, joinParts } from './parts.ts';
import { type ProblemSentences, sentenceFor } from './problem-sentences.ts';
import type { Champions, Ending, When } from './subjects.ts';
import type { Translation } from './translation.ts';

// A foundation is a "base", and to send a card there is "monter". "Couleur" also means a suit, so
// a suit is a "famille". The spaces before : ; ? ! % and inside « » are no-break spaces.

const PLURALS = new Intl.PluralRules('fr');
const AND = new Intl.ListFormat('fr', { type: 'conjunction' });
const OR = new Intl.ListFormat('fr', { type: 'disjunction' });
const plainDate = dateWriter('fr', { day: 'numeric', month: 'short' });
const month = dateWriter('fr', { month: 'long', year: 'numeric' });

const WEEKDAYS = ['lundi', 'mardi', 'mercredi', 'jeudi', 'vendredi', 'samedi', 'dimanche'];
const RANKS = 'As Deux Trois Quatre Cinq Six Sept Huit Neuf Dix Valet Dame Roi'.split(' ');
const SUITS = { C: 'trèfle', D: 'carreau', H: 'cœur', S: 'pique' };
const RULES = { yukon: 'Yukon', russian: 'Russe', alaska: 'Alaska' };
const LEVELS = { easy: 'facile', medium: 'moyenne', hard: 'difficile' };
const MARKS = {
  won: 'gagnée',
  assisted: 'gagnée avec aide',
  lost: 'perdue',
  playing: 'en cours',
  skipped: 'non jouée',
};
const FITTING_CARD = {
  yukon: 'juste supérieure et de couleur opposée',
  russian: 'juste supérieure et de la même famille',
  alaska: 'juste supérieure ou inférieure et de la même famille',
};
const EXAMPLE_MOVE = command('move', { moves: '7h 8s' });
const EXAMPLES: Partial<Record<string, string>> = { moves: '7h 8s, as', time: '9h ou 21h30' };

const moveLabel = moveWriter('base', 'vide');
const figure = (amount: number): string => amount.toLocaleString('fr');
const shortDate = (date: string): string => plainDate(date).replace(/^1\b/, '1er');
const quoted = (text: string): string => quote(text, '« ', ' »');
const cardsHome = (cards: number): string => count(cards, 'carte montée', 'cartes montées');
const spoken = (card: Card): string => `${RANKS[rankOf(card) - 1] ?? ''} de ${SUITS[suitOf(card)]}`;

/** Zero takes the singular: "0 coup", "2 coups". */
function count(amount: number, one: string, many = `${one}s`): string {
  return `${figure(amount)} ${PLURALS.select(amount) === 'one' ? one : many}`;
}

/** "de mars", but "d’avril". */
function of(noun: string): string {
  return /^[aeiou]/.test(noun) ? `d’${noun}` : `de ${noun}`;
}

function inMoves(moves: number, par: number | undefined, assisted: boolean): string {
  const notes = [...(par === undefined ? [] : [`par ${par}`]), ...(assisted ? ['avec aide'] : [])];
  return `en ${count(moves, 'coup')}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

function ended({ how, score }: Ending): string {
  if (how === 'gave-up') return `abandonné avec ${cardsHome(score)}`;
  return `gagné ${inMoves(score, undefined, how === 'assisted')}`;
}

function people(users: readonly string[], others: number): Part[] {
  const rest = others > 0 ? [count(others, users.length > 0 ? 'autre' : 'personne')] : [];
  return listParts(AND, [...users.map((user) => ({ user })), ...rest]);
}

function crowned(title: string, { named, others, points }: Champions): Line {
  return [{ bold: `${title} : ` }, ...people(named, others), `, avec ${count(points, 'point')} !`];
}

function at({ time, zone, days = [] }: When): string {
  const named = AND.format(days.map((day) => `le ${WEEKDAYS[day - 1] ?? ''}`));
  const short: Partial<Record<string, string>> = {
    '': 'tous les jours',
    '1234567': 'tous les jours',
    '12345': 'en semaine',
    '67': 'le week-end',
  };
  return `${short[days.join('')] ?? named} à ${time} (${zone})`;
}

function dayLabel(date: string | undefined): Part {
  return { bold: `${date === undefined ? 'Hier' : shortDate(date)} : ` };
}

const PROBLEMS: ProblemSentences = {
  'too-long': ({ limit }) => `C’est trop long pour moi : ${count(limit, 'caractère')} au plus.`,
  'unknown-command': ({ typed }) => [
    `Je ne connais pas ${quoted(typed)}. `,
    command('help'),
    ' montre ce que je sais faire.',
  ],
  'unknown-admin-command': ({ commands }) => [
    'Essaie ',
    ...listParts(
      OR,
      commands.map((each) => ({ command: each })),
    ),
    '.',
  ],
  misspelt: ({ typed, guess }) => [
    `Je ne connais pas ${quoted(typed)}. Tu voulais dire `,
    { command: guess },
    ' ?',
  ],
  'is-a-button': () => ['C’est un bouton sous ton plateau. ', command('board'), ' l’affiche.'],
  'missing-option': ({ option }) => {
    const example = EXAMPLES[option];
    return `Il manque l’option ${quoted(option)}.${example ? ` Par exemple : ${example}.` : ''}`;
  },
  'bad-choice': ({ typed, option, choices }) =>
    `Pour ${quoted(option)}, choisis ${OR.format(choices)}, pas ${quoted(typed)}.`,
  'unknown-option': ({ typed, choices }) =>
    `Je ne comprends pas ${quoted(typed)} ici. Essaie ${OR.format(choices)}.`,
  'takes-no-options': ({ typed, command: name }) => [
    `Je ne comprends pas ${quoted(typed)} ici. Essaie `,
    command(name),
    ' sans rien d’autre.',
  ],
  'schedule-needs-admin': ({ typed }) => [
    `Je ne comprends pas ${quoted(typed)} ici. Essaie `,
    command('daily'),
    ' sans rien d’autre. Pour la programmer, commence par /yukon admin.',
  ],
  'bad-user': ({ typed }) =>
    `Je ne sais pas qui est ${quoted(typed)}. Tape @ et choisis une personne dans la liste.`,
  'bad-role': ({ typed }) =>
    `Je ne peux pas mentionner ${quoted(typed)}. Tape @ et choisis un rôle ou un groupe dans la liste.`,
  'bad-deal': ({ typed, maxDigits }) =>
    `${quoted(typed)} n’est pas un numéro de donne. Tape un entier à partir de 1, de ${maxDigits} chiffres au plus, ou choisis easy, medium, hard ou any.`,
  'misspelt-deal': ({ typed, guess }) => [
    `${quoted(typed)} n’est pas un numéro de donne. Tu voulais dire `,
    { command: guess },
    ' ?',
  ],
  'unsupported-deal': ({ typed }) =>
    `Je ne peux pas distribuer ${quoted(typed)} : les donnes « ms » de PySolFC ne sont pas prises en charge à partir de 32 000. Sans « ms », ce numéro donne d’autres cartes.`,

  'bad-time': ({ typed }) =>
    `Je ne reconnais pas d’heure dans ${quoted(typed)}. Essaie 9h ou 21h30.`,
  'bad-days': ({ typed }) =>
    `Je ne reconnais pas de jours dans ${quoted(typed)}. Écris-les en anglais : weekdays, every day ou mon, wed, fri.`,
  'unknown-zone': ({ typed }) =>
    `Je ne connais pas le fuseau ${quoted(typed)}. Essaie une grande ville, comme Paris, ou UTC+2.`,
  'zone-or-rules': ({ typed }) =>
    `${quoted(typed)}, c’est le fuseau ou les règles ? Écris ${quoted(`${typed} time`)} ou ${quoted(`${typed} rules`)}.`,
  'misspelt-word': ({ typed, guess }) =>
    `Je ne connais pas ${quoted(typed)}. Tu voulais dire ${guess} ?`,
  'given-twice': ({ first, second }) =>
    `Je ne peux pas prendre à la fois ${quoted(first)} et ${quoted(second)}. Il faut choisir.`,

  'unreadable-move': ({ typed }) => [
    `Je n’ai pas compris ${quoted(typed)}. Essaie par exemple `,
    EXAMPLE_MOVE,
    '.',
  ],
  'no-move-named': () => ['Indique une carte et sa destination, comme dans ', EXAMPLE_MOVE, '.'],
  'card-first': () => 'Indique d’abord la carte, puis sa destination, comme dans 7h 8s.',
  'no-move-fits': () =>
    'Aucun coup ne correspond. Précise la famille des cartes, comme dans 7h 8s.',
  'several-moves-fit': ({ board, moves }) =>
    `Tu veux dire ${OR.format(moves.map((move) => moveLabel(board, move)))} ?`,
  'all-home': () => 'Ces cartes sont déjà montées.',
  'no-such-column': ({ columns }) => `Les colonnes sont numérotées de 1 à ${columns}.`,
  'no-empty-column': () => 'Aucune colonne n’est vide.',
  'no-empty-column-or-king': () => 'Aucune colonne n’est vide, et seul un Roi pourrait y aller.',
  'in-line': ({ ordinal, problem }) => [
    `Rien n’a été joué. Coup ${ordinal} : `,
    ...sentenceFor(PROBLEMS, problem),
  ],

  'already-home': ({ card }) =>
    `${cardLabel(card)} est déjà sur sa base, et les cartes n’en redescendent pas.`,
  'not-face-up': ({ card }) => `${cardLabel(card)} est encore face cachée.`,
  covered: ({ card }) =>
    `${cardLabel(card)} est sous une autre carte, et seule une carte libre peut monter.`,
  'out-of-turn': ({ card, next }) =>
    `${cardLabel(card)} ne peut pas encore monter. Chaque famille part de l’As, et la base attend ${cardLabel(next)}.`,
  'same-column': ({ card }) => `${cardLabel(card)} ne peut pas se déplacer dans sa propre colonne.`,
  'king-only': ({ card }) => `Seul un Roi peut aller sur une colonne vide, pas ${cardLabel(card)}.`,
  'no-fit': ({ card, target, rules }) =>
    `${cardLabel(card)} ne va pas sur ${cardLabel(target)}. Il lui faut une carte ${FITTING_CARD[rules]}.`,
  'target-covered': ({ target }) =>
    `${cardLabel(target)} est sous une autre carte, et on ne pose que sur une carte libre.`,
  'target-face-down': () => 'La carte suivante de cette colonne est encore face cachée.',
  'no-move': ({ card, needs, hosts }) => {
    const wording = {
      host: `trouver ${OR.format(hosts.map(cardLabel))} au bout d’une autre colonne`,
      column: 'une colonne vide',
      uncovering: 'dégager cette carte pour la monter',
    };
    return `${cardLabel(card)} ne peut pas bouger. Il faudrait ${needs.map((need) => wording[need]).join(', ou ')}.`;
  },
  'heads-column': ({ card }) =>
    `${cardLabel(card)} est déjà en tête de colonne et n’a nulle part où aller.`,
};

export const french: Translation = {
  tag: 'fr',
  name: 'Français',

  assistance: {
    hint: 'Indice :',
    runnerUp: 'C’est mieux que le deuxième choix :',
    betterChance: (chance, other, otherChance) =>
      `Tu as ainsi ${chance} % de chances, contre ${otherChance} % avec ${other}.`,
    sameChance: (chance, other) =>
      `Tu as ${chance} % de chances, et ${other} semble à peu près aussi bon.`,
    peeked: 'Cette fois, j’ai regardé les cartes cachées pour assurer la victoire.',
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
  },

  board: {
    rules: RULES,
    someone: 'Quelqu’un',
    deal: (rules, number) =>
      rules === 'yukon' ? `Donne ${number}` : `Donne ${number} (${RULES[rules]})`,
    shortDeal: (rules, number) => `${rules === 'yukon' ? 'Donne' : RULES[rules]} ${number}`,
    winnable: (difficulty) => `gagnable, ${LEVELS[difficulty]}`,
    par: (par) => `par ${par}`,
    moves: (moves) => count(moves, 'coup'),
    assisted: 'avec aide',
    lastMove: (move) => `Dernier coup : ${move}`,
    turned: (cards) => `retourne ${cards}`,
    wentHome: (cards) => `fait monter ${cards}`,
    manyWentHome: (cards) => `fait monter ${count(cards, 'carte')}`,
    cousinRule: {
      russian: `Ici, une carte se pose sur une carte ${FITTING_CARD.russian}.`,
      alaska: `Ici, une carte se pose sur une carte ${FITTING_CARD.alaska}.`,
    },
    deadEnd: {
      'no-moves': 'Plus aucun coup possible.',
      circles: 'Les coups restants ne font que tourner en rond.',
      'no-progress': 'Plus aucun coup ne peut retourner ni monter de carte.',
    },
    wayOut: 'Annule un coup, ou choisis une issue ci-dessous.',
    noWayOut: 'Cette donne n’est pas gagnable.',
    youWon: (moves, par, assisted) => [
      { bold: 'Tu as gagné' },
      ` ${inMoves(moves, par, assisted)} !`,
    ],
    wonBanner: 'Gagné !',
    outOfDate: 'Ce plateau n’était plus à jour, donc rien n’a été joué. Voici le bon.',
    cameBack: 'Te revoilà dans cette partie.',
    spokenButton: (move, column, turnsCard) =>
      `${move}, colonne ${column}${turnsCard ? ', révèle une carte' : ''}`,
    text: {
      home: 'Bases :',
      allHome: 'les 52 cartes',
      noneHome: 'rien encore',
      hidden: (cards) => `(${count(cards, 'cachée')})`,
      empty: 'vide',
    },
    alt: {
      home: (tops) =>
        `Bases : ${tops.join(', ') || 'vides'}. Chaque colonne finit par sa carte libre.`,
      column: (number, hidden, cards) => {
        const all = [...(hidden > 0 ? [count(hidden, 'cachée')] : []), ...cards];
        return `Colonne ${number} : ${all.join(', ') || 'vide'}.`;
      },
    },
  },

  buttons: {
    undo: 'Annuler',
    redo: 'Refaire',
    hint: 'Indice',
    more: 'Plus',
    back: 'Retour',
    cancel: 'Non merci',
    finish: 'Terminer',
    restart: 'Recommencer',
    giveUp: 'Abandonner',
    playOn: 'Continuer',
    rewind: 'Rembobiner',
    review: 'Analyse',
    playFromHere: 'Reprendre ici',
    newGame: 'Nouvelle partie',
    newDeal: 'Nouvelle donne',
    dealAnyway: 'Distribuer quand même',
    playThisDeal: 'Jouer cette donne',
    previousGame: 'Partie précédente',
    myGames: 'Mes parties',
    settings: 'Réglages',
    help: 'Aide',
    challenge: 'Défier',
    takeChallenge: 'Relever le défi',
    replay: 'Revoir',
    postToChannel: 'Publier dans le salon',
    share: 'Partager',
    leaderboard: 'Classement',
    todaysDaily: 'Donne du jour',
    casualGame: 'Partie libre',
    newCasualGame: 'Nouvelle partie libre',
    endTable: 'Fermer',
    newTable: 'Nouvelle table',
    joinTable: 'Rejoindre la table',
    myOwnGame: 'Ma partie',
    whoElse: 'Qui d’autre a joué ?',
  },

  cards: {
    label: cardLabel,
    spoken,
    move: moveLabel,
    spokenMove: (board, move) => {
      const target = targetOf(board, move);
      const place = move.to === 'home' ? 'sa base' : 'une colonne vide';
      return `${spoken(move.card)} sur ${target === undefined ? place : spoken(target)}`;
    },
  },

  casual: {
    gaveUp: (home) =>
      `Tu as abandonné avec ${cardsHome(home)}. « Analyse » montre où tout s’est joué.`,
    moved: (user) => ['La partie de ', { user }, ' continue dans un autre message.'],
    leftAside: (user) => [{ user }, ' a mis cette partie de côté.'],
    unproved: 'Je n’ai pas pu vérifier cette donne à temps : elle n’est peut-être pas gagnable.',
    alreadyDealt: 'Ce plateau n’était plus à jour. Voici ta partie en cours.',
    pressAgain:
      'Tes plateaux sont privés : la partie continue ici. Appuie de nouveau sur ce bouton.',
    setAside: 'Ta partie inachevée est mise de côté. « Partie précédente » la ramène.',
    wouldDrop: (kept, deal, moves) => [
      `Je garde tes ${kept} dernières parties, et la plus ancienne n’est pas finie : `,
      { bold: deal },
      `, après ${count(moves, 'coup')}. Une nouvelle partie l’effacera. On continue ?`,
    ],
    nothingChanged: 'Rien n’a changé.',
    noLongerKept: ['Cette partie n’est plus conservée. ', command('new'), ' en lance une autre.'],
    notYours: 'Ce plateau n’est pas le tien, mais tu peux avoir ta propre partie.',
    tryItYourself: (user, number) => [
      'C’est la partie de ',
      { user },
      `. Envie d’essayer la donne ${number} ?`,
    ],
    list: {
      heading: 'Tes parties',
      untouched: 'aucun coup joué',
      playing: (moves) => `en cours, ${count(moves, 'coup')}`,
      ended: ({ how, score }) =>
        how === 'gave-up'
          ? `abandonnée avec ${cardsHome(score)}`
          : `gagnée ${inMoves(score, undefined, how === 'assisted')}`,
    },
    challenge: {
      invitation: (deal, user, ending) => [
        { bold: `${deal} : ` },
        { user },
        ` a ${ended(ending)}. Feras-tu mieux ?`,
      ],
      result: (rival, ending) => [{ bold: 'Défi : ' }, rival, ` a ${ended(ending)}.`],
      target: ({ how, score }) => [
        { bold: 'Défi : ' },
        how === 'gave-up'
          ? `monter plus de ${count(score, 'carte')}.`
          : `battre une victoire ${inMoves(score, undefined, how === 'assisted')}.`,
      ],
      verdict: {
        better: 'Tu as fait mieux !',
        worse: 'Ton adversaire garde la tête.',
        tie: 'Égalité.',
      },
      yourOwn: 'C’est ton propre défi. Aux autres de le relever !',
      alreadyTaken: 'Tu as déjà relevé ce défi. Voici ta partie.',
      askToPost:
        'Tes plateaux sont privés. Publier un défi sur cette partie, visible par tout le monde ?',
    },
  },

  commands: {
    yukon: 'Jouer au solitaire Yukon',
    admin: 'Gérer la donne du jour de ce salon',
    descriptions: {
      new: 'Lancer une nouvelle partie',
      move: 'Taper un ou plusieurs coups',
      board: 'Réafficher ta partie ici',
      open: 'Faire glisser les cartes dans ton navigateur',
      games: 'Revenir à l’une de tes dix dernières parties',
      daily: 'Jouer la donne du jour de ce salon',
      remind: 'Recevoir un rappel si tu n’as pas joué la donne du jour',
      leaderboard: 'Voir le classement de ce salon',
      stats: 'Voir tes victoires et tes séries',
      table: 'Jouer une même partie avec tout le salon',
      settings: 'Régler l’aspect et le déroulement de tes parties',
      learn: 'Apprendre à jouer en cinq coups',
      help: 'Lire les règles et des conseils pour gagner',
      forget: 'Effacer toutes tes données',
      'admin daily': 'Publier une donne par jour dans ce salon',
      'admin status': 'Voir quand paraît la prochaine donne',
      'admin stop': 'Arrêter la publication quotidienne',
      'admin remove': 'Retirer un résultat du classement, ou l’y remettre',
      'admin exclude': 'Exclure quelqu’un du classement, ou l’y réintégrer',
      'admin settings': 'Choisir les réglages par défaut de ce serveur',
    },
    options: {
      deal: 'Un numéro de donne, pour jouer exactement ces cartes',
      difficulty: 'Difficulté de la donne gagnable ; « Au hasard » ne garantit rien',
      'daily difficulty':
        'Difficulté des donnes ; « Croissante » va de facile à difficile chaque semaine',
      rules: 'Le Yukon ou l’une de ses variantes',
      moves: 'Par exemple 7h 8s, ou 7 de cœur sur 8 de pique',
      boards: 'Qui voit les parties libres, sauf choix personnel',
      period: 'Quelle période',
      time: 'Par exemple 9h ou 21h30',
      zone: 'Par exemple Paris ou UTC+2',
      days: 'En anglais : weekdays, every day ou mon wed fri',
      hints: 'Autoriser ou non les indices en partie classée',
      role: 'Qui mentionner à chaque publication',
      player: 'Quelle personne',
      day: 'Par exemple 2027-01-04, yesterday ou Friday. Par défaut, son dernier résultat',
      action: 'Choisis « Annuler » pour revenir en arrière',
    },
    choices: {
      easy: 'Facile',
      medium: 'Moyenne',
      hard: 'Difficile',
      any: 'Au hasard',
      climbing: 'Croissante',
      ...RULES,
      today: 'Aujourd’hui',
      yesterday: 'Hier',
      week: 'Cette semaine',
      'last-week': 'Semaine dernière',
      month: 'Ce mois-ci',
      all: 'Depuis le début',
      on: 'Oui',
      off: 'Non',
      public: 'Publics',
      private: 'Privés',
      remove: 'Retirer',
      exclude: 'Exclure',
      undo: 'Annuler',
    },
  },

  daily: {
    heading: (date) => `Donne du jour · ${shortDate(date)}`,
    title: (date) => `Donne du ${shortDate(date)}`,
    gaveUp: (home) => `Tu as abandonné avec ${cardsHome(home)}.`,
    gaveUpAfterBetter: (home) =>
      `Tu as abandonné. C’est ton meilleur résultat qui compte : ${cardsHome(home)}.`,
    againstCoach: (overPar) =>
      overPar === 0
        ? 'Tu fais jeu égal avec le coach.'
        : overPar < 0
          ? `Tu bats le coach de ${count(-overPar, 'coup')} !`
          : `Le coach a mis ${count(overPar, 'coup')} de moins.`,
    channelAverage: (moves) => `Ici, on gagne en ${count(moves, 'coup')} en moyenne.`,
    // "Place" spares the choice between "1er" and "1re".
    place: ({ place, players, isShared }) =>
      `${figure(place)}${place === 1 ? 're' : 'e'} place${isShared ? ' ex æquo' : ''} sur ${figure(players)} pour l’instant`,
    points: (points) => count(points, 'point'),
    streak: (days) => `série : ${count(days, 'jour')}`,
    struck: 'Un admin a retiré ce résultat du classement.',
    closed: (deal) => `Cette journée est terminée. C’était la donne ${deal}.`,
    closedUnranked: (deal) =>
      `Cette journée est terminée : la suite n’est pas classée. C’était la donne ${deal}.`,
    unranked: 'Tu as déjà fait ton essai classé du jour : cette partie ne compte pas.',
    closes: (time) => ['Clôture : ', { time }, '.'],
    howItRanks: (time) => [
      'Gagne en un minimum de coups ; les coups annulés comptent. Clôture : ',
      { time },
      '.',
    ],
    moved: 'Ta partie du jour continue dans un autre message.',
    notYours: ['Ce plateau n’est pas le tien. Ouvre le tien avec ', command('daily'), '.'],
    noDeal: 'Je n’ai pas pu préparer la donne du jour. Réessaie dans un instant.',
    damaged: [
      'Je n’arrive pas à lire la donne du jour de ce salon, elle est donc suspendue. Un admin peut la réparer avec ',
      command('admin daily'),
      '. Les parties libres restent possibles.',
    ],
    playThereFirst: ['Utilise d’abord ', command('daily'), ' dans ce salon-là.'],
    replayWaits: (time) => [
      'L’animation dévoilerait la donne, elle attend donc la clôture : ',
      { time },
      '.',
    ],
    replay: (user, date) => [
      { bold: 'À revoir : ' },
      'la victoire de ',
      { user },
      ` sur la donne du ${shortDate(date)}`,
    ],
    unrankedReplay: (user, date) => [
      { bold: 'À revoir : ' },
      { user },
      ` a résolu la donne du ${shortDate(date)} à l’entraînement, hors classement.`,
    ],
  },

  discord: { onItsWay: 'Ça arrive…', boardUpdated: 'Le plateau ci-dessus est à jour.' },

  forget: {
    ask: 'Effacer tout ce que je garde sur toi ?',
    scope:
      'Cela comprend tes parties, réglages, statistiques, séries et classements. C’est définitif.',
    scopeEverywhere:
      'Cela comprend tes parties, réglages, statistiques, séries et classements, sur tous les serveurs. C’est définitif.',
    yes: 'Tout effacer',
    notYours: 'Cette question s’adressait à quelqu’un d’autre.',
    cancelled: 'Rien n’a été effacé.',
    done: 'C’est fait : tes données sont effacées. Les messages déjà publiés restent dans la discussion.',
    partlyDone:
      'Tes données sont effacées, mais ton identifiant figure encore dans une partie commune que je n’arrive pas à lire. Demande à la personne qui m’héberge de le retirer.',
  },

  general: {
    tooFast: 'Ça va trop vite pour moi. Attends quelques secondes, puis reprends.',
    busy: 'J’ai trop à faire en ce moment, et je n’ai pas pu m’en occuper. Réessaie dans un instant.',
    unknownButton: ['Je ne connais pas ce bouton. ', command('board'), ' affiche ta partie.'],
    adminsOnly: [
      'C’est réservé aux personnes qui gèrent ce salon. Mais tout le monde peut jouer avec ',
      command('daily'),
      '.',
    ],
    posted: 'Publié dans le salon.',
    alreadyPosted: 'C’est déjà en route vers le salon.',
    cannotPost: 'Je ne peux pas écrire dans ce salon. Invite-moi, puis réessaie.',
    unreadable:
      'Je n’arrive pas à lire une de mes sauvegardes, et je n’y ai pas touché. Préviens la personne qui m’héberge.',
    storeFailed: [
      'Pardon, mon stockage ne répond pas. Ta partie est sauvegardée. Réessaie dans un instant, ou vois où elle en est avec ',
      command('board'),
      '.',
    ],
    failed: [
      'Pardon, il y a eu un problème. Ta partie est sauvegardée. Réessaie dans un instant, ou vois où elle en est avec ',
      command('board'),
      '.',
    ],
  },

  help: {
    lesson: [
      [{ bold: 'Yukon' }, ' : monte chaque famille sur sa base, de l’As au Roi.'],
      [
        '• Toute carte visible se déplace, avec celles qui la couvrent, sur une carte libre juste supérieure et de couleur opposée.',
      ],
      ['• Seul un Roi va sur une colonne vide. Une carte montée ne redescend pas.'],
      [
        { bold: 'Pour gagner' },
        ' : retourne d’abord les cartes cachées. Prévois un Roi avant de vider une colonne.',
      ],
      [
        { bold: 'Repères' },
        ' : une carte verte peut bouger, un coup ⭐ retourne une carte. Après un indice, la partie est « avec aide ».',
      ],
      [{ bold: 'Variantes' }, ' : la Russe descend par famille, l’Alaska va dans les deux sens.'],
      ['Le par, c’est mon nombre de coups sans voir les cartes cachées. Bats-le !'],
      [{ bold: 'Pour jouer' }, ', touche un coup ou tape ', EXAMPLE_MOVE, '.'],
      [
        'Essaie ',
        command('new', { difficulty: 'easy' }),
        ' ou ',
        command('new', { rules: 'alaska' }),
        '.',
      ],
    ],
    showMore: 'En savoir plus',
    more: [
      [{ bold: 'Sur l’image' }],
      ['• J, Q, K : Valet, Dame, Roi.'],
      ['• Vert avec ▸ : la carte peut bouger.'],
      ['• Cadre doré : le dernier coup.'],
      ['• Étoile : carte tout juste retournée.'],
      ['• Bleu, avec une flèche : un indice.'],
      ['• Rose, dans une analyse : ton coup.'],
      [{ bold: 'Sur un bouton' }],
      [
        '3️⃣ 7♥ → 8♠ ⭐ pose le 7♥ de la colonne 3 sur le 8♠ et retourne une carte. Le coup conseillé est vert.',
      ],
      [{ bold: 'Les variantes' }],
      ['• Russe : on pose sur la carte juste supérieure de la même famille.'],
      ['• Alaska : juste supérieure ou inférieure.'],
      [{ bold: 'D’autres conseils' }],
      ['• Regarde au fond des colonnes.'],
      ['• Ne monte pas les cartes trop vite.'],
      ['• Garde les As à portée de main.'],
    ],
  },

  home: {
    dailies: 'Donnes du jour',
    noDailies: 'Chaque salon a sa donne du jour. Choisis un salon ci-dessous pour participer.',
    ownDaily: 'Rien que toi',
    today: {
      unplayed: 'pas encore jouée',
      playing: 'en cours',
      won: 'gagnée',
      'gave-up': 'abandonnée',
    },
    streak: (days) => `série : ${count(days, 'jour')}`,
    openDaily: (number) => `Ouvrir la n° ${number}`,
    pickDaily: 'Jouer la donne d’un salon',
  },

  language: {
    title: 'Langue',
    automatic: 'Automatique',
    chooseOwn: 'Dans quelle langue veux-tu que je te parle ?',
    chooseForSpace: 'Quelle langue pour la publication quotidienne et la table commune ?',
    ofSpace: (name) => ['Langue de la publication quotidienne et de la table : ', { bold: name }],
  },

  // A short date may end in a dot ("déc."), so no full stop follows one.
  league: {
    post: {
      noHints: 'sans indices',
      closed: 'terminée',
      par: (par) => `Par ${par}`,
      invitation: (closes) => [
        'Mêmes cartes pour tout le monde : gagne en un minimum de coups. Clôture : ',
        { time: closes },
        '.',
      ],
      nobodyYet: 'Personne n’a encore joué. Ouvre le bal !',
      entered: (players) => `Déjà ${figure(players)} en lice :`,
      weekWon: (monday, champions) =>
        crowned(`👑 Titre de la semaine du ${shortDate(monday)}`, champions),
      monthWon: (first, champions) => crowned(`🏆 Titre ${of(month(first))}`, champions),
      weekSoFar: ({ named, others, points }) => [
        { bold: 'Cette semaine : ' },
        ...people(named, others),
        ` en tête avec ${count(points, 'point')}.`,
      ],
      recap: (date, played, won, best) => [
        dayLabel(date),
        `${count(played, 'partie')}, ${won === 0 ? 'aucune victoire' : `${count(won, 'victoire')} : `}`,
        ...joinParts(
          best.map(({ user, moves, assisted }) => [
            { user },
            ` (${count(moves, 'coup')}${assisted ? ', 💡 avec aide' : ''})`,
          ]),
          ', ',
        ),
        won > best.length ? '…' : '.',
      ],
      recapUnknown: (date, played) => [dayLabel(date), `${count(played, 'partie')}.`],
      milestone: {
        streak: (user, days) => ['🔥 ', { user }, ` en est à ${count(days, 'jour')} d’affilée.`],
        wins: (user, wins) => [
          '🎉 ',
          { user },
          wins === 1
            ? ' signe sa première victoire sans aide.'
            : ` atteint ${count(wins, 'victoire')} sans aide.`,
        ],
      },
      channelStreak: (days) => `Série du salon : ${count(days, 'jour')}.`,
    },
    leaderboard: {
      periods: {
        today: 'Aujourd’hui',
        yesterday: 'Hier',
        week: 'Cette semaine',
        'last-week': 'Semaine dernière',
        month: 'Ce mois-ci',
        all: 'Depuis le début',
      },
      lastDeal: 'Donne précédente',
      dates: {
        day: shortDate,
        week: (from, to) => `du ${shortDate(from)} au ${shortDate(to)}`,
        month,
        all: () => 'les donnes du jour de ce salon',
      },
      bestDays: (days) =>
        days === 1
          ? 'Seul le meilleur jour de chacun compte.'
          : `Les ${days} meilleurs jours de chacun comptent.`,
      absence: {
        invited: ['Tu n’y figures pas encore. Participe avec ', command('daily'), '.'],
        'attempt-used': [
          'Tu as déjà fait ton essai classé du jour. Rendez-vous à la prochaine donne.',
        ],
        excluded: ['Un admin a retiré ton nom du classement de ce salon.'],
      },
      postedBy: (user) => ['publié par ', { user }],
      assisted: 'Avec aide',
      home: (cards) => count(cards, 'carte'),
      unnamed: (row) => `Joueur ${row}`,
      altRow: (place, name, score) => `Place ${place} : ${name}, ${score}`,
    },
    admin: {
      on: (when) => [{ bold: 'La publication quotidienne est activée' }, `, ${at(when)}.`],
      nextPost: (time) => ['Prochaine publication : ', { time }, '.'],
      offTheHour:
        'Pour une fois, ce n’est pas l’heure habituelle : la donne du jour était déjà parue, et elle ne ferme jamais en avance.',
      skipsOne: 'Il n’y en a pas avant, car la donne du jour est déjà parue et dure jusque-là.',
      notPosted: 'La donne du jour n’est pas encore publiée. Je continue d’essayer.',
      rules: (name) => `Règles : ${name}`,
      difficulty: {
        climbing: 'de facile le lundi à difficile le week-end',
        easy: 'toujours facile',
        medium: 'toujours de difficulté moyenne',
        hard: 'toujours difficile',
      },
      hintsOn: 'indices autorisés',
      hintsOff: 'sans indices',
      fromNextDeal: 'La donne du jour ne change pas. Ces réglages valent dès la suivante.',
      pings: (role) => ['Chaque publication mentionne ', { role }, '.'],
      excluded: (users, others) => ['Hors classement : ', ...people(users, others), '.'],
      paused: (remedy) => [{ bold: 'La publication quotidienne est en pause.' }, ` ${remedy}`],
      retry: (when) => [
        'Relance ensuite ',
        command('admin daily'),
        `, ou attends : je réessaie ${at(when)}.`,
      ],
      never: [
        'Il n’y a pas de publication quotidienne ici. Active-la avec ',
        command('admin daily'),
        ', une heure et un fuseau.',
      ],
      off: (when) => [
        'Il n’y a pas de publication quotidienne ici. ',
        command('admin daily'),
        ` la réactive, ${at(when)}.`,
      ],
      stopped: [
        'La publication quotidienne est arrêtée. La donne du jour va à son terme, et ',
        command('daily'),
        ' marche toujours.',
      ],
      needsTime: 'Il manque l’heure. Par exemple : 9h ou 21h30.',
      whichZone: (typed, zones) => `Par ${quoted(typed)}, tu veux dire ${OR.format(zones)} ?`,
      damaged:
        'Je n’arrive pas à lire le programme et les donnes de ce salon. La personne qui m’héberge pourra peut-être les restaurer. Sinon, repars de zéro : les résultats et les points restent, mais le programme, la donne du jour, les exclusions et les séries en cours sont perdus.',
      afresh: [
        'C’est fait : ce salon repart de zéro. Active la publication avec ',
        command('admin daily'),
        ', une heure et un fuseau.',
      ],
    },
    moderation: {
      removed: (user, date) => [
        'Le résultat de ',
        { user },
        ` du ${shortDate(date)} est retiré du classement.`,
      ],
      restored: (user, date) => [
        'Le résultat de ',
        { user },
        ` du ${shortDate(date)} est de retour au classement.`,
      ],
      noResults: (user) => [{ user }, ' n’a aucun résultat dans ce salon.'],
      noResultOn: (user, date) => [
        { user },
        ` n’a pas de résultat du ${shortDate(date)} dans ce salon.`,
      ],
      nothingRemoved: (user) => ['Aucun résultat de ', { user }, ' n’a été retiré ici.'],
      badDay: (typed) =>
        `Je ne reconnais pas de jour dans ${quoted(typed)}. Essaie 2027-01-04, today, yesterday ou Friday.`,
      excluded: (user) => [
        { user },
        ' ne figure plus au classement de ce salon, mais peut toujours jouer.',
      ],
      included: (user) => [{ user }, ' est de retour au classement, avec tous ses résultats.'],
      notExcluded: (user) => ['Aucune exclusion ne vise ', { user }, ' ici.'],
    },
    buttons: {
      play: 'Jouer',
      playToday: 'Jouer celle du jour',
      myGame: 'Ma partie',
      solution: 'Solution',
      practise: 'S’entraîner',
      ofDate: (date, label) => `${shortDate(date)} : ${label}`,
      invite: 'Inviter Yukon',
      startAfresh: 'Repartir de zéro',
    },
    difficulty: LEVELS,
    players: (players) => count(players, 'joueur'),
    points: (points) => count(points, 'point'),
    moves: (moves) => count(moves, 'coup'),
    winsIn: (wins, days) =>
      wins === 0
        ? count(days, 'jour joué', 'jours joués')
        : `${count(wins, 'victoire')} en ${count(days, 'jour')}`,
    cardsHome,
    stillPlaying: (cards) => `${cardsHome(cards)}, en cours`,
    you: (user) => [{ user }, ' (toi)'],
    alsoPlaced: (players, place) => `…et ${count(players, 'autre')} à la place ${place}`,
    unread: (players) =>
      `Je n’arrive pas à lire les résultats de ${count(players, 'personne')} : ce classement est peut-être incomplet.`,
    share: {
      won: (user, date, { moves, par, assisted }) => [
        { user },
        ` a gagné la donne du ${shortDate(date)} ${inMoves(moves, par, assisted)}.`,
      ],
      notWon: (user, date, home) => [
        { user },
        ` a fini la donne du ${shortDate(date)} avec ${cardsHome(home)}.`,
      ],
    },
    solution: {
      title: 'Solution du jour',
      heading: (moves) => [{ bold: 'Solution' }, ` en ${count(moves, 'coup')}.`],
      notNow: 'Je n’ai pas pu la calculer. Réessaie dans un instant.',
    },
  },

  lesson: {
    start: 'Comment jouer',
    heading: (step, steps, title) => `Étape ${step} sur ${steps} : ${title}`,
    steps: {
      fit: {
        title: 'Déplacer une carte',
        rule: 'Pour gagner, monte toutes les cartes sur les bases, les quatre piles du haut. Pour les dégager, pose une carte sur la dernière d’une autre colonne, qui doit être juste supérieure et de couleur opposée.',
        ask: 'Où peut aller le Valet J♥ ? Touche le bon coup.',
      },
      turn: {
        title: 'Retourner une carte',
        rule: 'Une carte cachée se retourne dès que plus rien ne la couvre. Une ⭐ signale les coups qui en retournent une.',
        ask: 'Dégage la carte cachée de la colonne 2.',
      },
      load: {
        title: 'Déplacer une carte enfouie',
        rule: 'Toute carte visible peut bouger, même enfouie. Celles qui la couvrent la suivent, quel que soit leur ordre.',
        ask: 'Déplace la Dame Q♦ de la colonne 1, avec les cartes qui la couvrent.',
      },
      king: {
        title: 'Les Rois',
        rule: 'Seul un Roi (K) peut aller sur une colonne vide.',
        ask: 'Remplis la colonne 4.',
      },
      home: {
        title: 'Monter une carte',
        rule: 'Chaque famille monte sur sa base dans l’ordre, de l’As au Roi. Ici, toutes sont montées jusqu’au 8.',
        ask: 'Monte la carte suivante.',
      },
    },
    notThisStep: (move) => `${move} est permis, mais ce n’est pas le but de cette étape.`,
    tryThis: (move) => ['Essaie ', { bold: move }, '.'],
    won: [{ bold: 'Tu as gagné !' }, ' Les autres cartes sont montées toutes seules.'],
    realGames:
      'Dans une vraie partie, tous les coups proposés sont permis. Retourne d’abord les cartes cachées.',
    dailyIsIn: (channel) => ['Pour la donne du jour, retourne dans ', { channel }, '.'],
  },

  objections: {
    'no-casual-game': ['Tu n’as pas encore de partie ici. ', command('new'), ' en lance une.'],
    'no-daily-game': [
      'Tu n’as pas de partie pour ce jour-là. Joue celle d’aujourd’hui avec ',
      command('daily'),
      '.',
    ],
    'no-table': ['Il n’y a pas de table ici pour le moment. ', command('table'), ' en ouvre une.'],
    'damaged-casual-game': [
      'Pardon, cette partie est endommagée et je ne peux pas l’ouvrir. ',
      command('new'),
      ' en lance une autre.',
    ],
    'damaged-daily-game': [
      'Pardon, cette partie est endommagée et je ne peux pas l’ouvrir. ',
      command('daily'),
      ' redistribue les cartes du jour.',
    ],
    'damaged-table': [
      'Pardon, cette table est endommagée et je ne peux pas l’ouvrir. ',
      command('table'),
      ' en ouvre une autre.',
    ],
    'game-over': ['Cette partie est finie. ', command('new'), ' en lance une autre.'],
    'nothing-to-undo': ['Il n’y a rien à annuler.'],
    'nothing-to-redo': ['Il n’y a rien à refaire.'],
    'cannot-finish': ['Monter des cartes ne suffit pas encore à terminer la partie.'],
    'already-won': ['Cette partie compte déjà comme gagnée : il n’y a rien à abandonner.'],
    'not-your-undo': ['Le dernier coup n’est pas le tien, tu ne peux donc pas l’annuler.'],
    'not-your-redo': ['Ce n’est pas à toi de refaire ce coup, mais tu peux le jouer à ton tour.'],
    'too-long': (most) => [
      `Une partie compte ${count(most, 'coup')} au plus. Annule un coup ou recommence pour continuer.`,
    ],
    'needs-authority': (hours) => [
      `C’est réservé à la personne qui a ouvert la table et à la modération, sauf après ${count(hours, 'heure')} sans aucun coup.`,
    ],
    'review-waits': (time) => [
      'L’analyse attend la fin de ton essai, ou la clôture : ',
      { time },
      '.',
    ],
    'hints-off': (time) => [
      'Dans ce salon, la donne du jour se joue sans indices jusqu’à la clôture : ',
      { time },
      '.',
    ],
    'attempt-over': (time) => ['Ton essai du jour est terminé. Prochaine donne : ', { time }, '.'],
  },

  questions: {
    'first-hint': {
      ask: 'Avec un indice, cet essai sera « avec aide », et classé après toutes les victoires sans aide. On continue ?',
      yes: 'Voir l’indice',
    },
    'give-up-daily': {
      ask: 'Abandonner met fin à ton essai du jour, et compte comme un jour manqué pour ta série. On continue ?',
      yes: 'Oui, abandonner',
    },
    'restart-table': {
      ask: 'Recommencer la partie pour toute la table ?',
      yes: 'Oui, recommencer',
    },
    'end-table': { ask: 'Fermer la table pour tout le monde ?', yes: 'Oui, fermer' },
  },

  reading: {
    vocabulary: {
      ranks: {
        1: ['as'],
        2: ['deux'],
        3: ['trois'],
        4: ['quatre'],
        5: ['cinq'],
        6: ['six'],
        7: ['sept'],
        8: ['huit'],
        9: ['neuf'],
        10: ['dix'],
        11: ['valet', 'V'],
        12: ['dame', 'reine', 'D'],
        13: ['roi', 'R'],
      },
      // Cœur and carreau have no letter: both begin with C, which is clubs in English.
      suits: {
        C: ['trèfle', 'trèfles', 'T'],
        D: ['carreau', 'carreaux'],
        H: ['cœur', 'cœurs'],
        S: ['pique', 'piques', 'P'],
      },
      of: ['de'],
      home: ['base', 'bases', 'fondation', 'fondations'],
      empty: ['vide'],
      onto: ['sur', 'vers', 'à', 'en', 'dans'],
      next: ['puis', 'ensuite', 'et', 'et puis'],
      filler: ['le', 'la', 'l', 'sa', 'une', 'colonne', 'case', 'stp'],
    },
    problem: (problem) => sentenceFor(PROBLEMS, problem),
  },

  remedies: {
    'add-to-channel': 'Je ne vois pas ce salon. Il faut m’y ajouter.',
    'allow-direct-messages': 'Autorise mes messages privés dans tes paramètres de confidentialité.',
    reinstall:
      'Réinstalle Yukon dans cet espace de travail, avec toutes les autorisations demandées.',
    'grant-permissions':
      'Dans Modifier le salon → Permissions, accorde-moi Voir le salon, Envoyer des messages et Joindre des fichiers. Pour un fil, ajoute Envoyer des messages dans les fils.',
    'reopen-thread': 'Rouvre et déverrouille ce fil, ou utilise un salon ordinaire.',
    'add-to-thread': 'Ce fil est privé. Mentionne-moi dans le fil pour m’y ajouter.',
    'invite-to-server':
      'Ce serveur a mes commandes, mais je n’y suis pas. Invite-moi avec le lien ci-dessous.',
    'invite-to-channel': 'Ajoute-moi à ce canal avec /invite @Yukon.',
    'invite-to-hidden-channel':
      'Ajoute-moi à ce canal avec /invite @Yukon. Je ne peux pas écrire dans les messages privés des autres.',
    'allow-posting':
      'Autorise Yukon à écrire ici, dans les paramètres du canal, sous Autorisations de publication.',
    'turn-on-messages-tab':
      'Active l’onglet Messages, sous App Home dans les paramètres de l’appli Yukon.',
    'raise-message-limit':
      'Cet espace de travail a atteint la limite de messages de Slack. Demande à son propriétaire de la relever.',
  },

  reminders: {
    start: 'Me le rappeler',
    stop: 'Arrêter les rappels',
    play: 'Jouer',
    goToChannel: 'Jouer dans le salon',
    on: [
      { bold: 'Rappels activés.' },
      ' Si tu n’as pas joué la donne du jour de ce salon, je t’envoie un message privé avant la clôture.',
    ],
    alreadyOn: [
      { bold: 'Tes rappels sont déjà activés.' },
      ' Ils arrivent avant la clôture, sauf si tu as joué.',
    ],
    off: (channel) => [
      'Les rappels pour ',
      { channel },
      ' sont arrêtés. Pour les réactiver, utilise ',
      command('remind'),
      ' là-bas.',
    ],
    due: (channel, time) => [
      'La donne du jour t’attend dans ',
      { channel },
      '. Clôture : ',
      { time },
      '.',
    ],
    last: 'Si tu passes aussi celle-ci, j’arrête les rappels.',
  },

  replay: {
    banner: 'Réussi !',
    ofPlayer: (deal, user, ending) => [
      { bold: `${deal}, à revoir : ` },
      { user },
      ` a ${ended(ending)}.`,
    ],
    ofTable: (deal, ending) => [{ bold: `${deal}, à revoir : ` }, `la table a ${ended(ending)}.`],
    alt: (title, moves) =>
      `${title} : animation de la partie, de la distribution à la victoire en ${count(moves, 'coup')}.`,
    notMade: 'Je n’ai pas pu créer l’animation. Réessaie dans une minute.',
  },

  review: {
    heading: 'Analyse',
    moveOf: (number, total) => `Coup ${number} sur ${total}`,
    busy: 'Je n’ai pas pu analyser cette partie. Réessaie dans un instant.',
    accuracy: (percent) => `Précision : ${percent} %.`,
    noAccuracy: 'Il n’y avait aucun choix à juger.',
    noMistakes: 'Tous tes coups étaient bons.',
    noClearMistake: 'Aucun coup n’était une erreur nette.',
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
    better: 'Mieux :',
    unluckyCard: (number, played, card, before, after) => [
      { bold: `Pas de chance au coup ${number}, ${played} :` },
      ` un bon coup, mais il a retourné ${cardLabel(card)}. Tes chances sont passées de ${before} % à ${after} %.`,
    ],
    punished: (number, played) => [
      { bold: `Pas de chance au coup ${number}, ${played} :` },
      ' un bon coup, mais pas avec ces cartes-là.',
    ],
    wouldHaveWon: 'Ce coup aurait gagné :',
    lastChance: (number, played, better) => [
      { bold: `Avant le coup ${number}, ${played}, la partie était gagnable.` },
      ` Avec ces cartes, ${better} mène à la victoire.`,
    ],
    stoppedEarly: (better) => [
      { bold: 'C’est ici que tu as arrêté.' },
      ` Avec ces cartes, ${better} mène à la victoire.`,
    ],
    countsAsHelp: 'Si tu reprends, la partie sera « avec aide ».',
    alreadyLost: 'Avec ces cartes, la partie était déjà perdue à ce stade.',
    labels: {
      mistake: (number) => `Coup ${number} : erreur`,
      badLuck: (number) => `Coup ${number} : malchance`,
      lastChance: (number) => `Coup ${number} : gagnable`,
      end: 'Position finale',
    },
    chart: 'Chances de gagner',
    legend: { mistake: 'Erreur', 'bad-luck': 'Malchance', played: 'Ton coup', better: 'Mieux' },
    winningMove: 'Coup gagnant',
    chartInWords: (start, later) =>
      `Chances de gagner : ${[`${start} % au départ`, ...later.map(({ move, percent }) => `${percent} % après le coup ${move}`)].join(', ')}.`,
  },

  settings: {
    choices: {
      automatic: {
        name: 'Coups automatiques',
        values: {
          on: { name: 'activés', button: 'Activer les coups auto' },
          off: { name: 'désactivés', button: 'Désactiver les coups auto' },
        },
      },
      boards: {
        name: 'Plateaux des parties libres',
        values: {
          public: { name: 'publics', button: 'Rendre les plateaux publics' },
          private: { name: 'privés', button: 'Rendre les plateaux privés' },
        },
      },
      display: {
        name: 'Plateau',
        values: {
          picture: { name: 'image', button: 'Plateau en image' },
          text: { name: 'texte', button: 'Plateau en texte' },
        },
      },
      deck: {
        name: 'Cartes',
        values: {
          classic: { name: 'classiques', button: 'Cartes classiques' },
          'four-colour': { name: 'quatre couleurs', button: 'Cartes à quatre couleurs' },
        },
      },
    },
    line: (name, value) => [`${name} : `, { bold: value }],
    footer: ['Les changements s’appliquent à ton prochain plateau : ', command('board')],
    unknown: ['Ce réglage n’existe pas. Essaie ', command('settings'), '.'],
  },

  setup: {
    adminsOnly: [
      'Seules les personnes qui gèrent ce salon peuvent programmer la donne du jour. En attendant, tu peux jouer avec ',
      command('daily'),
      '.',
    ],
    intro: (channel) => ['Je publierai une donne par jour dans ', { channel }, '.'],
    askZone: 'Quel est ton fuseau horaire ?',
    otherChoices: [
      'Pour un autre fuseau ou une autre heure, utilise ',
      command('admin daily'),
      '.',
    ],
    zones: {
      'America/Los_Angeles': 'Los Angeles',
      'America/Denver': 'Denver',
      'America/Mexico_City': 'Mexico',
      'America/Chicago': 'Chicago',
      'America/Bogota': 'Bogota',
      'America/New_York': 'New York',
      'America/Buenos_Aires': 'Buenos Aires',
      'America/Sao_Paulo': 'São Paulo',
      UTC: 'UTC',
      'Europe/London': 'Londres',
      'Europe/Berlin': 'Paris, Berlin',
      'Europe/Athens': 'Athènes',
      'Europe/Moscow': 'Moscou',
      'Asia/Kolkata': 'Inde',
      'Asia/Singapore': 'Singapour',
      'Asia/Tokyo': 'Tokyo',
      'Australia/Sydney': 'Sydney',
      'Pacific/Auckland': 'Auckland',
    },
    askHour: (zone) => `À quelle heure (${zone}) ?`,
    hour: (hour) => `${hour} h`,
    askDays: 'Quels jours ?',
    postsAtOnce: 'Ta réponse active la publication quotidienne.',
    days: { 'every-day': 'Tous les jours', weekdays: 'En semaine' },
    chosen: (channel) => ['Je programme la donne du jour dans ', { channel }, '.'],
  },

  slack: {
    unknownName: 'Quelqu’un',
    sentToDm: 'Je te l’ai envoyé en message privé.',
    openDm: 'Ouvrir',
    pictureIsCurrent: 'Cette image est à jour.',
    pictureIsOld: '⏳ Ancienne image. Fie-toi au texte.',
    oldPictureAlt: 'Une position précédente',
    install: {
      ready: 'Yukon est prêt',
      firstStep: ['Retourne dans Slack et tape ', command('new'), '.'],
      failed: 'Yukon n’a pas été ajouté',
      whyFailed: 'La demande a été annulée, a expiré ou a échoué.',
      tryAgain: 'Réessayer',
    },
  },

  spaceSettings: {
    boards: {
      public: [
        'Les plateaux des parties libres sont ',
        { bold: 'publics' },
        ' par défaut, dans tous les salons.',
      ],
      private: [
        'Les plateaux des parties libres sont ',
        { bold: 'privés' },
        ' par défaut, dans tous les salons.',
      ],
    },
    ownChoiceWins: [
      'Un changement vaut dès la prochaine donne de chacun. Un choix personnel dans ',
      command('settings'),
      ' reste prioritaire.',
    ],
    makeBoards: { public: 'Rendre publics par défaut', private: 'Rendre privés par défaut' },
    adminsOnly: [
      'C’est réservé aux admins du serveur ou de l’espace de travail. Tes propres réglages sont dans ',
      command('settings'),
      '.',
    ],
    unknown: ['Ce réglage n’existe pas. Essaie ', command('admin settings'), '.'],
  },

  stats: {
    heading: (rules) => `Tes statistiques · ${rules}`,
    title: (rules) => `Statistiques · ${rules}`,
    played: 'Jouées',
    won: 'Gagnées',
    unassisted: 'Gagnées sans aide',
    best: 'Record face au par',
    oldBest: 'Record (ancien par)',
    noBest: 'aucun',
    wins: {
      title: 'Victoires par difficulté',
      legend: { unassisted: 'Sans aide', all: 'Toutes' },
      rows: { easy: 'Facile', medium: 'Moyenne', hard: 'Difficile', unrated: 'Non évaluée' },
      inWords: (rows) =>
        `Victoires par difficulté (sans aide / toutes) : ${rows.map(({ label, unassisted, all }) => `${label} ${unassisted} / ${all}`).join(' · ')}`,
    },
    accuracy: {
      title: 'Précision',
      value: (percent) => `${percent} %`,
      average: (percent, games) =>
        `Précision : ${percent} % sur ${games === 1 ? 'ta dernière partie' : `tes ${games} dernières parties`}`,
      trend: (percents) =>
        `Précision par partie, depuis la plus ancienne : ${percents.map((percent) => `${percent} %`).join(', ')}.`,
    },
    currentStreak: 'Série en cours',
    longestStreak: 'Meilleure série',
    weeksWon: 'Semaines gagnées',
    monthsWon: 'Saisons gagnées',
    figure: (label, value) => `${label} : ${value}`,
    calendar: 'Donnes du jour de ce salon',
    weekdays: ['lun.', 'mar.', 'mer.', 'jeu.', 'ven.', 'sam.', 'dim.'],
    legend: {
      won: 'Gagnée',
      assisted: 'Avec aide',
      lost: 'Perdue',
      playing: 'En cours',
      skipped: 'Non jouée',
    },
    recent: (days) =>
      `Dernières donnes du jour ici : ${days.map(({ date, mark }) => `${shortDate(date)} ${MARKS[mark]}`).join(', ')}.`,
  },

  table: {
    title: 'Table commune',
    wonBanner: 'On a gagné !',
    setUp: (starter) => [starter, ' a ouvert une table. Tout le monde peut jouer !'],
    lastMover: (mover) => [mover, ' a joué le dernier coup. À qui le tour ?'],
    won: (moves, par, assisted) => [
      { bold: 'Vous avez gagné ensemble' },
      ` ${inMoves(moves, par, assisted)} !`,
    ],
    ended: (home) => `La table a fermé avec ${cardsHome(home)}.`,
    credits: (players, others) => [
      ...joinParts(
        players.map(({ name, moves }) => [name, ` ${count(moves, 'coup')}`]),
        ', ',
      ),
      ...(others > 0 ? [` et ${count(others, 'autre')}`] : []),
    ],
    moreCredits: 'Aussi à la table',
    noMoreCredits: 'Il n’y avait personne d’autre.',
    moved: 'La table commune continue dans un autre message.',
    tooLate:
      'Quelqu’un a joué juste avant toi, ton coup n’a donc pas compté. Le plateau est à jour : réessaie !',
    done: 'C’est fait. La table est à jour.',
    alreadyHere: 'Ce salon a déjà une table. La voici.',
    noDeal: 'Je n’ai pas trouvé de donne gagnable. Réessaie dans un instant.',
    typedElsewhere:
      'Les coups que tu tapes vont à ta propre partie. Pour jouer à la table commune, touche d’abord « Rejoindre la table ».',
  },

  web: {
    openBoard: 'Ouvrir le plateau',
    playInBrowser: 'Jouer dans le navigateur',
    linkReady: (minutes) => [
      `Continue cette partie dans ton navigateur, en faisant glisser les cartes. Le lien est valable ${count(minutes, 'minute')}. Garde-le pour toi : quiconque l’ouvre joue en ton nom.`,
    ],
    needsAddress: [
      'Le jeu dans le navigateur n’est pas configuré ici. La personne qui m’héberge doit indiquer dans ',
      { code: 'PUBLIC_URL' },
      ' l’adresse https où me joindre.',
    ],
    connecting: 'Tes cartes arrivent…',
    expired:
      'Ce lien a expiré. Pour en avoir un autre, touche « Ouvrir le plateau » dans la discussion, ou tape /yukon open.',
    noLink:
      'Pour jouer ici, touche « Ouvrir le plateau » sous ta partie dans la discussion, ou tape /yukon open.',
    goodbye: {
      restarting: 'Le bot redémarre. Ta partie est sauvegardée et revient dans un instant.',
      unavailable:
        'Je n’ai pas accès à ta partie pour le moment. Elle est sauvegardée, et je continue d’essayer.',
      full: 'Trop de plateaux sont ouverts. Je continue d’essayer, mais tu peux aussi jouer dans la discussion.',
      tooFast: 'Ça va trop vite pour moi. Je reviens dans un instant…',
      tooSlow: 'La connexion est très lente. Nouvel essai…',
      tooLarge: 'Cette page a envoyé un message trop gros. Recharge-la pour continuer.',
      unreadable: 'Cette page a envoyé un message illisible. Recharge-la pour continuer.',
      tooManyTabs:
        'Tu as ouvert des plateaux plus récents dans d’autres onglets. Recharge celui-ci pour jouer ici.',
    },
    page: {
      offline: 'Tu es hors ligne. Ta partie est sauvegardée et se reconnectera toute seule.',
      waitForConnection:
        'Ton dernier coup attend la connexion. Tu pourras continuer dès son retour.',
      noMove: 'Cette carte ne peut pas bouger pour l’instant.',
      chooseTarget: 'Elle peut aller à plusieurs endroits. Choisis-en un.',
      more: 'Plus',
      close: 'Fermer',
      cancel: 'Retour',
      howToPlay: 'Comment jouer',
      foundations: {
        C: 'Base des trèfles',
        D: 'Base des carreaux',
        H: 'Base des cœurs',
        S: 'Base des piques',
      },
      help: [
        'Monte les 52 cartes sur les bases, par famille, de l’As au Roi. Toute carte visible peut bouger, avec celles qui la couvrent. Seul un Roi va sur une colonne vide.',
        'Fais glisser une carte, ou touche-la pour la jouer.',
      ],
      keys: [
        ['1 – 7', 'Aller à une carte jouable de cette colonne'],
        ['N', 'Aller à la carte jouable suivante'],
        ['← ↑ ↓ →', 'Parcourir les cartes'],
        [
          'Entrée',
          'Jouer la carte. S’il y a le choix, tape le numéro de la colonne, ou 0 pour la base',
        ],
        ['Échap', 'Reposer la carte'],
        ['H', 'Indice'],
        ['U, R', 'Annuler, refaire'],
      ],
    },
    firstMove: 'Fais glisser une carte, ou touche-la pour la jouer.',
    notOffered: 'Ce n’est pas possible pour l’instant.',
    outOfDate: 'La partie avait déjà avancé. Voici où elle en est.',
    share: 'Partager dans le salon',
    gameOver: 'Partie terminée',
    rule: {
      yukon: `Une carte se pose sur une carte libre ${FITTING_CARD.yukon}.`,
      russian: `Une carte se pose sur une carte libre ${FITTING_CARD.russian}.`,
      alaska: `Une carte se pose sur une carte libre ${FITTING_CARD.alaska}.`,
    },
    movedBy: (name, move) => `${name} a joué ${move}.`,
    column: (number, faceDown, faceUp) =>
      faceDown + faceUp === 0
        ? `Colonne ${number}, vide`
        : `Colonne ${number}, ${count(faceDown, 'carte cachée', 'cartes cachées')}, ${count(faceUp, 'visible')}`,
    played: (move) => `${move}.`,
    turnedUp: (turned) => `Ce coup retourne : ${AND.format(turned.map(spoken))}.`,
    wentHome: (gone) =>
      gone.length > 4
        ? `${cardsHome(gone.length)}.`
        : `Sur les bases : ${AND.format(gone.map(spoken))}.`,
    undone: 'Le coup a été annulé.',
    atStart: 'Les cartes sont comme au début de la partie.',
  },

  welcome: {
    hello: [
      { bold: 'Salut, moi c’est Yukon' },
      ', le solitaire où toute carte visible peut bouger. Joue ici même, ou apprends en cinq coups.',
    ],
    inviteAdmins:
      'Un admin peut me faire publier une donne par jour, pour que tout le monde s’y mesure.',
    play: 'Jouer',
    setUp: 'Programmer la donne du jour',
  },
};
