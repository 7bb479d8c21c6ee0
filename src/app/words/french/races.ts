import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { count } from './grammar.ts';

export const races: Translated<'races'> = {
  title: { sprint: 'Sprint', deal: 'Course' },
  duelTitle: { sprint: 'Duel de sprint', deal: 'Duel' },
  startedBy: (starter) => [starter, ' a lancé une course. Tout le monde peut participer.'],
  challenges: (starter, opponent) => [starter, ' défie ', opponent, '.'],
  rules: {
    sprint: 'Résous un maximum de problèmes en 3 minutes, à partir de ton premier coup.',
    deal: 'Une partie entière, avec les mêmes cartes pour tous. Gagne en un minimum de coups.',
  },
  openUntil: (time) => ['Clôture : ', { time }, '.'],
  lastRunners: 'La course est fermée. Le résultat arrive dès que tout le monde a fini.',

  finished: 'fin',
  ready: 'au départ',
  playing: 'en cours',
  solved: (puzzles) => count(puzzles, 'résolu'),
  missed: (puzzles) => count(puzzles, 'raté'),
  timeLeft: (clock) => `encore ${clock}`,
  place: ({ place, players, isShared }) =>
    `${place}${place === 1 ? 're' : 'e'} place${isShared ? ' ex æquo' : ''} sur ${players}`,

  andOthers: (runners) => `…et ${count(runners, 'autre')}`,
  winner: (name) => ['🏆 ', name, ' gagne !'],
  noRival: 'Une seule personne a joué : il n’y a pas de vainqueur.',
  nobodyPlayed: 'Personne n’a joué.',
  duelsWon: 'Duels gagnés :',
  wasDeal: (deal) => `C’était la donne ${deal}.`,

  clockWaits: 'Le chrono démarre à ton premier coup.',
  last: { solved: '✅ Résolu. Suivant :', missed: '❌ Raté. Suivant :' },
  timeUp: 'Temps écoulé !',
  triedAll: 'C’était le dernier problème !',
  closedFirst: 'La course a pris fin avant ton premier coup.',
  closed: 'La course est close : la suite ne compte pas au classement.',
  secretsWait: 'Les solutions arrivent à la fin de la course.',
  moved: 'Ta partie de la course est passée dans un autre message.',

  badDuration: line(
    'Une course reste ouverte de 10 minutes à un jour. Essaie ',
    command('race', { form: 'sprint', duration: '30m' }),
    ' ou ',
    command('race', { form: 'deal', duration: '2h' }),
    '.',
  ),
  ownOpponent:
    'Un duel se joue à deux. Nomme quelqu’un d’autre, ou personne pour une course ouverte à tous.',
  clockWrong:
    'Les courses sont en pause, car l’horloge de ma machine semble fausse. La personne qui m’héberge peut y remédier avec yukon doctor.',
  noCards: 'Je n’ai pas pu préparer de course. Réessaie dans un instant.',
  tooMany: (most, time) => [
    `Ce salon a déjà ${most} courses ouvertes, et c’est la limite. Rejoins-en une, ou attends la prochaine clôture : `,
    { time },
    '.',
  ],
  full: (most) => [
    `Cette course est complète, avec ${most} joueurs. `,
    command('race'),
    ' en lance une autre.',
  ],
  notYourDuel: line(
    'Ce duel oppose deux autres personnes. ',
    command('race'),
    ' lance ta propre course.',
  ),
  hadYourRun: 'Tu as déjà eu ton tour dans cette course. Tu pourras rejoindre la suivante.',
  inItsChannel: (channel) => ['Appuie sur Revanche sous le résultat, dans ', { channel }, '.'],
  gone: line('Cette course n’est plus conservée. ', command('race'), ' en lance une autre.'),

  buttons: {
    start: 'Lancer une course',
    join: 'Participer',
    results: 'Résultats',
    myBoard: 'Ma partie',
    rematch: 'Revanche',
    skip: 'Passer',
    solutions: 'Solutions',
  },
};

export const raceObjections: Translated<'objections'> = {
  'no-run': line(
    'Je n’ai pas de partie à toi dans cette course. ',
    command('race'),
    ' en lance une autre.',
  ),
  'damaged-run': line(
    'Pardon, cette partie est endommagée et je ne peux pas l’ouvrir. ',
    command('race'),
    ' lance une autre course.',
  ),
  'after-the-race': line('Pour cela, il faut attendre la fin de la course.'),
};

export const raceQuestions: Translated<'questions'> = {
  'give-up-race': {
    ask: 'Abandonner met fin à ta course, et c’est ton maximum de cartes montées qui compte. On continue ?',
    yes: 'Oui, abandonner',
  },
};
