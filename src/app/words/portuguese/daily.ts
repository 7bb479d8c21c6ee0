import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { cardsHome, count, figure, shortDate } from './grammar.ts';

export const daily: Translated<'daily'> = {
  heading: (date) => `Jogo do dia · ${shortDate(date)}`,
  title: (date) => `Jogo do dia ${shortDate(date)}`,
  gaveUp: (home) => `Você desistiu com ${cardsHome(home)}.`,
  gaveUpAfterBetter: (home) => `Você desistiu. Vale sua melhor marca: ${cardsHome(home)}.`,
  againstCoach: (overPar) =>
    overPar === 0
      ? 'Você empatou com o treinador.'
      : overPar < 0
        ? `Você superou o treinador por ${count(-overPar, 'jogada')}!`
        : `O treinador precisou de ${count(overPar, 'jogada')} a menos.`,
  channelAverage: (moves) => `Quem vence aqui faz em média ${count(moves, 'jogada')}.`,
  place: ({ place, players, isShared }) =>
    `${figure(place)}º lugar de ${figure(players)} até agora${isShared ? ' (empate)' : ''}`,
  points: (points) => count(points, 'ponto'),
  streak: (days) => `sequência: ${count(days, 'dia')}`,
  struck: 'Um admin tirou este resultado do ranking.',
  closed: (deal) => `Este dia já encerrou. Era o jogo ${deal}.`,
  closedUnranked: (deal) =>
    `Este dia já encerrou, então daqui em diante não vale para o ranking. Era o jogo ${deal}.`,
  unranked: 'Você já usou a tentativa de hoje, então esta partida não vale para o ranking.',
  closes: (time) => ['Encerra: ', { time }, '.'],
  howItRanks: (time) => [
    'Vence quem fizer menos jogadas, e as desfeitas contam. Encerra: ',
    { time },
    '.',
  ],
  moved: 'Seu jogo do dia continua em outra mensagem.',
  notYours: line('Esse tabuleiro não é seu. Abra o seu com ', command('daily'), '.'),
  noDeal: 'Não consegui preparar o jogo de hoje. Tente de novo daqui a pouco.',
  damaged: line(
    'Não consigo ler o jogo do dia deste canal, então ele está suspenso. Um admin pode consertar com ',
    command('admin daily'),
    '. As partidas casuais continuam funcionando.',
  ),
  playThereFirst: line('Use ', command('daily'), ' naquele canal primeiro.'),
  replayWaits: (time) => [
    'O replay entregaria a solução, então só sai quando o dia encerrar: ',
    { time },
    '.',
  ],
  replay: (user, date) => [
    { bold: 'Replay: ' },
    'a vitória de ',
    { user },
    ` no jogo do dia ${shortDate(date)}.`,
  ],
  unrankedReplay: (user, date) => [
    { bold: 'Replay: ' },
    { user },
    ` resolveu o jogo do dia ${shortDate(date)} como treino, fora do ranking.`,
  ],
};
