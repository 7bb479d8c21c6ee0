import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { count } from './grammar.ts';

export const races: Translated<'races'> = {
  title: { sprint: 'Sprint', deal: 'Corrida' },
  duelTitle: { sprint: 'Duelo sprint', deal: 'Duelo' },
  startedBy: (starter) => [starter, ' começou uma corrida. Qualquer pessoa pode entrar.'],
  challenges: (starter, opponent) => [starter, ' desafia ', opponent, '.'],
  rules: {
    sprint: 'Resolva o máximo de problemas em 3 minutos, a partir da sua primeira jogada.',
    deal: 'Uma partida inteira, com as mesmas cartas para todos. Vence quem fizer menos jogadas.',
  },
  openUntil: (time) => ['Encerra: ', { time }, '.'],
  lastRunners: 'Fechada. O resultado sai quando todos terminarem.',

  finished: 'fim',
  ready: 'na largada',
  playing: 'jogando',
  solved: (puzzles) => count(puzzles, 'acerto'),
  missed: (puzzles) => count(puzzles, 'erro'),
  timeLeft: (clock) => `faltam ${clock}`,
  place: ({ place, players, isShared }) =>
    `${place}º de ${players}${isShared ? ', com empate' : ''}`,

  andOthers: (runners) => `…e mais ${runners}`,
  winner: (name) => ['🏆 ', name, ' venceu!'],
  noRival: 'Só uma pessoa jogou, então ninguém vence.',
  nobodyPlayed: 'Ninguém jogou.',
  duelsWon: 'Duelos vencidos:',
  wasDeal: (deal) => `Era o jogo ${deal}.`,

  clockWaits: 'Seu tempo começa na primeira jogada.',
  last: { solved: '✅ Acertou. Próximo:', missed: '❌ Errou. Próximo:' },
  timeUp: 'Acabou o tempo!',
  triedAll: 'Esse foi o último problema!',
  closedFirst: 'A corrida encerrou antes da sua primeira jogada.',
  closed: 'A corrida encerrou, então o que você jogar agora não conta.',
  secretsWait: 'As soluções saem quando a corrida terminar.',
  moved: 'Sua partida da corrida foi para outra mensagem.',

  badDuration: line(
    'Uma corrida pode ficar aberta de 10 minutos a um dia. Tente ',
    command('race', { form: 'sprint', duration: '30m' }),
    ' ou ',
    command('race', { form: 'deal', duration: '2h' }),
    '.',
  ),
  ownOpponent:
    'Um duelo precisa de dois. Indique outra pessoa, ou ninguém para uma corrida aberta.',
  clockWrong:
    'As corridas estão pausadas, porque o relógio da minha máquina parece errado. Quem me hospeda pode corrigir isso com yukon doctor.',
  noCards: 'Não consegui preparar uma corrida agora. Tente de novo daqui a pouco.',
  tooMany: (most, time) => [
    `Este canal tem ${most} corridas abertas, que é o limite. Entre em uma delas, ou espere a próxima encerrar: `,
    { time },
    '.',
  ],
  full: (most) => [
    `Esta corrida está lotada, com ${most} jogadores. Comece outra com `,
    command('race'),
    '.',
  ],
  notYourDuel: line(
    'Este duelo é entre outras duas pessoas. Comece o seu com ',
    command('race'),
    '.',
  ),
  hadYourRun: 'Você já teve sua vez nesta corrida. Pode entrar na próxima.',
  inItsChannel: (channel) => ['Toque em Revanche no resultado, em ', { channel }, '.'],
  gone: line('Essa corrida não está mais guardada. Comece outra com ', command('race'), '.'),

  buttons: {
    start: 'Começar uma corrida',
    join: 'Entrar',
    results: 'Resultados',
    myBoard: 'Minha partida',
    rematch: 'Revanche',
    skip: 'Pular',
    solutions: 'Soluções',
  },
};

export const raceObjections: Translated<'objections'> = {
  'no-run': line('Não tenho partida sua nessa corrida. Comece outra com ', command('race'), '.'),
  'damaged-run': line(
    'Desculpe, essa partida está corrompida e não abre. Comece outra corrida com ',
    command('race'),
    '.',
  ),
  'after-the-race': line('Isso só depois que a corrida terminar.'),
};

export const raceQuestions: Translated<'questions'> = {
  'give-up-race': {
    ask: 'Desistir encerra sua corrida, e vale o seu máximo de cartas nas bases. Continuar?',
    yes: 'Sim, desistir',
  },
};
