import { command } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { shortDate } from './grammar.ts';

const MARKS = {
  won: 'gagnée',
  assisted: 'gagnée avec aide',
  lost: 'perdue',
  playing: 'en cours',
  skipped: 'non jouée',
};

export const forget: Translated<'forget'> = {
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
};

export const language: Translated<'language'> = {
  title: 'Langue',
  automatic: 'Automatique',
  chooseOwn: 'Dans quelle langue veux-tu que je te parle ?',
  chooseForSpace: 'Quelle langue pour la publication quotidienne et la table commune ?',
  ofSpace: (name) => ['Langue de la publication quotidienne et de la table : ', { bold: name }],
};

export const settings: Translated<'settings'> = {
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
};

export const stats: Translated<'stats'> = {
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
    withHelp: (label, all, assisted) => `${label} ${all} (dont ${assisted} avec aide)`,
  },
  accuracy: {
    title: 'Précision',
    value: (percent) => `${percent} %`,
    average: (percent, games) =>
      `Précision : ${percent} % sur ${games === 1 ? 'une partie' : `${games} parties récentes`}`,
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
};
