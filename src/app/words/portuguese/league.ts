import type { Line, Part } from '../../contract/view.ts';
import { dateWriter } from '../dates.ts';
import { listParts, quote } from '../notation.ts';
import { command, joinParts, line } from '../parts.ts';
import type { Champions, When } from '../subjects.ts';
import type { Translated } from '../translation.ts';
import { AND, cardsHome, count, figure, inMoves, LEVELS, OR, shortDate } from './grammar.ts';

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
const havePlayed = (players: number): string => count(players, 'pessoa jogou', 'pessoas jogaram');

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

export const league: Translated<'league'> = {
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
    playing: (players) => `${count(players, 'partida')} em andamento. Ainda sem resultado.`,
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
    highlight: {
      beatPar: (user, by) => ['⭐ ', { user }, ` ficou ${count(by, 'jogada')} abaixo do par.`],
      matchedPar: (user) => ['🎯 ', { user }, ' igualou o par.'],
      parStood: (par) => [
        `Ninguém igualou minhas ${count(par, 'jogada')} sem ajuda. A solução está em “Mais”.`,
      ],
      closest: (user, cards) => [
        { user },
        ` chegou mais perto, com ${cardsHome(cards)}. A solução está em “Mais”.`,
      ],
    },
    more: 'Aprenda o jogo em cinco jogadas, ou receba um lembrete nos dias em que não tiver jogado.',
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
    openDeal: 'Jogo atual',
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
    clockBehind:
      'As publicações estão esperando porque o relógio da minha máquina parece errado. Quem me hospeda pode corrigir isso com yukon doctor.',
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
    neverPingsEveryone: [
      '⚠️ Nunca menciono todo mundo, então ninguém é notificado. Escolha um cargo em que as pessoas possam entrar, com ',
      command('admin daily'),
      '.',
    ],
    cannotPing: (role) => [
      '⚠️ Não consigo mencionar ',
      { role },
      '. Em Configurações do servidor → Cargos, permita que todos o mencionem, ou me dê permissão para mencionar @everyone.',
    ],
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
  noMoves: 'sem jogadas',
  assistedWins: (wins) => `${count(wins, 'vitória')} com ajuda`,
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
    key: {
      under: 'uma jogada abaixo do par',
      over: 'uma jogada acima do par',
      level: 'exatamente o par',
    },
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
};
