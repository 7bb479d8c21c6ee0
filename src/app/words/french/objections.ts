import { command } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { count } from './grammar.ts';
import { puzzleObjections } from './puzzles.ts';
import { raceObjections, raceQuestions } from './races.ts';

export const objections: Translated<'objections'> = {
  ...puzzleObjections,
  ...raceObjections,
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
};

export const questions: Translated<'questions'> = {
  ...raceQuestions,
  'first-hint': {
    ask: 'Avec un indice, cet essai sera « avec aide », et classé après toutes les victoires sans aide. On continue ?',
    yes: 'Voir l’indice',
  },
  'give-up-daily': {
    ask: 'Abandonner met fin à ton essai du jour, et compte comme un jour manqué pour ta série. On continue ?',
    yes: 'Oui, abandonner',
  },
  'hint-table': {
    ask: 'Avec un indice, la partie sera « avec aide » pour toute la table. On continue ?',
    yes: 'Voir l’indice',
  },
  'assist-table': {
    ask: 'La partie sera « avec aide » pour toute la table. On continue ?',
    yes: 'Oui, continuer',
  },
  'rewind-table': {
    ask: 'Revenir en arrière peut aussi annuler les coups des autres. On continue ?',
    yes: 'Oui, revenir',
  },
  'restart-table': {
    ask: 'Recommencer la partie pour toute la table ?',
    yes: 'Oui, recommencer',
  },
  'end-table': { ask: 'Fermer la table pour tout le monde ?', yes: 'Oui, fermer' },
};
