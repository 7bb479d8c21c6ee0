import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { count } from './grammar.ts';

export const home: Translated<'home'> = {
  dailies: 'Retos de hoy',
  noDailies: 'Cada canal tiene su propio reto diario. Elige uno aquí abajo para participar.',
  ownDaily: 'Solo tú',
  today: {
    unplayed: 'aún sin jugar',
    playing: 'en juego',
    won: 'ganado',
    'gave-up': 'sin ganar',
  },
  streak: (days) => `racha: ${count(days, 'día')}`,
  openDaily: (number) => `Abrir reto ${number}`,
  pickDaily: 'Jugar el reto de un canal',
};

export const setup: Translated<'setup'> = {
  adminsOnly: line(
    'Solo quien administra el canal puede configurar la publicación diaria. Mientras tanto, puedes jugar con ',
    command('daily'),
    '.',
  ),
  intro: (channel) => ['Publicaré un reto al día en ', { channel }, '.'],
  askZone: '¿Cuál es tu zona horaria?',
  otherChoices: line('Para otra zona u otra hora, usa ', command('admin daily'), '.'),
  zones: {
    'America/Los_Angeles': 'Los Ángeles',
    'America/Denver': 'Denver',
    'America/Mexico_City': 'Ciudad de México',
    'America/Chicago': 'Chicago',
    'America/Bogota': 'Bogotá',
    'America/New_York': 'Nueva York',
    'America/Buenos_Aires': 'Buenos Aires',
    'America/Sao_Paulo': 'São Paulo',
    UTC: 'UTC',
    'Europe/London': 'Londres',
    'Europe/Berlin': 'Berlín, Madrid',
    'Europe/Athens': 'Atenas',
    'Europe/Moscow': 'Moscú',
    'Asia/Kolkata': 'India',
    'Asia/Singapore': 'Singapur',
    'Asia/Tokyo': 'Tokio',
    'Australia/Sydney': 'Sídney',
    'Pacific/Auckland': 'Auckland',
  },
  askHour: (zone) => `¿A qué hora (${zone})?`,
  hour: (hour) => `${hour}:00`,
  askDays: '¿Qué días?',
  postsAtOnce: 'Al responder, se activa la publicación diaria.',
  days: { 'every-day': 'Todos los días', weekdays: 'De lunes a viernes' },
  chosen: (channel) => ['Configurando el reto diario en ', { channel }, '.'],
};

export const spaceSettings: Translated<'spaceSettings'> = {
  boards: {
    public: line(
      'Por defecto, los tableros de partidas libres son ',
      { bold: 'públicos' },
      ' en todos los canales.',
    ),
    private: line(
      'Por defecto, los tableros de partidas libres son ',
      { bold: 'privados' },
      ' en todos los canales.',
    ),
  },
  ownChoiceWins: line('Lo que cada persona elija en ', command('settings'), ' tiene prioridad.'),
  makeBoards: { public: 'Públicos por defecto', private: 'Privados por defecto' },
  adminsOnly: line(
    'Solo puede hacerlo un admin de todo el servidor o espacio de trabajo. Tus propios ajustes están en ',
    command('settings'),
    '.',
  ),
  unknown: line('Ese ajuste no existe. Prueba con ', command('admin settings'), '.'),
};

export const welcome: Translated<'welcome'> = {
  hello: line(
    { bold: 'Hola, soy Yukon' },
    ', el solitario en el que toda carta boca arriba puede moverse. Juega aquí mismo, o aprende en cinco jugadas.',
  ),
  inviteAdmins: 'Un admin puede pedirme que publique un reto al día, para competir entre todos.',
  play: 'Jugar',
  setUp: 'Configurar el reto diario',
};
