import { targetOf } from '../../engine/board.ts';
import { type Card, rankOf, suitOf } from '../../engine/cards.ts';
import type { Line, Part } from '../contract/view.ts';
import { dateWriter } from './dates.ts';
import { cardLabel, listParts, moveWriter, quote } from './notation.ts';
import { command, joinParts, line } from './parts.ts';
import { type ProblemSentences, sentenceFor } from './problem-sentences.ts';
import type { Champions, Ending, When } from './subjects.ts';
import type { Translation } from './translation.ts';

// A deal is a "jogo", a game a "partida", the daily the "jogo do dia" and a challenge a "desafio".

const AND = new Intl.ListFormat('pt-BR', { type: 'conjunction' });
const OR = new Intl.ListFormat('pt-BR', { type: 'disjunction' });
const shortDate = dateWriter('pt-BR', { day: '2-digit', month: '2-digit' });
const month = dateWriter('pt-BR', { month: 'long', year: 'numeric' });

const WEEKDAYS = [
  'às segundas',
  'às terças',
  'às quartas',
  'às quintas',
  'às sextas',
  'aos sábados',
  'aos domingos',
];
const RANKS = 'Ás Dois Três Quatro Cinco Seis Sete Oito Nove Dez Valete Dama Rei'.split(' ');
const SUITS = { C: 'paus', D: 'ouros', H: 'copas', S: 'espadas' };
const RULES = { yukon: 'Yukon', russian: 'Russa', alaska: 'Alasca' };
const LEVELS = { easy: 'fácil', medium: 'médio', hard: 'difícil' };
const FITTING_CARD = {
  yukon: 'um valor acima e da outra cor',
  russian: 'um valor acima e do mesmo naipe',
  alaska: 'um valor acima ou abaixo e do mesmo naipe',
};
const MARKS = {
  won: 'vitória',
  assisted: 'vitória com ajuda',
  lost: 'derrota',
  playing: 'jogando',
  skipped: 'não jogou',
};
const EXAMPLES: Partial<Record<string, string>> = { moves: '7h 8s, as', time: '9h ou 21:30' };
const EXAMPLE_MOVE = command('move', { moves: '7h 8s' });

const moveLabel = moveWriter('base', 'vazia');
const figure = (amount: number): string => amount.toLocaleString('pt-BR');
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `Intl.PluralRules` makes zero singular, but players say "0 jogadas". */
function count(amount: number, one: string, many = `${one}s`): string {
  return `${figure(amount)} ${amount === 1 ? one : many}`;
}

const cardsHome = (cards: number): string => `${count(cards, 'carta')} nas bases`;
const cardsWent = (cards: number): string => count(cards, 'carta subiu', 'cartas subiram');
const havePlayed = (players: number): string => count(players, 'pessoa jogou', 'pessoas jogaram');
const spoken = (card: Card): string => `${RANKS[rankOf(card) - 1] ?? ''} de ${SUITS[suitOf(card)]}`;

/** "o 7♥", but "a Q♥": the Queen is feminine. */
function the(card: Card): string {
  return `${rankOf(card) === 12 ? 'a' : 'o'} ${cardLabel(card)}`;
}

