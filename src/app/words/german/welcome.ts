import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { days } from './grammar.ts';

export const home: Translated<'home'> = {
  dailies: 'Heutige Tagesspiele',
  noDailies: 'Jeder Kanal hat sein eigenes Tagesspiel. Wähle unten einen Kanal und spiel mit.',
  ownDaily: 'Nur du',
  today: {
    unplayed: 'noch nicht gespielt',
    playing: 'läuft',
    won: 'gewonnen',
    'gave-up': 'nicht gewonnen',
  },
  streak: (count) => `Serie: ${days(count)}`,
  openDaily: (number) => `Tagesspiel ${number} öffnen`,
  pickDaily: 'Tagesspiel eines Kanals',
};

export const setup: Translated<'setup'> = {
  adminsOnly: line(
    'Den täglichen Post kann nur einrichten, wer den Kanal verwaltet. Bis dahin kannst du ',
    command('daily'),
    ' spielen.',
  ),
  intro: (channel) => ['Ich poste jeden Tag ein Blatt in ', { channel }, '.'],
  askZone: 'Welche Zeitzone hast du?',
  otherChoices: line('Für andere Zeitzonen oder Uhrzeiten nutze ', command('admin daily'), '.'),
  zones: {
    'America/Los_Angeles': 'Los Angeles',
    'America/Denver': 'Denver',
    'America/Mexico_City': 'Mexiko-Stadt',
    'America/Chicago': 'Chicago',
    'America/Bogota': 'Bogotá',
    'America/New_York': 'New York',
    'America/Buenos_Aires': 'Buenos Aires',
    'America/Sao_Paulo': 'São Paulo',
    UTC: 'UTC',
    'Europe/London': 'London',
    'Europe/Berlin': 'Berlin',
    'Europe/Athens': 'Athen',
    'Europe/Moscow': 'Moskau',
    'Asia/Kolkata': 'Indien',
    'Asia/Singapore': 'Singapur',
    'Asia/Tokyo': 'Tokio',
    'Australia/Sydney': 'Sydney',
    'Pacific/Auckland': 'Auckland',
  },
  askHour: (zone) => `Um wie viel Uhr (${zone})?`,
  hour: (hour) => `${hour} Uhr`,
  askDays: 'An welchen Tagen?',
  postsAtOnce: 'Deine Antwort schaltet den täglichen Post ein.',
  days: { 'every-day': 'Jeden Tag', weekdays: 'Montag bis Freitag' },
  chosen: (channel) => ['Du richtest das Tagesspiel in ', { channel }, ' ein.'],
};

export const spaceSettings: Translated<'spaceSettings'> = {
  boards: {
    public: line('Freie Spiele sind in jedem Kanal standardmäßig ', { bold: 'öffentlich' }, '.'),
    private: line('Freie Spiele sind in jedem Kanal standardmäßig ', { bold: 'privat' }, '.'),
  },
  ownChoiceWins: line('Die eigene Wahl in ', command('settings'), ' geht vor.'),
  makeBoards: { public: 'Öffentlich als Standard', private: 'Privat als Standard' },
  adminsOnly: line(
    'Das dürfen nur Admins des ganzen Servers oder Workspace. Für dich selbst wählst du in ',
    command('settings'),
    '.',
  ),
  unknown: line('Die Einstellung gibt es nicht. Probier ', command('admin settings'), '.'),
};

export const welcome: Translated<'welcome'> = {
  hello: line(
    { bold: 'Hallo, ich bin Yukon' },
    ', die Patience, bei der jede offene Karte ziehen darf. Spiel gleich hier, oder lerne es in fünf Zügen.',
  ),
  inviteAdmins: 'Ein Admin kann ein Tagesspiel einrichten: ein Blatt pro Tag, und alle treten an.',
  play: 'Spielen',
  setUp: 'Tagesspiel einrichten',
};
