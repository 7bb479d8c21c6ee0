import { command } from '../parts.ts';
import type { Ending } from '../subjects.ts';
import type { Translated } from '../translation.ts';
import { cardsHome, count, inMoves } from './grammar.ts';

function ended({ how, score }: Ending): string {
  if (how === 'gave-up') return `abandonné avec ${cardsHome(score)}`;
  return `gagné ${inMoves(score, undefined, how === 'assisted')}`;
}

export const casual: Translated<'casual'> = {
  gaveUp: (home) =>
    `Tu as abandonné avec ${cardsHome(home)}. « Analyse » montre où tout s’est joué.`,
  moved: (user) => ['La partie de ', { user }, ' continue dans un autre message.'],
  leftAside: (user) => [{ user }, ' a mis cette partie de côté.'],
  unproved: 'Je n’ai pas pu vérifier cette donne à temps : elle n’est peut-être pas gagnable.',
  alreadyDealt: 'Ce plateau n’était plus à jour. Voici ta partie en cours.',
  helpedBefore: 'Tu as déjà eu de l’aide sur cette donne, donc cette partie compte « avec aide ».',
  setAside: 'Ta partie inachevée est mise de côté. « Partie précédente » la ramène.',
  wouldDrop: (kept, deal, moves) => [
    `Je garde tes ${kept} dernières parties, et la plus ancienne n’est pas finie : `,
    { bold: deal },
    `, après ${count(moves, 'coup')}. Une nouvelle partie l’effacera. On continue ?`,
  ],
  answered: 'Tu as répondu à cette question.',
  nothingChanged: 'Rien n’a changé.',
  replaced: [
    'Cette partie n’est plus conservée. ',
    command('board'),
    ' affiche ta partie en cours.',
  ],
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
    notTaken: 'Personne n’a encore relevé ce défi.',
    alreadyTaken: 'Tu as déjà relevé ce défi. Voici ta partie.',
    askToPost:
      'Tes plateaux sont privés. Publier un défi sur cette partie, visible par tout le monde ?',
  },
};

export const replay: Translated<'replay'> = {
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
};
