import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { count, shortDate } from './grammar.ts';

export const puzzles: Translated<'puzzles'> = {
  goal: (length) => `Retourne une carte en ${count(length, 'coup')}`,
  title: (length) => `Retourner en ${length}`,
  movesLeft: (left) => `encore ${count(left, 'coup')}`,
  solvedBanner: 'Résolu !',
  rule: 'Fais se retourner n’importe quelle carte cachée. Celles qui montent seules ne coûtent aucun coup.',
  tryOf: (number, tries) => `essai ${number} sur ${tries}`,
  rating: (value) => `cote ${value}`,
  missed: (played) => [
    { bold: 'Aucune carte retournée' },
    ` après ${played}. Réessaie depuis le début.`,
  ],
  hint: (column) => [{ bold: 'Indice :' }, ` retourne la carte de la colonne ${column}.`],
  solved: (number) => (number === 1 ? 'Résolu du premier coup !' : `Résolu au ${number}e essai.`),
  outOfTries: 'Plus aucun essai.',
  skipped: 'Problème passé.',
  solution: 'Solution',
  otherWay: 'Autre solution',
  stepOf: (step, steps) => `coup ${step} sur ${steps}`,
  moved: 'Ton problème se trouve maintenant dans un autre message.',
  noneFound: 'Je n’ai pas trouvé de problème pour l’instant. Réessaie dans un moment.',
  start: 'Essayer un problème',
  next: 'Problème suivant',
  takeHint: 'Indice (−1 essai)',
  retry: 'Essai suivant',
  skip: 'Passer',
  stepThrough: 'Pas à pas',
  stepBack: '‹ Coup',
  stepOn: 'Coup ›',
  ratingTitle: 'Cote aux problèmes',
  record: (best, solved, played) => `record ${best} · ${solved} sur ${played} du premier coup`,
  dailyHeading: (date) => `Problèmes du jour · ${shortDate(date)}`,
  puzzleOf: (number, all) => `Problème ${number} sur ${all}`,
  howItRanks: (time) => [
    'Trois problèmes, trois essais chacun : 10, 6 ou 3 points selon l’essai. Clôture : ',
    { time },
  ],
  earned: (number, earned) =>
    earned > 0
      ? `Problème ${number} résolu : ${count(earned, 'point')} !`
      : `Le problème ${number} t’a échappé.`,
  solvedOf: (solved, all) => `${solved} sur ${all} ${solved > 1 ? 'résolus' : 'résolu'}`,
  stillPlaying: 'en cours',
  solutionsWait: (time) => ['Les solutions arrivent à la clôture : ', { time }],
  closed: 'Cette journée est terminée : plus rien ne compte.',
  solutionsGone: 'Je n’ai plus les problèmes de ce jour.',
  recap: (date, played, won) =>
    `Problèmes du ${shortDate(date)} : ${count(played, 'participation')}, dont ${won} avec les trois résolus.`,
  hardest: (number, solved, played) =>
    `Le problème ${number} était le plus dur : résolu par ${solved} sur ${played}.`,
  format: 'Trois problèmes par jour',
};

export const puzzleObjections: Translated<'objections'> = {
  'not-in-puzzle': line('Ce n’est pas possible dans un problème. Joue l’un des coups.'),
  'few-moves-left': (most) => [
    `Il ne reste que ${count(most, 'coup')} dans cet essai : rien n’a été joué.`,
  ],
  'no-puzzle': line('Tu n’as pas encore de problème. ', command('puzzle'), ' en propose un.'),
  'damaged-puzzle': line(
    'Pardon, ce problème est endommagé. ',
    command('puzzle'),
    ' en propose un autre.',
  ),
  'puzzle-over': line('Ce problème est terminé. ', command('puzzle'), ' en propose un autre.'),
  'daily-puzzle-over': line('Ce problème est terminé. ', command('daily'), ' montre où tu en es.'),
  'last-try': line('Cela coûte un essai, et c’est ton dernier.'),
};
