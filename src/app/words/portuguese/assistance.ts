import type { Translated } from '../translation.ts';
import { AND, count, the } from './grammar.ts';

export const assistance: Translated<'assistance'> = {
  hint: 'Dica:',
  runnerUp: 'É melhor que a segunda opção:',
  betterChance: (chance, other, otherChance) =>
    `Assim sua chance é de ${chance}%, contra ${otherChance}% com ${other}.`,
  peeked: 'Desta vez espiei as cartas fechadas, para garantir a vitória.',
  peekedFirst: 'Espiei as cartas fechadas para escolher a primeira jogada.',
  leadUp: (first, more) => [
    'Primeiro ',
    first,
    ...more.map((move) => `, depois ${move}`),
    ', e então ',
  ],
  carries: (card, rider) => `Ao mover ${the(card)}, ${the(rider)} vai junto.`,
  merits: {
    'safe-home': (move) => [move, ' não tem risco: essa carta não faz mais falta.'],
    finishes: (move) => [move, ' deixa todas as cartas subirem.'],
    'turns-card': (move, column) => [move, ` vira uma carta na coluna ${column}.`],
    'makes-room': (move, column, king) => [
      move,
      ` esvazia a coluna ${column} para ${king === undefined ? 'um rei' : the(king)}.`,
    ],
    empties: (move, column) => [move, ` esvazia a coluna ${column}.`],
    'frees-for-home': (move, card) => [move, ` libera ${the(card)}, que pode subir para a base.`],
    'frees-host': (move, card, guest) => [
      move,
      ` libera ${the(card)}, e assim ${the(guest)} pode ir em cima.`,
    ],
    prepares: (move, card) => [move, ` abre caminho para ${the(card)}.`],
    uncovers: (move, card) => [move, ` libera ${the(card)}.`],
  },
  flaws: {
    'still-needed': (move, guest) =>
      `${move} tira uma carta que poderia receber ${guest === undefined ? 'uma carta fechada' : the(guest)}.`,
    blocks: (move, card) => `${move} deixa ${the(card)} sem saída.`,
    strands: (move, card) => `Depois de ${move}, não dava mais para mover ${the(card)}.`,
    buries: (move, card) => `${move} enterra ${the(card)}, a próxima carta a subir.`,
    'fills-column': (move) => `${move} ocupa uma coluna de que outro rei precisa.`,
  },
  noHint: {
    lost: 'Daqui não dá mais para vencer.',
    unknown: 'Não deu tempo de saber se dá para vencer.',
  },
  rewindOffer: '“Retroceder” volta à última posição que sei que tem solução.',
  rewound: (moves) =>
    `${moves > 0 ? `Você voltou ${count(moves, 'jogada')}. ` : ''}Daqui dá para vencer.`,
  wentBack: (moves) => `Você voltou ${count(moves, 'jogada')}. Tente outro caminho!`,

  playOut: 'Deixar o treinador terminar',
  playedOut: (moves) => `O treinador terminou para você em ${count(moves, 'jogada')}.`,
  handedBack: (moves) =>
    `O treinador fez ${count(moves, 'jogada')} e já não tem certeza da vitória. É com você.`,
  noPlayOut: 'O treinador não conseguiu jogar agora. Tente de novo daqui a pouco.',

  practice: {
    fact: 'treino',
    end: 'Encerrar treino',
    began: 'Isto é um treino. Sua vitória continua valendo.',
    won: (moves) => `Você venceu o treino em ${count(moves, 'jogada')}. Seu resultado não muda.`,
    ended: 'O treino acabou. Seu resultado não muda.',
  },
};

