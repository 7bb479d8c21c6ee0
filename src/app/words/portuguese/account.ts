import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { shortDate } from './grammar.ts';

const MARKS = {
  won: 'vitória',
  assisted: 'vitória com ajuda',
  lost: 'derrota',
  playing: 'jogando',
  skipped: 'não jogou',
};

export const forget: Translated<'forget'> = {
  ask: 'Apagar tudo o que guardo sobre você?',
  scope:
    'São suas partidas, ajustes, estatísticas, sequências e posições no ranking. Não dá para desfazer.',
  scopeEverywhere:
    'São suas partidas, ajustes, estatísticas, sequências e posições no ranking, em todos os servidores. Não dá para desfazer.',
  yes: 'Apagar tudo',
  notYours: 'Essa pergunta era para outra pessoa.',
  cancelled: 'Nada foi apagado.',
  done: 'Pronto: seus dados foram apagados. As mensagens já publicadas continuam no chat.',
  partlyDone:
    'Seus dados foram apagados, mas seu ID continua em uma partida compartilhada que não consigo ler. Peça a quem hospeda o bot para removê-lo.',
};

export const language: Translated<'language'> = {
  title: 'Idioma',
  automatic: 'Automático',
  chooseOwn: 'Em que idioma devo falar com você?',
  chooseForSpace: 'Em que idioma devo publicar o jogo do dia e a mesa compartilhada?',
  ofSpace: (name) => ['Idioma do jogo do dia e da mesa: ', { bold: name }],
};

export const settings: Translated<'settings'> = {
  choices: {
    automatic: {
      name: 'Jogadas automáticas',
      values: {
        on: { name: 'ativadas', button: 'Ativar jogadas automáticas' },
        off: { name: 'desativadas', button: 'Desativar jogadas automáticas' },
      },
    },
    boards: {
      name: 'Tabuleiros casuais',
      values: {
        public: { name: 'públicos', button: 'Usar tabuleiros públicos' },
        private: { name: 'privados', button: 'Usar tabuleiros privados' },
      },
    },
    display: {
      name: 'Tabuleiro',
      values: {
        picture: { name: 'imagem', button: 'Usar tabuleiro em imagem' },
        text: { name: 'texto', button: 'Usar tabuleiro em texto' },
      },
    },
    deck: {
      name: 'Baralho',
      values: {
        classic: { name: 'clássico', button: 'Usar baralho clássico' },
        'four-colour': { name: 'quatro cores', button: 'Usar baralho de 4 cores' },
      },
    },
  },
  line: (name, value) => [`${name}: `, { bold: value }],
  footer: line('As mudanças aparecem no seu próximo tabuleiro: ', command('board')),
  unknown: line('Esse ajuste não existe. Tente ', command('settings'), '.'),
};

export const stats: Translated<'stats'> = {
  heading: (rules) => `Suas estatísticas · ${rules}`,
  title: (rules) => `Estatísticas · ${rules}`,
  played: 'Partidas',
  won: 'Vitórias',
  unassisted: 'Sem ajuda',
  best: 'Recorde vs. par',
  oldBest: 'Recorde (par antigo)',
  noBest: 'nenhum',
  wins: {
    title: 'Vitórias por dificuldade',
    legend: { unassisted: 'Sem ajuda', all: 'Todas' },
    rows: { easy: 'Fácil', medium: 'Médio', hard: 'Difícil', unrated: 'Sem nível' },
    withHelp: (label, all, assisted) => `${label} ${all} (${assisted} com ajuda)`,
  },
  accuracy: {
    title: 'Precisão',
    value: (percent) => `${percent}%`,
    average: (percent, games) =>
      `Precisão: ${percent}% em ${games === 1 ? 'uma partida' : `${games} partidas recentes`}`,
    trend: (percents) =>
      `Precisão por partida, desde a mais antiga: ${percents.map((percent) => `${percent}%`).join(', ')}.`,
  },
  currentStreak: 'Sequência atual',
  longestStreak: 'Maior sequência',
  weeksWon: 'Títulos semanais',
  monthsWon: 'Títulos mensais',
  figure: (label, value) => `${label}: ${value}`,
  calendar: 'Jogos do dia neste canal',
  weekdays: ['Seg', 'Ter', 'Qua', 'Qui', 'Sex', 'Sáb', 'Dom'],
  legend: {
    won: 'Vitória',
    assisted: 'Com ajuda',
    lost: 'Derrota',
    playing: 'Jogando',
    skipped: 'Não jogou',
  },
  recent: (days) =>
    `Últimos jogos do dia aqui: ${days.map(({ date, mark }) => `${shortDate(date)} ${MARKS[mark]}`).join(', ')}.`,
};
