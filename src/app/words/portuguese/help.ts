import type { Translated } from '../translation.ts';
import { command, line } from '../parts.ts';
import { EXAMPLE_MOVE } from './grammar.ts';

export const help: Translated<'help'> = {
  intro: line({ bold: 'Yukon' }, ' é a paciência em que toda carta aberta pode se mover.'),
  howToMove: line({ bold: 'Para jogar' }, ', toque em uma jogada ou digite ', EXAMPLE_MOVE, '.'),
  pages: {
    rules: 'Regras',
    marks: 'Marcas',
    commands: 'Comandos',
    admin: 'Para admins',
    data: 'Seus dados',
  },
  rules: [
    [{ bold: 'Yukon' }, ': suba cada naipe para a base, do ás ao rei.'],
    [
      '• Toda carta aberta pode ir, com as de cima, sobre uma carta livre um valor acima e da outra cor.',
    ],
    ['• Só um rei ocupa uma coluna vazia. O que sobe para a base não volta.'],
    [{ bold: 'As variantes' }],
    ['• Russa: a carta vai sobre a seguinte do mesmo naipe.'],
    ['• Alasca: sobre a seguinte ou a anterior.'],
    [
      { bold: 'Para vencer' },
      ': vire logo as cartas fechadas. Tenha um rei à mão ao esvaziar uma coluna.',
    ],
    ['• Procure no fundo das colunas.'],
    ['• Não tenha pressa de subir cartas.'],
    ['• Mantenha os ases ao alcance.'],
    ['O par é quantas jogadas eu fiz sem espiar. Dá para superar.'],
    ['Dica conta como ajuda.'],
  ],
  marks: [
    [{ bold: 'Na imagem' }],
    ['• Verde com ▸: a carta pode se mover.'],
    ['• Moldura dourada: a última jogada.'],
    ['• Olho: a carta acabou de virar.'],
    ['• Azul, com seta: uma dica.'],
    ['• Rosa, na análise: a sua jogada.'],
    [{ bold: 'No botão' }],
    [
      '3️⃣ 7♥ → 8♠ ⭐ leva o 7♥ da coluna 3 para o 8♠ e vira uma carta. A jogada da dica fica verde.',
    ],
  ],
  data: [
    [{ bold: 'O que eu guardo' }],
    ['• Seu id, partidas, ajustes, estatísticas, pontuação nos problemas, lembretes e resultados.'],
    ['• Nenhum nome e nenhuma mensagem do chat: não consigo lê-las.'],
    [
      '• As partidas são apagadas 90 dias após a última jogada, e o resto, após cerca de um ano sem jogar.',
    ],
    [command('forget'), ' apaga tudo agora. Para uma cópia ou correção, fale com quem me hospeda.'],
  ],
  deleteData: 'Apagar meus dados',
};
