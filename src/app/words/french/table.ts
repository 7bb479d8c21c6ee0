import { joinParts } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { cardsHome, count, inMoves } from './grammar.ts';

export const table: Translated<'table'> = {
  title: 'Table commune',
  wonBanner: 'On a gagné !',
  setUp: (starter) => [starter, ' a ouvert une table. Tout le monde peut jouer !'],
  lastMover: (mover) => [mover, ' a joué le dernier coup. À qui le tour ?'],
  did: {
    undo: (who) => [who, ' a annulé un coup.'],
    restart: (who) => [who, ' a recommencé la partie.'],
    rewind: (who) => [who, ' a rembobiné la partie.'],
    help: (who) => [who, ' a demandé de l’aide.'],
  },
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
};
