import type { Translated } from '../translation.ts';

export const lesson: Translated<'lesson'> = {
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
};
