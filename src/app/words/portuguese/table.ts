import { joinParts } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { cardsHome, count, inMoves } from './grammar.ts';

export const table: Translated<'table'> = {
  title: 'Mesa compartilhada',
  wonBanner: 'Vencemos!',
  setUp: (starter) => [starter, ' abriu uma mesa. Qualquer pessoa pode jogar!'],
  lastMover: (mover) => [mover, ' fez a última jogada. Qualquer pessoa pode fazer a próxima.'],
  did: {
    undo: (who) => [who, ' desfez uma jogada.'],
    restart: (who) => [who, ' reiniciou a mesa.'],
    rewind: (who) => [who, ' voltou a uma jogada anterior.'],
    help: (who) => [who, ' pediu ajuda.'],
  },
  won: (moves, par, assisted) => [
    { bold: 'Vitória em equipe' },
    ` ${inMoves(moves, par, assisted)}!`,
  ],
  ended: (home) => `A mesa foi encerrada com ${cardsHome(home)}.`,
  credits: (players, others) => [
    ...joinParts(
      players.map(({ name, moves }) => [name, ` ${count(moves, 'jogada')}`]),
      ', ',
    ),
    ...(others > 0 ? [` e mais ${count(others, 'pessoa')}`] : []),
  ],
  moreCredits: 'Também na mesa',
  noMoreCredits: 'Não há mais ninguém.',
  moved: 'A mesa compartilhada continua em outra mensagem.',
  tooLate:
    'Alguém foi mais rápido e sua jogada não entrou. O tabuleiro já está atualizado: tente de novo!',
  done: 'Pronto. A mesa está atualizada.',
  alreadyHere: 'Este canal já tem uma mesa. Aqui está ela.',
  noDeal: 'Não achei um jogo com solução agora. Tente de novo daqui a pouco.',
  typedElsewhere:
    'As jogadas que você digita vão para a sua própria partida. Para jogar na mesa compartilhada, toque antes em “Entrar na mesa”.',
};
