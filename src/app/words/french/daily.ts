import { command } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { cardsHome, count, figure, shortDate } from './grammar.ts';

export const daily: Translated<'daily'> = {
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
};
