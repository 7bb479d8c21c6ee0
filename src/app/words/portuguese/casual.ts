import { command, line } from '../parts.ts';
import type { Ending } from '../subjects.ts';
import type { Translated } from '../translation.ts';
import { cardsHome, count, inMoves } from './grammar.ts';

function ended({ how, score }: Ending): string {
  if (how === 'gave-up') return `desistiu com ${cardsHome(score)}`;
  return `venceu ${inMoves(score, undefined, how === 'assisted')}`;
}

export const casual: Translated<'casual'> = {
  gaveUp: (home) =>
    `Você desistiu com ${cardsHome(home)}. “Análise” mostra onde a partida desandou.`,
  moved: (user) => ['A partida de ', { user }, ' continua em outra mensagem.'],
  leftAside: (user) => [{ user }, ' deixou esta partida para depois.'],
  unproved: 'Não deu tempo de conferir este jogo, então talvez ele não tenha solução.',
  alreadyDealt: 'Aquele tabuleiro estava desatualizado. Esta é a sua partida atual.',
  helpedBefore: 'Você já teve ajuda com estas cartas, então esta partida conta como “com ajuda”.',
  setAside: 'Sua partida em andamento ficou guardada. Volte a ela com “Partida anterior”.',
  wouldDrop: (kept, deal, moves) => [
    `Guardo suas últimas ${kept} partidas, e a mais antiga não terminou: `,
    { bold: deal },
    `, com ${count(moves, 'jogada')}. Se começar outra, ela será apagada. Continuar?`,
  ],
  answered: 'Você já respondeu a esta pergunta.',
  nothingChanged: 'Nada foi alterado.',
  replaced: line('Essa partida não está mais guardada. Veja a atual com ', command('board'), '.'),
  noLongerKept: line('Essa partida não está mais guardada. Comece outra com ', command('new'), '.'),
  notYours: 'Esse tabuleiro não é seu, mas você pode ter sua própria partida.',
  tryItYourself: (user, number) => [
    'Essa partida é de ',
    { user },
    `. Quer tentar o jogo ${number} também?`,
  ],
  list: {
    heading: 'Suas partidas',
    untouched: 'ainda sem jogadas',
    playing: (moves) => `em andamento, ${count(moves, 'jogada')}`,
    ended,
  },
  challenge: {
    invitation: (deal, user, ending) => [
      { bold: `${deal}: ` },
      { user },
      ` ${ended(ending)}. Consegue fazer melhor?`,
    ],
    result: (rival, ending) => [{ bold: 'Desafio: ' }, rival, ` ${ended(ending)}.`],
    target: ({ how, score }) => [
      { bold: 'Desafio: ' },
      how === 'gave-up'
        ? `suba mais de ${count(score, 'carta')} para as bases.`
        : `supere uma vitória ${inMoves(score, undefined, how === 'assisted')}.`,
    ],
    verdict: {
      better: 'Você foi melhor!',
      worse: 'Quem desafiou segue na frente.',
      tie: 'Deu empate.',
    },
    yourOwn: 'Esse desafio é seu. Deixe para os outros!',
    notTaken: 'Ninguém aceitou este desafio ainda.',
    alreadyTaken: 'Você já aceitou este desafio. Aqui está sua partida.',
    askToPost:
      'Seus tabuleiros são privados. Publicar um desafio com esta partida para todo mundo ver?',
  },
};

export const replay: Translated<'replay'> = {
  banner: 'Resolvido!',
  ofPlayer: (deal, user, ending) => [
    { bold: `Replay · ${deal}: ` },
    { user },
    ` ${ended(ending)}.`,
  ],
  ofTable: (deal, ending) => [{ bold: `Replay · ${deal}: ` }, `a mesa ${ended(ending)}.`],
  alt: (title, moves) =>
    `${title}: animação do início até a vitória, em ${count(moves, 'jogada')}.`,
  notMade: 'Não consegui criar a animação. Tente de novo em um minuto.',
};
