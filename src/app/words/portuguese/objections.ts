import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { count } from './grammar.ts';
import { puzzleObjections } from './puzzles.ts';
import { raceObjections, raceQuestions } from './races.ts';

export const objections: Translated<'objections'> = {
  ...puzzleObjections,
  ...raceObjections,
  'no-casual-game': line('Você ainda não tem partida aqui. Comece uma com ', command('new'), '.'),
  'no-daily-game': line(
    'Não tenho partida sua desse dia. Jogue o de hoje com ',
    command('daily'),
    '.',
  ),
  'no-table': line('Não há mesa aqui agora. Abra uma com ', command('table'), '.'),
  'damaged-casual-game': line(
    'Desculpe, essa partida está corrompida e não abre. Comece outra com ',
    command('new'),
    '.',
  ),
  'damaged-daily-game': line(
    'Desculpe, essa partida está corrompida e não abre. ',
    command('daily'),
    ' distribui de novo as cartas de hoje.',
  ),
  'damaged-table': line(
    'Desculpe, esta mesa está corrompida e não abre. Abra outra com ',
    command('table'),
    '.',
  ),
  'game-over': line('Essa partida já acabou. Comece outra com ', command('new'), '.'),
  'nothing-to-undo': line('Não há nada para desfazer.'),
  'nothing-to-redo': line('Não há nada para refazer.'),
  'cannot-finish': line('Ainda não dá para concluir esta partida só subindo cartas.'),
  'already-won': line('Esta partida já conta como vitória, então não há do que desistir.'),
  'not-your-undo': line('A última jogada não foi sua, então você não pode desfazê-la.'),
  'not-your-redo': line('Essa jogada não era sua para refazer, mas você pode jogá-la de novo.'),
  'too-long': (most) => [
    `Uma partida pode ter até ${count(most, 'jogada')}. Use “Desfazer” ou “Reiniciar” para continuar.`,
  ],
  'needs-authority': (hours) => [
    `Só quem abriu a mesa ou um moderador pode fazer isso, a menos que ninguém jogue por ${count(hours, 'hora')}.`,
  ],
  'review-waits': (time) => [
    'A análise só sai quando sua tentativa acabar ou o dia encerrar: ',
    { time },
    '.',
  ],
  'hints-off': (time) => [
    'Neste canal, o jogo do dia fica sem dicas até encerrar: ',
    { time },
    '.',
  ],
  'attempt-over': (time) => ['Sua tentativa de hoje acabou. Próximo jogo: ', { time }, '.'],
};

export const questions: Translated<'questions'> = {
  ...raceQuestions,
  'first-hint': {
    ask: 'Dica conta como ajuda: esta tentativa fica abaixo de toda vitória sem ajuda. Continuar?',
    yes: 'Ver dica',
  },
  'give-up-daily': {
    ask: 'Desistir encerra a tentativa de hoje e conta como dia perdido na sua sequência. Continuar?',
    yes: 'Sim, desistir',
  },
  'hint-table': {
    ask: 'Com uma dica, a mesa conta como “com ajuda” para todos. Continuar?',
    yes: 'Ver dica',
  },
  'assist-table': {
    ask: 'Com isso, a mesa conta como “com ajuda” para todos. Continuar?',
    yes: 'Sim, continuar',
  },
  'rewind-table': {
    ask: 'Retroceder pode desfazer também as jogadas de outras pessoas. Continuar?',
    yes: 'Sim, retroceder',
  },
  'restart-table': { ask: 'Reiniciar a mesa para todos?', yes: 'Sim, reiniciar' },
  'end-table': { ask: 'Encerrar a mesa para todos?', yes: 'Sim, encerrar' },
};
