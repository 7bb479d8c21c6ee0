import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { count } from './grammar.ts';

export const home: Translated<'home'> = {
  dailies: 'Jogos de hoje',
  noDailies: 'Cada canal tem seu próprio jogo do dia. Escolha um canal abaixo para participar.',
  ownDaily: 'Só você',
  today: {
    unplayed: 'ainda não jogou',
    playing: 'em andamento',
    won: 'venceu',
    'gave-up': 'sem vitória',
  },
  streak: (days) => `sequência: ${count(days, 'dia')}`,
  openDaily: (number) => `Abrir o ${number}º`,
  pickDaily: 'Jogo do dia de um canal',
};

export const setup: Translated<'setup'> = {
  adminsOnly: line(
    'Só quem gerencia o canal pode configurar a publicação diária. Enquanto isso, você pode jogar com ',
    command('daily'),
    '.',
  ),
  intro: (channel) => ['Vou publicar um jogo por dia em ', { channel }, '.'],
  askZone: 'Qual é o seu fuso horário?',
  otherChoices: line('Para outro fuso ou horário, use ', command('admin daily'), '.'),
  zones: {
    'America/Los_Angeles': 'Los Angeles',
    'America/Denver': 'Denver',
    'America/Mexico_City': 'Cidade do México',
    'America/Chicago': 'Chicago',
    'America/Bogota': 'Bogotá',
    'America/New_York': 'Nova York',
    'America/Buenos_Aires': 'Buenos Aires',
    'America/Sao_Paulo': 'Brasília',
    UTC: 'UTC',
    'Europe/London': 'Londres',
    'Europe/Berlin': 'Berlim',
    'Europe/Athens': 'Atenas',
    'Europe/Moscow': 'Moscou',
    'Asia/Kolkata': 'Índia',
    'Asia/Singapore': 'Singapura',
    'Asia/Tokyo': 'Tóquio',
    'Australia/Sydney': 'Sydney',
    'Pacific/Auckland': 'Auckland',
  },
  askHour: (zone) => `A que horas (${zone})?`,
  hour: (hour) => `${hour}h`,
  askDays: 'Em quais dias?',
  postsAtOnce: 'Sua resposta ativa a publicação diária.',
  days: { 'every-day': 'Todos os dias', weekdays: 'De segunda a sexta' },
  chosen: (channel) => ['Configurando o jogo do dia em ', { channel }, '.'],
};

export const spaceSettings: Translated<'spaceSettings'> = {
  boards: {
    public: line(
      'Por padrão, os tabuleiros casuais são ',
      { bold: 'públicos' },
      ' em todos os canais.',
    ),
    private: line(
      'Por padrão, os tabuleiros casuais são ',
      { bold: 'privados' },
      ' em todos os canais.',
    ),
  },
  ownChoiceWins: line('O que cada pessoa escolher em ', command('settings'), ' tem prioridade.'),
  makeBoards: { public: 'Públicos por padrão', private: 'Privados por padrão' },
  adminsOnly: line(
    'Só um admin de todo o servidor ou workspace pode fazer isso. Seus próprios ajustes ficam em ',
    command('settings'),
    '.',
  ),
  unknown: line('Esse ajuste não existe. Tente ', command('admin settings'), '.'),
};

export const welcome: Translated<'welcome'> = {
  hello: line(
    { bold: 'Oi, eu sou o Yukon' },
    ', a paciência em que toda carta aberta pode se mover. Jogue aqui mesmo, ou aprenda em cinco jogadas.',
  ),
  inviteAdmins: 'Um admin pode me pedir para publicar um jogo por dia, para todo mundo competir.',
  play: 'Jogar',
  setUp: 'Configurar o jogo do dia',
};
