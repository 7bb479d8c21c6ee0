import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { count, shortDate } from './grammar.ts';

export const puzzles: Translated<'puzzles'> = {
  goal: (length) => `Vire uma carta em ${count(length, 'jogada')}`,
  title: (length) => `Vire em ${length}`,
  movesLeft: (left) => `mais ${count(left, 'jogada')}`,
  solvedBanner: 'Resolvido!',
  rule: 'Vire qualquer carta fechada. As que sobem sozinhas para a base não gastam jogada.',
  tryOf: (number, tries) => `tentativa ${number} de ${tries}`,
  rating: (value) => `rating ${value}`,
  missed: (played) => [
    { bold: 'Nenhuma carta virou' },
    ` com ${played}. Tente de novo desde o início.`,
  ],
  hint: (column) => [{ bold: 'Dica:' }, ` vire a carta da coluna ${column}.`],
  solved: (number) =>
    number === 1 ? 'Resolvido de primeira!' : `Resolvido na ${number}ª tentativa.`,
  outOfTries: 'Acabaram as tentativas.',
  skipped: 'Problema pulado.',
  solution: 'Solução',
  otherWay: 'Outro caminho',
  stepOf: (step, steps) => `jogada ${step} de ${steps}`,
  moved: 'Seu problema foi para outra mensagem.',
  noneFound: 'Não achei um problema agora. Tente de novo daqui a pouco.',
  start: 'Tentar um problema',
  next: 'Próximo problema',
  takeHint: 'Dica (−1 tentativa)',
  retry: 'Próxima tentativa',
  skip: 'Pular',
  stepThrough: 'Passo a passo',
  stepBack: '‹ Passo',
  stepOn: 'Passo ›',
  ratingTitle: 'Rating nos problemas',
  record: (best, solved, played) => `recorde ${best} · ${solved} de ${played} de primeira`,
  dailyHeading: (date) => `Problemas do dia · ${shortDate(date)}`,
  puzzleOf: (number, all) => `Problema ${number} de ${all}`,
  howItRanks: (time) => [
    'Três problemas, com três tentativas cada: 10, 6 ou 3 pontos conforme a tentativa. Encerra: ',
    { time },
  ],
  earned: (number, earned) =>
    earned > 0
      ? `Problema ${number} resolvido: ${count(earned, 'ponto')}!`
      : `O problema ${number} ficou sem solução.`,
  solvedOf: (solved, all) => `${solved} de ${all} resolvidos`,
  stillPlaying: 'ainda jogando',
  solutionsWait: (time) => ['As soluções saem no encerramento: ', { time }],
  closed: 'Este dia já encerrou, então nada mais conta.',
  solutionsGone: 'Não tenho mais os problemas desse dia.',
  recap: (date, played, won) =>
    `Problemas de ${shortDate(date)}: ${count(played, 'participante')}, ${won} com os três resolvidos.`,
  hardest: (number, solved, played) =>
    `O problema ${number} foi o mais difícil: resolvido por ${solved} de ${played}.`,
  format: 'Três problemas por dia',
};

export const puzzleObjections: Translated<'objections'> = {
  'not-in-puzzle': line('Isso não vale em um problema. Faça uma das jogadas.'),
  'few-moves-left': (most) => [
    `Esta tentativa só tem mais ${count(most, 'jogada')}, então nada foi jogado.`,
  ],
  'no-puzzle': line('Você ainda não tem um problema. Peça um com ', command('puzzle'), '.'),
  'damaged-puzzle': line(
    'Desculpe, esse problema está corrompido. Peça outro com ',
    command('puzzle'),
    '.',
  ),
  'puzzle-over': line('Esse problema já terminou. Peça outro com ', command('puzzle'), '.'),
  'daily-puzzle-over': line(
    'Esse problema já acabou. ',
    command('daily'),
    ' mostra como você está.',
  ),
  'last-try': line('Isso custa uma tentativa, e esta é a última.'),
};
