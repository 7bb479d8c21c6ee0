import { line } from '../parts.ts';
import type { Translated } from '../translation.ts';

export const lesson: Translated<'lesson'> = {
  start: 'Como jogar',
  heading: (step, steps, title) => `Passo ${step} de ${steps}: ${title}`,
  steps: {
    fit: {
      title: 'Mova uma carta',
      rule: 'Você vence subindo todas as cartas para as bases, as quatro pilhas lá em cima. Para liberá-las, ponha uma carta sobre a última de outra coluna, que deve ser um valor acima e da outra cor.',
      ask: 'Para onde o J♥ pode ir? Toque na jogada dele.',
    },
    turn: {
      title: 'Vire uma carta',
      rule: 'Uma carta fechada vira quando não há mais nada por cima dela. A ⭐ marca as jogadas que fazem isso.',
      ask: 'Vire a carta fechada da coluna 2.',
    },
    load: {
      title: 'Mova uma carta enterrada',
      rule: 'Toda carta aberta pode se mover, por mais enterrada que esteja. As que estão por cima vão junto, em qualquer ordem.',
      ask: 'Mova a Q♦ da coluna 1, com as cartas de cima.',
    },
    king: {
      title: 'Os reis',
      rule: 'Só um rei pode ir para uma coluna vazia.',
      ask: 'Ocupe a coluna 4.',
    },
    home: {
      title: 'Suba para a base',
      rule: 'Cada naipe sobe para a base em ordem, do ás ao rei. Aqui, todos já subiram até o 8.',
      ask: 'Suba a próxima carta para a base.',
    },
  },
  notThisStep: (move) => `${move} vale, mas não é o que este passo pede.`,
  tryThis: (move) => ['Tente ', { bold: move }, '.'],
  won: line({ bold: 'Você venceu!' }, ' As outras cartas subiram sozinhas.'),
  realGames:
    'Em uma partida de verdade, vale qualquer jogada dos botões. Vire logo as cartas fechadas.',
  dailyIsIn: (channel) => ['Para o jogo do dia, volte para ', { channel }, '.'],
};