function inMoves(moves: number, par: number | undefined, assisted: boolean): string {
  const notes = [...(par === undefined ? [] : [`par ${par}`]), ...(assisted ? ['com ajuda'] : [])];
  return `em ${count(moves, 'jogada')}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

function ended({ how, score }: Ending): string {
  if (how === 'gave-up') return `desistiu com ${cardsHome(score)}`;
  return `venceu ${inMoves(score, undefined, how === 'assisted')}`;
}

function people(users: readonly string[], others: number): Part[] {
  const rest = (users.length > 0 ? 'mais ' : '') + count(others, 'pessoa');
  return listParts(AND, [...users.map((user) => ({ user })), ...(others > 0 ? [rest] : [])]);
}

function crowned(title: string, { named, others, points }: Champions): Line {
  return [{ bold: title }, ...people(named, others), `, com ${count(points, 'ponto')}!`];
}

function at({ time, zone, days = [] }: When): string {
  const named = AND.format(days.map((day) => WEEKDAYS[day - 1] ?? ''));
  const short: Partial<Record<string, string>> = {
    '': 'todos os dias',
    '1234567': 'todos os dias',
    '12345': 'de segunda a sexta',
    '67': 'nos fins de semana',
  };
  return `${short[days.join('')] ?? named}, ${/^0[01]:/.test(time) ? 'à' : 'às'} ${time} (${zone})`;
}

function dayLabel(date: string | undefined): Part {
  return { bold: `${date === undefined ? 'Ontem' : shortDate(date)}: ` };
}

const PROBLEMS: ProblemSentences = {
  'too-long': ({ limit }) => `Ficou longo demais: o máximo é de ${figure(limit)} caracteres.`,
  'unknown-command': ({ typed }) => [
    `Não conheço ${quote(typed)}. `,
    command('help'),
    ' mostra o que sei fazer.',
  ],
  'unknown-admin-command': ({ commands }) => [
    'Tente ',
    ...listParts(
      OR,
      commands.map((command) => ({ command })),
    ),
    '.',
  ],
  misspelt: ({ typed, guess }) => [
    `Não conheço ${quote(typed)}. Você quis dizer `,
    { command: guess },
    '?',
  ],
  'is-a-button': () => [
    'Isso é um botão do seu tabuleiro. Para vê-lo, use ',
    command('board'),
    '.',
  ],
  'missing-option': ({ option }) => {
    const example = EXAMPLES[option];
    return `Falta a opção ${quote(option)}.${example ? ` Por exemplo: ${example}.` : ''}`;
  },
  'bad-choice': ({ typed, option, choices }) =>
    `Em ${quote(option)}, escolha ${OR.format(choices)}, e não ${quote(typed)}.`,
  'unknown-option': ({ typed, choices }) =>
    `Não entendi ${quote(typed)} aqui. Tente ${OR.format(choices)}.`,
  'takes-no-options': ({ typed, command: name }) => [
    `Não entendi ${quote(typed)} aqui. Digite só `,
    command(name),
    '.',
  ],
  'schedule-needs-admin': ({ typed }) => [
    `Não entendi ${quote(typed)} aqui. Digite só `,
    command('daily'),
    '. Para agendar, comece com /yukon admin.',
  ],
  'bad-user': ({ typed }) =>
    `Não sei quem é ${quote(typed)}. Digite @ e escolha uma pessoa da lista.`,
  'bad-role': ({ typed }) =>
    `Não consigo mencionar ${quote(typed)}. Digite @ e escolha um cargo ou grupo da lista.`,
  'bad-deal': ({ typed, maxDigits }) =>
    `${quote(typed)} não é um número de jogo. Use um inteiro a partir de 1, com até ${maxDigits} dígitos, ou escolha easy, medium, hard ou any.`,
  'misspelt-deal': ({ typed, guess }) => [
    `${quote(typed)} não é um número de jogo. Você quis dizer `,
    { command: guess },
    '?',
  ],
  'unsupported-deal': ({ typed }) =>
    `Não consigo distribuir ${quote(typed)}: não aceito os jogos “ms” do PySolFC a partir do 32000. Sem “ms”, esse número dá outras cartas.`,

  'bad-time': ({ typed }) => `Não entendi ${quote(typed)} como horário. Tente 9h ou 21:30.`,
  'bad-days': ({ typed }) =>
    `Não entendi ${quote(typed)} como dias. Escreva em inglês: weekdays, every day ou mon, wed, fri.`,
  'unknown-zone': ({ typed }) =>
    `Não conheço o fuso ${quote(typed)}. Tente uma cidade grande, como São Paulo, ou UTC-3.`,
  'zone-or-rules': ({ typed }) =>
    `${quote(typed)} é o fuso horário ou são as regras? Escreva ${quote(`${typed} time`)} ou ${quote(`${typed} rules`)}.`,
  'misspelt-word': ({ typed, guess }) => `Não conheço ${quote(typed)}. Você quis dizer ${guess}?`,
  'given-twice': ({ first, second }) =>
    `Não dá para usar ${quote(first)} e ${quote(second)} ao mesmo tempo. Escolha uma opção.`,

  'unreadable-move': ({ typed }) => [
    `Não entendi ${quote(typed)}. Tente algo como `,
    EXAMPLE_MOVE,
    '.',
  ],
  'no-move-named': () => ['Diga a carta e para onde ela vai, como em ', EXAMPLE_MOVE, '.'],
  'card-first': () => 'Diga primeiro a carta e depois para onde ela vai, como em 7h 8s.',
  'no-move-fits': () => 'Nenhuma jogada bate com isso. Diga as cartas com o naipe, como em 7h 8s.',
  'several-moves-fit': ({ board, moves }) =>
    `Qual você quer: ${OR.format(moves.map((move) => moveLabel(board, move)))}?`,
  'all-home': () => 'Essas cartas já estão nas bases.',
  'no-such-column': ({ columns }) => `As colunas vão de 1 a ${columns}.`,
  'no-empty-column': () => 'Nenhuma coluna está vazia.',
  'no-empty-column-or-king': () => 'Nenhuma coluna está vazia, e só um rei poderia ocupá-la.',
  'in-line': ({ ordinal, problem }) => [
    `Nada foi jogado. Jogada ${ordinal}: `,
    ...sentenceFor(PROBLEMS, problem),
  ],

  'already-home': ({ card }) => `${capital(the(card))} já está na base, e de lá não volta.`,
  'not-face-up': ({ card }) => `${capital(the(card))} ainda não apareceu.`,
  covered: ({ card }) =>
    `${capital(the(card))} tem cartas por cima, e só uma carta livre sobe para a base.`,
  'out-of-turn': ({ card, next }) =>
    `${capital(the(card))} ainda não pode subir. Cada naipe sobe em ordem a partir do ás, e agora é a vez d${the(next)}.`,
  'same-column': ({ card }) => `${capital(the(card))} não pode se mover dentro da própria coluna.`,
  'king-only': ({ card }) => `Só um rei pode ir para uma coluna vazia, e não ${the(card)}.`,
  'no-fit': ({ card, target, rules }) =>
    `${capital(the(card))} não pode ir sobre ${the(target)}. Precisa de uma carta ${FITTING_CARD[rules]}.`,
  'target-covered': ({ target }) =>
    `${capital(the(target))} tem cartas por cima, e só dá para jogar sobre uma carta livre.`,
  'target-face-down': () => 'A próxima carta dessa coluna ainda está fechada.',
  'no-move': ({ card, needs, hosts }) => {
    const wording = {
      host: `${OR.format(hosts.map((host) => `d${the(host)}`))} livre em outra coluna`,
      column: 'de uma coluna vazia',
      uncovering: 'ficar livre para subir para a base',
    };
    return `${capital(the(card))} não tem jogada. Precisa ${needs.map((need) => wording[need]).join(', ou ')}.`;
  },
  'heads-column': ({ card }) =>
    `${capital(the(card))} não tem jogada: já é a primeira carta da coluna.`,
};

export const portuguese: Translation = {
  tag: 'pt-BR',
  name: 'Português (Brasil)',

  assistance: {
    hint: 'Dica:',
    runnerUp: 'É melhor que a segunda opção:',
    betterChance: (chance, other, otherChance) =>
      `Assim sua chance é de ${chance}%, contra ${otherChance}% com ${other}.`,
    sameChance: (chance, other) => `Sua chance é de ${chance}%, e ${other} parece quase tão boa.`,
    peeked: 'Desta vez espiei as cartas fechadas, para garantir a vitória.',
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
  },

  board: {
    rules: RULES,
    someone: 'Alguém',
    deal: (rules, number) =>
      rules === 'yukon' ? `Jogo ${number}` : `Jogo ${number} (${RULES[rules]})`,
    shortDeal: (rules, number) => `${rules === 'yukon' ? 'Jogo' : RULES[rules]} ${number}`,
    winnable: (difficulty) => `com solução, ${LEVELS[difficulty]}`,
    par: (par) => `par ${par}`,
    moves: (moves) => count(moves, 'jogada'),
    assisted: 'com ajuda',
    lastMove: (move) => `Última: ${move}`,
    turned: (cards) => `virou ${cards}`,
    wentHome: (cards) => `${cards} para a base`,
    manyWentHome: (cards) => `${cardsWent(cards)} para as bases`,
    cousinRule: {
      russian: `Aqui uma carta vai sobre outra ${FITTING_CARD.russian}.`,
      alaska: `Aqui uma carta vai sobre outra ${FITTING_CARD.alaska}.`,
    },
    deadEnd: {
      'no-moves': 'Não há mais jogadas.',
      circles: 'As jogadas que restam só andam em círculos.',
      'no-progress': 'Não há mais como virar nem subir nenhuma carta.',
    },
    wayOut: 'Use “Desfazer” ou escolha uma saída abaixo.',
    noWayOut: 'Este jogo não tem solução.',
    youWon: (moves, par, assisted) => [
      { bold: 'Você venceu' },
      ` ${inMoves(moves, par, assisted)}!`,
    ],
    wonBanner: 'Você venceu!',
    outOfDate: 'Aquele tabuleiro estava desatualizado, então nada foi jogado. Este é o atual.',
    cameBack: 'Você está de volta a esta partida.',
    spokenButton: (move, column, turnsCard) =>
      `${move}, coluna ${column}${turnsCard ? ', vira uma carta' : ''}`,
    text: {
      home: 'Bases:',
      allHome: 'as 52 cartas',
      noneHome: 'nada ainda',
      hidden: (cards) => `(${count(cards, 'fechada')})`,
      empty: 'vazia',
    },
    alt: {
      home: (tops) => `Bases: ${tops.join(', ') || 'vazias'}. Cada coluna termina na carta livre.`,
      column: (number, hidden, cards) => {
        const all = [...(hidden > 0 ? [count(hidden, 'fechada')] : []), ...cards];
        return `Coluna ${number}: ${all.join(', ') || 'vazia'}.`;
      },
    },
  },

  buttons: {
    undo: 'Desfazer',
    redo: 'Refazer',
    hint: 'Dica',
    more: 'Mais',
    back: 'Voltar',
    cancel: 'Cancelar',
    finish: 'Concluir',
    restart: 'Reiniciar',
    giveUp: 'Desistir',
    playOn: 'Continuar',
    rewind: 'Retroceder',
    review: 'Análise',
    playFromHere: 'Continuar daqui',
    newGame: 'Nova partida',
    newDeal: 'Novo jogo',
    dealAnyway: 'Começar mesmo assim',
    playThisDeal: 'Jogar estas cartas',
    previousGame: 'Partida anterior',
    myGames: 'Minhas partidas',
    settings: 'Ajustes',
    help: 'Ajuda',
    challenge: 'Desafiar',
    takeChallenge: 'Aceitar o desafio',
    replay: 'Ver replay',
    postToChannel: 'Publicar no canal',
    share: 'Compartilhar',
    leaderboard: 'Ranking',
    todaysDaily: 'Jogo do dia',
    casualGame: 'Partida casual',
    newCasualGame: 'Nova partida casual',
    endTable: 'Encerrar',
    newTable: 'Nova mesa',
    joinTable: 'Entrar na mesa',
    myOwnGame: 'Minha própria partida',
    whoElse: 'Quem mais jogou?',
  },

  cards: {
    label: cardLabel,
    spoken,
    move: moveLabel,
    spokenMove: (board, move) => {
      const target = targetOf(board, move);
      if (target !== undefined) return `${spoken(move.card)} sobre ${spoken(target)}`;
      return `${spoken(move.card)} para ${move.to === 'home' ? 'a base' : 'uma coluna vazia'}`;
    },
  },

  casual: {
    gaveUp: (home) =>
      `Você desistiu com ${cardsHome(home)}. “Análise” mostra onde a partida desandou.`,
    moved: (user) => ['A partida de ', { user }, ' continua em outra mensagem.'],
    leftAside: (user) => [{ user }, ' deixou esta partida para depois.'],
    unproved: 'Não deu tempo de conferir este jogo, então talvez ele não tenha solução.',
    alreadyDealt: 'Aquele tabuleiro estava desatualizado. Esta é a sua partida atual.',
    pressAgain:
      'Seus tabuleiros são privados, então a partida continua aqui. Toque nesse botão de novo.',
    setAside: 'Sua partida em andamento ficou guardada. Volte a ela com “Partida anterior”.',
    wouldDrop: (kept, deal, moves) => [
      `Guardo suas últimas ${kept} partidas, e a mais antiga não terminou: `,
      { bold: deal },
      `, com ${count(moves, 'jogada')}. Se começar outra, ela será apagada. Continuar?`,
    ],
    nothingChanged: 'Nada foi alterado.',
    noLongerKept: line(
      'Essa partida não está mais guardada. Comece outra com ',
      command('new'),
      '.',
    ),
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
      alreadyTaken: 'Você já aceitou este desafio. Aqui está sua partida.',
      askToPost:
        'Seus tabuleiros são privados. Publicar um desafio com esta partida para todo mundo ver?',
    },
  },

  commands: {
    yukon: 'Jogue paciência Yukon',
    admin: 'Gerencie o jogo do dia de Yukon neste canal',
    descriptions: {
      new: 'Comece uma nova partida',
      move: 'Digite uma ou várias jogadas',
      board: 'Traga sua partida aqui para baixo',
      open: 'Arraste as cartas no navegador',
      games: 'Volte a uma das suas últimas dez partidas',
      daily: 'Participe do jogo do dia deste canal',
      remind: 'Receba um lembrete quando faltar fazer o jogo do dia',
      leaderboard: 'Veja o ranking do jogo do dia deste canal',
      stats: 'Veja suas vitórias e sequências',
      table: 'Jogue no mesmo tabuleiro com o canal inteiro',
      settings: 'Escolha o visual e o funcionamento das suas partidas',
      learn: 'Aprenda a jogar em cinco jogadas',
      help: 'Veja as regras e como vencer',
      forget: 'Apague tudo o que está guardado sobre você',
      'admin daily': 'Publique um jogo por dia neste canal',
      'admin status': 'Veja quando sai o próximo jogo',
      'admin stop': 'Pare a publicação diária',
      'admin remove': 'Tire um resultado do ranking, ou coloque-o de volta',
      'admin exclude': 'Deixe alguém fora do ranking, ou permita que volte',
      'admin settings': 'Escolha os padrões deste servidor',
    },
    options: {
      deal: 'Um número de jogo, para jogar exatamente aquelas cartas',
      difficulty: 'A dificuldade de um jogo com solução; “Aleatório” só embaralha',
      'daily difficulty':
        'A dificuldade dos jogos; “Crescente” vai do fácil ao difícil a cada semana',
      rules: 'Yukon ou uma de suas variantes',
      moves: 'Por exemplo: 7h 8s, as',
      boards: 'Quem vê as partidas casuais, se a pessoa não escolher',
      period: 'Quais dias',
      time: 'Por exemplo: 9h ou 21:30',
      zone: 'Por exemplo: São Paulo ou UTC-3',
      days: 'Em inglês: weekdays, every day ou mon wed fri',
      hints: 'Se as partidas que valem para o ranking podem usar dicas',
      role: 'Quem cada publicação menciona',
      player: 'Qual pessoa',
      day: 'Por exemplo: yesterday, Friday ou 2027-01-04. Em branco, o último resultado',
      action: 'Escolha “Desfazer” para voltar atrás',
    },
    choices: {
      ...RULES,
      easy: 'Fácil',
      medium: 'Médio',
      hard: 'Difícil',
      any: 'Aleatório',
      climbing: 'Crescente',
      today: 'Hoje',
      yesterday: 'Ontem',
      week: 'Esta semana',
      'last-week': 'Semana passada',
      month: 'Este mês',
      all: 'Geral',
      on: 'Sim',
      off: 'Não',
      remove: 'Remover',
      exclude: 'Deixar de fora',
      undo: 'Desfazer',
      public: 'Públicos',
      private: 'Privados',
    },
  },

  daily: {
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
  },

  discord: { onItsWay: 'Já vai…', boardUpdated: 'O tabuleiro acima está atualizado.' },

  forget: {
    ask: 'Apagar tudo o que guardo sobre você?',
    scope:
      'São suas partidas, ajustes, estatísticas, sequências e posições no ranking. Não dá para desfazer.',
    scopeEverywhere:
      'São suas partidas, ajustes, estatísticas, sequências e posições no ranking, em todos os servidores. Não dá para desfazer.',
    yes: 'Apagar tudo',
    notYours: 'Essa pergunta era para outra pessoa.',
    cancelled: 'Nada foi apagado.',
    done: 'Pronto: seus dados foram apagados. As mensagens já publicadas continuam no chat.',
    partlyDone:
      'Seus dados foram apagados, mas seu ID continua em uma partida compartilhada que não consigo ler. Peça a quem hospeda o bot para removê-lo.',
  },

  general: {
    tooFast: 'Foi rápido demais para mim. Espere alguns segundos e continue.',
    busy: 'Estou com muito trabalho e não consegui fazer isso. Tente de novo daqui a pouco.',
    unknownButton: line('Não conheço esse botão. ', command('board'), ' mostra sua partida.'),
    adminsOnly: line(
      'Só quem gerencia este canal pode fazer isso. Qualquer pessoa pode jogar com ',
      command('daily'),
      '.',
    ),
    posted: 'Publicado no canal.',
    alreadyPosted: 'Isso já está a caminho do canal.',
    cannotPost: 'Não consigo publicar nesse canal. Me convide e tente de novo.',
    unreadable:
      'Não consigo ler algo que salvei antes, e deixei como estava. Avise quem hospeda o bot.',
    storeFailed: line(
      'Desculpe, não consigo acessar meus dados agora. Sua partida está salva. Tente daqui a pouco, ou veja como ela está com ',
      command('board'),
      '.',
    ),
    failed: line(
      'Desculpe, algo deu errado. Sua partida está salva. Tente daqui a pouco, ou veja como ela está com ',
      command('board'),
      '.',
    ),
  },

  help: {
    lesson: [
      [{ bold: 'Yukon' }, ': suba cada naipe para a base, do ás ao rei.'],
      [
        '• Toda carta aberta pode ir, com as de cima, sobre uma carta livre um valor acima e da outra cor.',
      ],
      ['• Só um rei ocupa uma coluna vazia. O que sobe para a base não volta.'],
      [
        { bold: 'Para vencer' },
        ': vire logo as cartas fechadas. Tenha um rei à mão ao esvaziar uma coluna.',
      ],
      [
        { bold: 'Marcas' },
        ': carta verde pode se mover, e ⭐ vira uma carta. Dica conta como ajuda.',
      ],
      [
        { bold: 'Variantes' },
        ': a Russa é decrescente por naipe; a Alasca vale nos dois sentidos.',
      ],
      ['O par é quantas jogadas eu fiz sem espiar. Dá para superar.'],
      [{ bold: 'Para jogar' }, ', toque em uma jogada ou digite ', EXAMPLE_MOVE, '.'],
      [
        'Tente ',
        command('new', { difficulty: 'easy' }),
        ' ou ',
        command('new', { rules: 'alaska' }),
        '.',
      ],
    ],
    showMore: 'Mais ajuda',
    more: [
      [{ bold: 'Na imagem' }],
      ['• Verde com ▸: a carta pode se mover.'],
      ['• Moldura dourada: a última jogada.'],
      ['• Estrela: a carta acabou de virar.'],
      ['• Azul, com seta: uma dica.'],
      ['• Rosa, na análise: a sua jogada.'],
      [{ bold: 'No botão' }],
      [
        '3️⃣ 7♥ → 8♠ ⭐ leva o 7♥ da coluna 3 para o 8♠ e vira uma carta. A jogada da dica fica verde.',
      ],
      [{ bold: 'As variantes' }],
      ['• Russa: a carta vai sobre a seguinte do mesmo naipe.'],
      ['• Alasca: sobre a seguinte ou a anterior.'],
      [{ bold: 'Para vencer mais' }],
      ['• Procure no fundo das colunas.'],
      ['• Não tenha pressa de subir cartas.'],
      ['• Mantenha os ases ao alcance.'],
    ],
  },

  home: {
    dailies: 'Jogos de hoje',
    noDailies: 'Cada canal tem seu próprio jogo do dia. Escolha um canal abaixo para participar.',
    ownDaily: 'Só você',
    today: {
      unplayed: 'ainda não jogou',
      playing: 'em andamento',
      won: 'venceu',
      'gave-up': 'desistiu',
    },
    streak: (days) => `sequência: ${count(days, 'dia')}`,
    openDaily: (number) => `Abrir o ${number}º`,
    pickDaily: 'Jogo do dia de um canal',
  },

  language: {
    title: 'Idioma',
    automatic: 'Automático',
    chooseOwn: 'Em que idioma devo falar com você?',
    chooseForSpace: 'Em que idioma devo publicar o jogo do dia e a mesa compartilhada?',
    ofSpace: (name) => ['Idioma do jogo do dia e da mesa: ', { bold: name }],
  },

  lesson: {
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
  },

  league: {
    post: {
      noHints: 'sem dicas',
      closed: 'encerrado',
      par: (par) => `Par ${par}`,
      invitation: (closes) => [
        'As mesmas cartas para todos: vence quem fizer menos jogadas. Encerra: ',
        { time: closes },
        '.',
      ],
      nobodyYet: 'Ninguém jogou ainda. Saia na frente!',
      entered: (players) => `${count(players, 'participante')} até agora:`,
      weekWon: (monday, champions) =>
        crowned(`👑 Título da semana de ${shortDate(monday)}: `, champions),
      monthWon: (first, champions) => crowned(`🏆 Título de ${month(first)}: `, champions),
      weekSoFar: ({ named, others, points }) => [
        { bold: 'Esta semana: ' },
        ...people(named, others),
        ` ${named.length + others > 1 ? 'lideram' : 'lidera'} com ${count(points, 'ponto')}.`,
      ],
      recap: (date, played, won, best) => [
        dayLabel(date),
        `${havePlayed(played)} e ${won === 0 ? 'ninguém venceu' : `${count(won, 'venceu', 'venceram')}: `}`,
        ...joinParts(
          best.map(({ user, moves, assisted }) => [
            { user },
            ` (${count(moves, 'jogada')}${assisted ? ', 💡 com ajuda' : ''})`,
          ]),
          ', ',
        ),
        won > best.length ? ` e mais ${figure(won - best.length)}.` : '.',
      ],
      recapUnknown: (date, played) => [dayLabel(date), `${havePlayed(played)}.`],
      milestone: {
        streak: (user, days) => [
          '🔥 ',
          { user },
          ` está com uma sequência de ${count(days, 'dia')}.`,
        ],
        wins: (user, wins) => [
          '🎉 ',
          { user },
          wins === 1
            ? ' conseguiu a primeira vitória sem ajuda.'
            : ` chegou a ${figure(wins)} vitórias sem ajuda.`,
        ],
      },
      channelStreak: (days) => `Sequência do canal: ${count(days, 'dia')}.`,
    },
    leaderboard: {
      periods: {
        today: 'Hoje',
        yesterday: 'Ontem',
        week: 'Esta semana',
        'last-week': 'Semana passada',
        month: 'Este mês',
        all: 'Geral',
      },
      lastDeal: 'Jogo anterior',
      dates: {
        day: shortDate,
        week: (from, to) => `${shortDate(from)} a ${shortDate(to)}`,
        month,
        all: () => 'os jogos do dia deste canal',
      },
      bestDays: (days) =>
        days === 1
          ? 'Vale o melhor dia de cada pessoa.'
          : `Valem os ${days} melhores dias de cada pessoa.`,
      absence: {
        invited: line('Você ainda não está no ranking. Participe com ', command('daily'), '.'),
        'attempt-used': line(
          'Você já usou a tentativa de hoje. Pode participar a partir do próximo jogo.',
        ),
        excluded: line('Um admin deixou você fora do ranking deste canal.'),
      },
      postedBy: (user) => ['publicado por ', { user }],
      assisted: 'Com ajuda',
      home: (cards) => count(cards, 'carta'),
      unnamed: (row) => `Participante ${row}`,
      altRow: (place, name, score) => `${place}º lugar: ${name}, ${score}`,
    },
    admin: {
      on: (when) => [{ bold: 'O jogo do dia é publicado' }, ` ${at(when)}.`],
      nextPost: (time) => ['Próxima publicação: ', { time }, '.'],
      offTheHour:
        'Só desta vez, foge do horário de sempre: o jogo de hoje já saiu e nunca encerra antes da hora.',
      skipsOne: 'Não há outra antes porque o jogo de hoje já saiu e vai até lá.',
      notPosted: 'O jogo de hoje ainda não foi publicado. Vou continuar tentando.',
      rules: (name) => `Regras: ${name}`,
      difficulty: {
        climbing: 'de fácil na segunda a difícil no fim de semana',
        easy: 'sempre fácil',
        medium: 'sempre médio',
        hard: 'sempre difícil',
      },
      hintsOn: 'com dicas',
      hintsOff: 'sem dicas',
      fromNextDeal: 'O jogo de hoje fica como está. Isso vale a partir do próximo.',
      pings: (role) => ['Cada publicação menciona ', { role }, '.'],
      excluded: (users, others) => ['Fora do ranking: ', ...people(users, others), '.'],
      paused: (remedy) => [{ bold: 'A publicação diária está pausada.' }, ` ${remedy}`],
      retry: (when) => [
        'Depois use ',
        command('admin daily'),
        ` de novo, ou espere: eu tento ${at(when)}.`,
      ],
      never: line(
        'Não há publicação diária aqui. Ative com ',
        command('admin daily'),
        ', um horário e um fuso.',
      ),
      off: (when) => [
        'Não há publicação diária aqui. Com ',
        command('admin daily'),
        ` ela volta, ${at(when)}.`,
      ],
      stopped: line(
        'A publicação diária foi desativada. O jogo de hoje vai até o fim, e ',
        command('daily'),
        ' continua funcionando.',
      ),
      needsTime: 'Falta o horário. Por exemplo: 9h ou 21:30.',
      whichZone: (typed, zones) => `Com ${quote(typed)}, você quer dizer ${OR.format(zones)}?`,
      damaged:
        'Não consigo ler a agenda nem os jogos deste canal. Quem hospeda o bot talvez consiga restaurá-los. Ou comece do zero: os resultados e os pontos ficam, mas a agenda, o jogo de hoje, a lista de quem está fora do ranking e as sequências atuais se perdem.',
      afresh: line(
        'Pronto: este canal começa do zero. Ative a publicação com ',
        command('admin daily'),
        ', um horário e um fuso.',
      ),
    },
    moderation: {
      removed: (user, date) => [
        'O resultado de ',
        { user },
        ` em ${shortDate(date)} saiu do ranking.`,
      ],
      restored: (user, date) => [
        'O resultado de ',
        { user },
        ` em ${shortDate(date)} voltou ao ranking.`,
      ],
      noResults: (user) => [{ user }, ' não tem resultados neste canal.'],
      noResultOn: (user, date) => [{ user }, ` não tem resultado aqui em ${shortDate(date)}.`],
      nothingRemoved: (user) => ['Nenhum resultado de ', { user }, ' foi removido aqui.'],
      badDay: (typed) =>
        `Não entendi ${quote(typed)} como dia. Tente today, yesterday, Friday ou 2027-01-04.`,
      excluded: (user) => [{ user }, ' está fora do ranking deste canal, mas ainda pode jogar.'],
      included: (user) => [{ user }, ' voltou ao ranking, com todos os resultados.'],
      notExcluded: (user) => [{ user }, ' não está fora do ranking aqui.'],
    },
    buttons: {
      play: 'Jogar',
      playToday: 'Jogar o de hoje',
      myGame: 'Minha partida',
      solution: 'Solução',
      practise: 'Treinar',
      ofDate: (date, label) => `${shortDate(date)}: ${label}`,
      invite: 'Convidar o Yukon',
      startAfresh: 'Começar do zero',
    },
    difficulty: LEVELS,
    players: (players) => count(players, 'participante'),
    points: (points) => count(points, 'ponto'),
    moves: (moves) => count(moves, 'jogada'),
    winsIn: (wins, days) =>
      wins === 0
        ? count(days, 'dia jogado', 'dias jogados')
        : `${count(wins, 'vitória')} em ${count(days, 'dia')}`,
    cardsHome,
    stillPlaying: (cards) => `${cardsHome(cards)}, ainda jogando`,
    you: (user) => [{ user }, ' (você)'],
    alsoPlaced: (players, place) => `…e mais ${figure(players)} em ${place}º lugar`,
    unread: (players) =>
      `Não consigo ler os resultados de ${count(players, 'pessoa')}, então pode faltar algo.`,
    share: {
      won: (user, date, { moves, par, assisted }) => [
        { user },
        ` venceu o jogo do dia ${shortDate(date)} ${inMoves(moves, par, assisted)}.`,
      ],
      notWon: (user, date, home) => [
        { user },
        ` subiu ${count(home, 'carta')} para as bases no jogo do dia ${shortDate(date)}.`,
      ],
    },
    solution: {
      title: 'Solução do dia',
      heading: (moves) => [{ bold: 'Solução' }, ` em ${count(moves, 'jogada')}.`],
      notNow: 'Não consegui calcular agora. Tente de novo daqui a pouco.',
    },
  },

  objections: {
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
  },

  questions: {
    'first-hint': {
      ask: 'Dica conta como ajuda: esta tentativa fica abaixo de toda vitória sem ajuda. Continuar?',
      yes: 'Ver dica',
    },
    'give-up-daily': {
      ask: 'Desistir encerra a tentativa de hoje e conta como dia perdido na sua sequência. Continuar?',
      yes: 'Sim, desistir',
    },
    'restart-table': { ask: 'Reiniciar a mesa para todos?', yes: 'Sim, reiniciar' },
    'end-table': { ask: 'Encerrar a mesa para todos?', yes: 'Sim, encerrar' },
  },

  reading: {
    // No suit letters: the C of "copas" is clubs in English.
    vocabulary: {
      ranks: {
        ...Object.fromEntries(RANKS.map((name, index) => [index + 1, [name]])),
        11: ['valete', 'V'],
        12: ['dama', 'rainha', 'D'],
        13: ['rei', 'R'],
      },
      suits: { C: ['paus'], D: ['ouros', 'ouro'], H: ['copas'], S: ['espadas', 'espada'] },
      of: ['de'],
      home: ['base', 'bases', 'casa', 'fundação'],
      empty: ['vazia', 'vazio', 'espaço', 'espaço vazio'],
      onto: ['em', 'no', 'na', 'para', 'pra', 'pro', 'sobre'],
      next: ['e', 'depois', 'e depois'],
      filler: ['o', 'a', 'um', 'uma', 'coluna', 'mova', 'mover', 'por favor'],
    },
    problem: (problem) => sentenceFor(PROBLEMS, problem),
  },

  remedies: {
    'add-to-channel': 'Não consigo ver este canal. Me adicione a ele.',
    'allow-direct-messages':
      'Permita minhas mensagens diretas nas suas configurações de privacidade.',
    reinstall: 'Instale o Yukon de novo neste workspace, com todas as permissões que ele pede.',
    'grant-permissions':
      'Em Editar canal → Permissões, me dê Ver canal, Enviar mensagens e Anexar arquivos. Em um tópico, também Enviar mensagens em tópicos.',
    'reopen-thread': 'Reabra e destranque este tópico, ou use um canal comum.',
    'add-to-thread': 'Este tópico é privado. Me mencione nele para me adicionar.',
    'invite-to-server':
      'Este servidor tem meus comandos, mas eu não estou nele. Me convide pelo link abaixo.',
    'invite-to-channel': 'Me adicione a este canal com /invite @Yukon.',
    'invite-to-hidden-channel':
      'Me adicione a este canal com /invite @Yukon. Não posso publicar nas mensagens diretas de outras pessoas.',
    'allow-posting':
      'Deixe o Yukon publicar aqui, nas permissões de postagem das configurações do canal.',
    'turn-on-messages-tab': 'Ative Messages Tab, na seção App Home das configurações do app Yukon.',
    'raise-message-limit':
      'Este workspace atingiu o limite de mensagens do Slack. Peça ao proprietário para aumentá-lo.',
  },

  reminders: {
    start: 'Me lembre',
    stop: 'Parar lembretes',
    play: 'Jogar',
    goToChannel: 'Jogar no canal',
    on: [
      { bold: 'Lembretes ativados.' },
      ' Se você ainda não tiver jogado, mando uma mensagem direta antes de o jogo do dia deste canal encerrar.',
    ],
    alreadyOn: [
      { bold: 'Seus lembretes já estão ativados.' },
      ' Eles chegam antes de o dia encerrar, se você ainda não tiver jogado.',
    ],
    off: (channel) => [
      'Lembretes de ',
      { channel },
      ' desativados. Para voltar a recebê-los, use ',
      command('remind'),
      ' lá.',
    ],
    due: (channel, time) => [
      'O jogo do dia de ',
      { channel },
      ' está esperando por você. Encerra: ',
      { time },
      '.',
    ],
    last: 'Se você pular este também, paro de mandar lembretes.',
  },

  replay: {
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
  },

  review: {
    heading: 'Análise',
    moveOf: (number, total) => `Jogada ${number} de ${total}`,
    busy: 'Não consegui analisar esta partida agora. Tente de novo daqui a pouco.',
    accuracy: (percent) => `Precisão: ${percent}%.`,
    noAccuracy: 'Não houve nenhuma escolha para avaliar.',
    noMistakes: 'Todas as jogadas foram boas.',
    noClearMistake: 'Nenhuma jogada foi um erro claro.',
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
    better: 'Melhor:',
    unluckyCard: (number, played, card, before, after) => [
      { bold: `A jogada ${number}, ${played}, deu azar:` },
      ` era boa, mas virou ${the(card)}. Com isso, sua chance foi de ${before}% para ${after}%.`,
    ],
    punished: (number, played) => [
      { bold: `A jogada ${number}, ${played}, deu azar:` },
      ' era boa, mas com estas cartas não funcionou.',
    ],
    wouldHaveWon: 'Assim você teria vencido:',
    lastChance: (number, played, better) => [
      { bold: `Antes da jogada ${number}, ${played}, dava para vencer.` },
      ` Com estas cartas, ${better} leva à vitória.`,
    ],
    stoppedEarly: (better) => [
      { bold: 'Você parou aqui.' },
      ` Com estas cartas, ${better} leva à vitória.`,
    ],
    countsAsHelp: 'Continuar daqui conta como ajuda.',
    alreadyLost: 'Com estas cartas, a partida já estava perdida.',
    labels: {
      mistake: (number) => `Jogada ${number}: erro`,
      badLuck: (number) => `Jogada ${number}: azar`,
      lastChance: (number) => `Jogada ${number}: com solução`,
      end: 'Onde você parou',
    },
    chart: 'Chance de vitória',
    legend: { mistake: 'Erro', 'bad-luck': 'Azar', played: 'Sua jogada', better: 'Melhor' },
    winningMove: 'Jogada vencedora',
    chartInWords: (start, later) =>
      `Chance de vitória: ${[`${start}% no início`, ...later.map(({ move, percent }) => `${percent}% após a jogada ${move}`)].join(', ')}.`,
  },

  settings: {
    choices: {
      automatic: {
        name: 'Jogadas automáticas',
        values: {
          on: { name: 'ativadas', button: 'Ativar jogadas automáticas' },
          off: { name: 'desativadas', button: 'Desativar jogadas automáticas' },
        },
      },
      boards: {
        name: 'Tabuleiros casuais',
        values: {
          public: { name: 'públicos', button: 'Usar tabuleiros públicos' },
          private: { name: 'privados', button: 'Usar tabuleiros privados' },
        },
      },
      display: {
        name: 'Tabuleiro',
        values: {
          picture: { name: 'imagem', button: 'Usar tabuleiro em imagem' },
          text: { name: 'texto', button: 'Usar tabuleiro em texto' },
        },
      },
      deck: {
        name: 'Baralho',
        values: {
          classic: { name: 'clássico', button: 'Usar baralho clássico' },
          'four-colour': { name: 'quatro cores', button: 'Usar baralho de 4 cores' },
        },
      },
    },
    line: (name, value) => [`${name}: `, { bold: value }],
    footer: line('As mudanças aparecem no seu próximo tabuleiro: ', command('board')),
    unknown: line('Esse ajuste não existe. Tente ', command('settings'), '.'),
  },

  setup: {
    adminsOnly: line(
      'Só quem gerencia o canal pode configurar a publicação diária. Enquanto isso, você pode jogar com ',
      command('daily'),
      '.',
    ),
    intro: (channel) => ['Vou publicar um jogo por dia em ', { channel }, '.'],
    askZone: 'Qual é o seu fuso horário?',
    otherChoices: line('Para outro fuso ou horário, use ', command('admin daily'), '.'),
    zones: {
      'America/Los_Angeles': 'Los Angeles',
      'America/Denver': 'Denver',
      'America/Mexico_City': 'Cidade do México',
      'America/Chicago': 'Chicago',
      'America/Bogota': 'Bogotá',
      'America/New_York': 'Nova York',
      'America/Buenos_Aires': 'Buenos Aires',
      'America/Sao_Paulo': 'Brasília',
      UTC: 'UTC',
      'Europe/London': 'Londres',
      'Europe/Berlin': 'Berlim',
      'Europe/Athens': 'Atenas',
      'Europe/Moscow': 'Moscou',
      'Asia/Kolkata': 'Índia',
      'Asia/Singapore': 'Singapura',
      'Asia/Tokyo': 'Tóquio',
      'Australia/Sydney': 'Sydney',
      'Pacific/Auckland': 'Auckland',
    },
    askHour: (zone) => `A que horas (${zone})?`,
    hour: (hour) => `${hour}h`,
    askDays: 'Em quais dias?',
    postsAtOnce: 'Sua resposta ativa a publicação diária.',
    days: { 'every-day': 'Todos os dias', weekdays: 'De segunda a sexta' },
    chosen: (channel) => ['Configurando o jogo do dia em ', { channel }, '.'],
  },

  slack: {
    unknownName: 'Alguém',
    sentToDm: 'Enviei por mensagem direta.',
    openDm: 'Abrir mensagens',
    pictureIsCurrent: 'Esta imagem está atualizada.',
    pictureIsOld: '⏳ Imagem antiga. Vale o texto acima.',
    oldPictureAlt: 'Uma posição anterior',
    install: {
      ready: 'O Yukon está pronto',
      firstStep: line('Volte ao Slack e digite ', command('new'), '.'),
      failed: 'O Yukon não foi adicionado',
      whyFailed: 'A solicitação foi cancelada, demorou demais ou falhou.',
      tryAgain: 'Tentar de novo',
    },
  },

  spaceSettings: {
    boards: {
      public: line(
        'Por padrão, os tabuleiros casuais são ',
        { bold: 'públicos' },
        ' em todos os canais.',
      ),
      private: line(
        'Por padrão, os tabuleiros casuais são ',
        { bold: 'privados' },
        ' em todos os canais.',
      ),
    },
    ownChoiceWins: line(
      'A mudança vale a partir do próximo jogo de cada pessoa. O que ela escolher em ',
      command('settings'),
      ' tem prioridade.',
    ),
    makeBoards: { public: 'Públicos por padrão', private: 'Privados por padrão' },
    adminsOnly: line(
      'Só um admin de todo o servidor ou workspace pode fazer isso. Seus próprios ajustes ficam em ',
      command('settings'),
      '.',
    ),
    unknown: line('Esse ajuste não existe. Tente ', command('admin settings'), '.'),
  },

  stats: {
    heading: (rules) => `Suas estatísticas · ${rules}`,
    title: (rules) => `Estatísticas · ${rules}`,
    played: 'Partidas',
    won: 'Vitórias',
    unassisted: 'Sem ajuda',
    best: 'Recorde vs. par',
    oldBest: 'Recorde (par antigo)',
    noBest: 'nenhum',
    wins: {
      title: 'Vitórias por dificuldade',
      legend: { unassisted: 'Sem ajuda', all: 'Todas' },
      rows: { easy: 'Fácil', medium: 'Médio', hard: 'Difícil', unrated: 'Sem nível' },
      inWords: (rows) =>
        `Vitórias por dificuldade (sem ajuda / todas): ${rows.map(({ label, unassisted, all }) => `${label} ${unassisted} / ${all}`).join(' · ')}`,
    },
    accuracy: {
      title: 'Precisão',
      value: (percent) => `${percent}%`,
      average: (percent, games) =>
        `Precisão: ${percent}% ${games === 1 ? 'na sua última partida' : `nas suas últimas ${games} partidas`}`,
      trend: (percents) =>
        `Precisão por partida, desde a mais antiga: ${percents.map((percent) => `${percent}%`).join(', ')}.`,
    },
    currentStreak: 'Sequência atual',
    longestStreak: 'Maior sequência',
    weeksWon: 'Títulos semanais',
    monthsWon: 'Títulos mensais',
    figure: (label, value) => `${label}: ${value}`,
    calendar: 'Jogos do dia neste canal',
    weekdays: ['Seg', 'Ter', 'Qua', 'Qui', 'Sex', 'Sáb', 'Dom'],
    legend: {
      won: 'Vitória',
      assisted: 'Com ajuda',
      lost: 'Derrota',
      playing: 'Jogando',
      skipped: 'Não jogou',
    },
    recent: (days) =>
      `Últimos jogos do dia aqui: ${days.map(({ date, mark }) => `${shortDate(date)} ${MARKS[mark]}`).join(', ')}.`,
  },

  table: {
    title: 'Mesa compartilhada',
    wonBanner: 'Vencemos!',
    setUp: (starter) => [starter, ' abriu uma mesa. Qualquer pessoa pode jogar!'],
    lastMover: (mover) => [mover, ' fez a última jogada. Qualquer pessoa pode fazer a próxima.'],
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
  },

  web: {
    openBoard: 'Abrir tabuleiro',
    playInBrowser: 'Jogar no navegador',
    linkReady: (minutes) => [
      `Arraste as cartas desta mesma partida no navegador. O link vale por ${count(minutes, 'minuto')}. Não compartilhe: quem abrir joga em seu nome.`,
    ],
    needsAddress: line(
      'O tabuleiro no navegador não está configurado aqui. Quem hospeda o bot precisa definir ',
      { code: 'PUBLIC_URL' },
      ' com o endereço https dele.',
    ),
    connecting: 'Buscando suas cartas…',
    expired:
      'Este link expirou. Para gerar outro, toque em “Abrir tabuleiro” no chat ou digite /yukon open.',
    noLink:
      'Para jogar aqui, toque em “Abrir tabuleiro” na sua partida no chat ou digite /yukon open.',
    goodbye: {
      restarting: 'O bot está reiniciando. Sua partida está salva e já volta.',
      unavailable:
        'Não consigo acessar sua partida agora. Ela está salva, e vou continuar tentando.',
      full: 'Há tabuleiros demais abertos agora. Vou continuar tentando, ou você pode seguir no chat.',
      tooFast: 'Foi rápido demais para mim. Já volto…',
      tooSlow: 'A conexão está muito lenta. Tentando de novo…',
      tooLarge: 'Esta página enviou uma mensagem grande demais. Recarregue para continuar.',
      unreadable: 'Esta página enviou uma mensagem que não consigo ler. Recarregue para continuar.',
      tooManyTabs:
        'Você abriu tabuleiros mais novos em outras abas. Recarregue esta para jogar aqui.',
    },
    page: {
      offline: 'Sem conexão. Sua partida está salva e vai se reconectar sozinha.',
      waitForConnection: 'Sua última jogada está esperando a conexão. Continue quando ela voltar.',
      noMove: 'Essa carta não tem jogada agora.',
      chooseTarget: 'Ela pode ir para mais de um lugar. Escolha um.',
      more: 'Mais',
      close: 'Fechar',
      cancel: 'Cancelar',
      howToPlay: 'Como jogar',
      foundations: {
        C: 'Base de paus',
        D: 'Base de ouros',
        H: 'Base de copas',
        S: 'Base de espadas',
      },
      help: [
        'Suba as 52 cartas para as bases, cada naipe do ás ao rei. Toda carta aberta pode se mover, com tudo o que está por cima. Só um rei vai para uma coluna vazia.',
        'Arraste uma carta, ou toque nela para jogar.',
      ],
      keys: [
        ['1 – 7', 'Ir para uma carta com jogada nessa coluna'],
        ['N', 'Ir para a próxima carta com jogada'],
        ['← ↑ ↓ →', 'Percorrer as cartas'],
        ['Enter', 'Jogar a carta. Se houver escolha, tecle o número da coluna, ou 0 para a base'],
        ['Esc', 'Devolver a carta'],
        ['H', 'Dica'],
        ['U, R', 'Desfazer, refazer'],
      ],
    },
    firstMove: 'Arraste uma carta, ou toque nela para jogar.',
    notOffered: 'Não dá para fazer isso agora.',
    outOfDate: 'A partida já tinha avançado. Agora ela está assim.',
    share: 'Compartilhar no canal',
    gameOver: 'Fim de partida',
    rule: {
      yukon: `Uma carta vai sobre outra que esteja livre, ${FITTING_CARD.yukon}.`,
      russian: `Uma carta vai sobre outra que esteja livre, ${FITTING_CARD.russian}.`,
      alaska: `Uma carta vai sobre outra que esteja livre, ${FITTING_CARD.alaska}.`,
    },
    movedBy: (name, move) => `${name} jogou ${move}.`,
    column: (number, faceDown, faceUp) =>
      faceDown + faceUp === 0
        ? `Coluna ${number}, vazia`
        : `Coluna ${number}, ${count(faceDown, 'fechada')}, ${count(faceUp, 'aberta')}`,
    played: (move) => `${move}.`,
    turnedUp: (turned) => `Virou: ${AND.format(turned.map(spoken))}.`,
    wentHome: (gone) =>
      gone.length > 4
        ? `${cardsWent(gone.length)} para as bases.`
        : `Para a base: ${AND.format(gone.map(spoken))}.`,
    undone: 'A jogada foi desfeita.',
    atStart: 'As cartas estão como foram distribuídas.',
  },

  welcome: {
    hello: line(
      { bold: 'Oi, eu sou o Yukon' },
      ', a paciência em que toda carta aberta pode se mover. Jogue aqui mesmo, ou aprenda em cinco jogadas.',
    ),
    inviteAdmins: 'Um admin pode me pedir para publicar um jogo por dia, para todo mundo competir.',
    play: 'Jogar',
    setUp: 'Configurar o jogo do dia',
  },
};
