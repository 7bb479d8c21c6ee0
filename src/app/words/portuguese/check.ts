import { line } from '../parts.ts';
import type { Translated } from '../translation.ts';

export const check: Translated<'check'> = {
  started:
    'Este teste faz quatro perguntas, sobre um tabuleiro de teste público e depois sobre um privado.',
  heading: (question, total) => `Teste do Yukon · ${question} de ${total}`,
  ask: 'Qual carta está virada para cima na imagem?',
  askAgain:
    'Seu clique chegou, e eu troquei a imagem. Espere até dez segundos. Qual carta aparece agora?',
  alt: (question) => `Imagem de teste ${question}: a mesma carta em cada coluna`,
  ifNoClick: line(
    'Se um botão não fizer nada ou der erro, os cliques não estão chegando, e os jogos também não vão funcionar. Peça a quem hospeda o bot para rodar ',
    { code: 'yukon doctor' },
    ' e parar qualquer segunda cópia.',
  ),
  buttons: {
    noPicture: 'Sem imagem',
    noBoard: 'Não vejo o tabuleiro de teste',
  },
  closed: 'Este tabuleiro de teste foi fechado.',
  dm: 'Esta é a mensagem do seu teste do Yukon. Não é preciso fazer nada aqui.',
  tooSoon: 'Aqui uma imagem pode levar dez segundos para aparecer. Olhe de novo e depois responda.',
  notWaiting: 'Esse teste é de outra pessoa ou não espera mais esta resposta.',

  allWell: 'Teste do Yukon: tudo funciona',
  notAllWell: 'Teste do Yukon: algo precisa de atenção',
  steps: {
    publicBoard: 'Postar um tabuleiro',
    publicClick: 'Receber um clique',
    publicPicture: 'Mostrar uma imagem',
    publicSwap: 'Trocar a imagem',
    edit: 'Editar a postagem',
    privateBoard: 'Enviar um tabuleiro privado',
    privateClick: 'Receber um clique privado',
    privatePicture: 'Mostrar uma imagem privada',
    privateSwap: 'Trocar a imagem privada',
    dm: 'Enviar uma mensagem direta',
  },
  result: (step, result) => `${step}: ${result}`,
  notTried: 'não testado',
  problems: {
    failed: 'falhou',
    refused: 'recusado',
    noBoard: 'não apareceu',
    noPicture: 'sem imagem',
    oldPicture: 'a imagem antiga ficou',
    wrongCard: 'apareceu outra carta',
  },
  remedies: {
    pictures:
      'Permita que eu anexe arquivos aqui. Se as imagens continuarem faltando, peça a quem hospeda o bot para rodar yukon doctor.',
    swaps: 'Até as imagens acompanharem as jogadas, cada um pode escolher texto nas configurações.',
    dms: 'Lembretes são mensagens diretas. No Discord, permita-as nas configurações de privacidade. No Slack, ative Messages Tab no meu app.',
    tryAgain:
      'Repita o teste. Se falhar de novo, quem hospeda o bot pode rodar yukon doctor e ler o log.',
  },
  swapsAreOff: line(
    'A partir de agora, as jogadas neste workspace aparecem como texto. Quem hospeda o bot pode definir ',
    { code: 'PUBLIC_URL' },
    ' para as imagens voltarem. Elas também voltam quando um teste dá certo.',
  ),
  swapsNeedAdmin:
    'Se um admin de todo o workspace fizer este teste, poderei mostrar as jogadas como texto.',
  paste: 'Você pode colar isto em um relato de erro. Não há segredos aqui.',
};