export const review: Translated<'review'> = {
  heading: 'Análise',
  moveOf: (number, total) => `Jogada ${number} de ${total}`,
  busy: 'Não consegui analisar esta partida agora. Tente de novo daqui a pouco.',
  tooSoon: 'A análise abre quando a partida termina ou trava. Até lá, use “Dica”.',
  accuracy: (percent) => `Precisão: ${percent}%.`,
  noAccuracy: 'Não houve nenhuma escolha para avaliar.',
  noMistakes: 'Todas as jogadas foram boas.',
  noClearMistake: 'Nenhuma jogada foi um erro claro.',
  slips: (named, more) =>
    `O resto se perdeu em deslizes: ${AND.format([...named.map(({ number, before, after }) => `jogada ${number} (de ${before}% para ${after}%)`), ...(more > 0 ? [`mais ${more}`] : [])])}.`,
  hindsight: {
    secret: 'Quando o dia encerrar, você verá se dava para vencer.',
    'lost-from-start': 'Este jogo não tinha solução desde o início. A culpa não foi sua.',
    'still-winnable': 'Ainda dava para vencer esta partida.',
    undecided: 'Não deu tempo de saber até onde dá para vencer esta partida.',
    'lost-at': (number) => `Dava para vencer até a jogada ${number}.`,
    'lost-by': (number) =>
      `Na jogada ${number} a partida já estava perdida, mas não sei desde quando.`,
  },
  mistake: (number, played, before, after) => [
    { bold: `A jogada ${number}, ${played}, foi um erro:` },
    ` sua chance caiu de ${before}% para ${after}%.`,
  ],
  slip: (number, played, before, after) => [
    { bold: `A jogada ${number}, ${played}, foi um deslize:` },
    ` sua chance caiu de ${before}% para ${after}%.`,
  ],
  thenTurned: (cards, left) => `Ao virar ${AND.format(cards.map(the))}, ela foi para ${left}%.`,
  lowPoint: (number, played, before) => [
    { bold: `A jogada ${number}, ${played}, foi seu ponto mais baixo:` },
    ` sua chance era de ${before}%.`,
  ],
  better: 'Melhor:',
  unluckyCard: (number, played, cards, before, after) => [
    { bold: `A jogada ${number}, ${played}, deu azar:` },
    ` era boa, mas virou ${AND.format(cards.map(the))}. Com isso, sua chance foi de ${before}% para ${after}%.`,
  ],
  punished: (number, played) => [
    { bold: `A jogada ${number}, ${played}, deu azar:` },
    ' era boa, mas com estas cartas não funcionou.',
  ],
  turnedUp: (cards) => `Ela virou ${AND.format(cards.map(the))}.`,
  wouldHaveWon: 'Assim você teria vencido:',
  lastChance: (number, played, better) => [
    { bold: `Antes da jogada ${number}, ${played}, dava para vencer.` },
    ` Com estas cartas, ${better} leva à vitória.`,
  ],
  stoppedEarly: (better) => [
    { bold: 'Você parou aqui.' },
    ` Com estas cartas, ${better} leva à vitória.`,
  ],
  showMe: 'Mostrar',
  line: (moves) => `${moves.join(', depois ')}.`,
  turnsUp: (cards) => `Isso revela ${AND.format(cards.map(the))}.`,
  countsAsHelp: 'Continuar daqui conta como ajuda.',
  isPractice: 'Continuar daqui é treino e não muda nenhum resultado.',
  alreadyLost: 'Com estas cartas, a partida já estava perdida.',
  labels: {
    mistake: (number) => `Jogada ${number}: erro`,
    slip: (number) => `Jogada ${number}: deslize`,
    lowPoint: (number) => `Jogada ${number}: ponto mais baixo`,
    badLuck: (number) => `Jogada ${number}: azar`,
    lastChance: (number) => `Jogada ${number}: com solução`,
    end: 'Onde você parou',
  },
  chart: 'Chance de vitória',
  legend: { mistake: 'Erro', 'bad-luck': 'Azar', played: 'Sua jogada', better: 'Melhor' },
  winningMove: 'Jogada vencedora',

  stepping: { previous: 'Jogada anterior', next: 'Próxima jogada', best: 'Melhores jogadas' },
  ownMove: (move, percent) => `Você jogou ${move} (${percent}%).`,
  helpedMove: (move, percent) => `O treinador escolheu ${move} (${percent}%).`,
  chartInWords: (start, later) =>
    `Chance de vitória: ${[`${start}% no início`, ...later.map(({ move, percent }) => `${percent}% após a jogada ${move}`)].join(', ')}.`,
};
