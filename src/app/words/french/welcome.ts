import { command } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { count } from './grammar.ts';

export const home: Translated<'home'> = {
  dailies: 'Donnes du jour',
  noDailies: 'Chaque salon a sa donne du jour. Choisis un salon ci-dessous pour participer.',
  ownDaily: 'Rien que toi',
  today: {
    unplayed: 'pas encore jouée',
    playing: 'en cours',
    won: 'gagnée',
    'gave-up': 'non gagnée',
  },
  streak: (days) => `série : ${count(days, 'jour')}`,
  openDaily: (number) => `Ouvrir la n° ${number}`,
  pickDaily: 'Jouer la donne d’un salon',
};

export const setup: Translated<'setup'> = {
  adminsOnly: [
    'Seules les personnes qui gèrent ce salon peuvent programmer la donne du jour. En attendant, tu peux jouer avec ',
    command('daily'),
    '.',
  ],
  intro: (channel) => ['Je publierai une donne par jour dans ', { channel }, '.'],
  askZone: 'Quel est ton fuseau horaire ?',
  otherChoices: ['Pour un autre fuseau ou une autre heure, utilise ', command('admin daily'), '.'],
  zones: {
    'America/Los_Angeles': 'Los Angeles',
    'America/Denver': 'Denver',
    'America/Mexico_City': 'Mexico',
    'America/Chicago': 'Chicago',
    'America/Bogota': 'Bogota',
    'America/New_York': 'New York',
    'America/Buenos_Aires': 'Buenos Aires',
    'America/Sao_Paulo': 'São Paulo',
    UTC: 'UTC',
    'Europe/London': 'Londres',
    'Europe/Berlin': 'Paris, Berlin',
    'Europe/Athens': 'Athènes',
    'Europe/Moscow': 'Moscou',
    'Asia/Kolkata': 'Inde',
    'Asia/Singapore': 'Singapour',
    'Asia/Tokyo': 'Tokyo',
    'Australia/Sydney': 'Sydney',
    'Pacific/Auckland': 'Auckland',
  },
  askHour: (zone) => `À quelle heure (${zone}) ?`,
  hour: (hour) => `${hour} h`,
  askDays: 'Quels jours ?',
  postsAtOnce: 'Ta réponse active la publication quotidienne.',
  days: { 'every-day': 'Tous les jours', weekdays: 'En semaine' },
  chosen: (channel) => ['Je programme la donne du jour dans ', { channel }, '.'],
};

export const spaceSettings: Translated<'spaceSettings'> = {
  boards: {
    public: [
      'Les plateaux des parties libres sont ',
      { bold: 'publics' },
      ' par défaut, dans tous les salons.',
    ],
    private: [
      'Les plateaux des parties libres sont ',
      { bold: 'privés' },
      ' par défaut, dans tous les salons.',
    ],
  },
  ownChoiceWins: ['Un choix personnel dans ', command('settings'), ' reste prioritaire.'],
  makeBoards: { public: 'Rendre publics par défaut', private: 'Rendre privés par défaut' },
  adminsOnly: [
    'C’est réservé aux admins du serveur ou de l’espace de travail. Tes propres réglages sont dans ',
    command('settings'),
    '.',
  ],
  unknown: ['Ce réglage n’existe pas. Essaie ', command('admin settings'), '.'],
};

export const welcome: Translated<'welcome'> = {
  hello: [
    { bold: 'Salut, moi c’est Yukon' },
    ', le solitaire où toute carte visible peut bouger. Joue ici même, ou apprends en cinq coups.',
  ],
  inviteAdmins:
    'Un admin peut me faire publier une donne par jour, pour que tout le monde s’y mesure.',
  play: 'Jouer',
  setUp: 'Programmer la donne du jour',
};
