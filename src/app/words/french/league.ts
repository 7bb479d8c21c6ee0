import type { Line, Part } from '../../contract/view.ts';
import { dateWriter } from '../dates.ts';
import { listParts } from '../notation.ts';
import { command, joinParts } from '../parts.ts';
import type { Champions, When } from '../subjects.ts';
import type { Translated } from '../translation.ts';
import {
  AND,
  cardsHome,
  count,
  figure,
  inMoves,
  LEVELS,
  OR,
  quoted,
  shortDate,
} from './grammar.ts';

const month = dateWriter('fr', { month: 'long', year: 'numeric' });

const WEEKDAYS = ['lundi', 'mardi', 'mercredi', 'jeudi', 'vendredi', 'samedi', 'dimanche'];

/** "de mars", but "d’avril". */
function of(noun: string): string {
  return /^[aeiou]/.test(noun) ? `d’${noun}` : `de ${noun}`;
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

// A short date may end in a dot ("déc."), so no full stop follows one.
export const league: Translated<'league'> = {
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
    playing: (players) => `${count(players, 'partie')} en cours. Pas encore de résultat.`,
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
    highlight: {
      beatPar: (user, by) => ['⭐ ', { user }, ` a battu le par de ${count(by, 'coup')}.`],
      matchedPar: (user) => ['🎯 ', { user }, ' a fait exactement le par.'],
      parStood: (par) => [
        `Personne n’a égalé mes ${count(par, 'coup')} sans aide. La solution est sous « Plus ».`,
      ],
      closest: (user, cards) => [
        { user },
        ` a fait le mieux, avec ${cardsHome(cards)}. La solution est sous « Plus ».`,
      ],
    },
    more: 'Apprends le jeu en cinq coups, ou reçois un rappel les jours où tu n’as pas joué.',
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
    openDeal: 'Donne en cours',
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
    clockBehind:
      'Les publications attendent, car l’horloge de ma machine semble fausse. La personne qui m’héberge peut y remédier avec yukon doctor.',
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
    neverPingsEveryone: [
      '⚠️ Je ne mentionne jamais tout le monde, donc personne n’est notifié. Choisis un rôle que l’on peut rejoindre, avec ',
      command('admin daily'),
      '.',
    ],
    cannotPing: (role) => [
      '⚠️ Je ne peux pas mentionner ',
      { role },
      '. Dans Paramètres du serveur → Rôles, permets à tous de le mentionner, ou autorise-moi à mentionner @everyone.',
    ],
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
  noMoves: 'aucun coup',
  assistedWins: (wins) => `${count(wins, 'victoire')} avec aide`,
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
    key: {
      under: 'un coup sous le par',
      over: 'un coup au-dessus du par',
      level: 'exactement le par',
    },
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
};
