import type { Translated } from '../translation.ts';
import { AND, cardsHome, count, FITTING_CARD, spoken } from './grammar.ts';

export const web: Translated<'web'> = {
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
    'Ce lien ne fonctionne pas. Il est peut-être trop ancien, ou mal copié. Pour en avoir un autre, touche « Ouvrir le plateau » dans la discussion, ou tape /yukon open.',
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
    waitForConnection: 'Il faut une connexion pour cela. Réessaie dès son retour.',
    interrupted: 'La connexion a été coupée à ce moment-là. Si rien ne s’est passé, réessaie.',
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
  moderateInChat: 'Si tu fais partie de la modération, fais-le dans le chat.',
  backTo: (title) => `Retour : ${title}`,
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
};
