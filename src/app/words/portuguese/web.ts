import { line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { AND, cardsWent, count, FITTING_CARD, spoken } from './grammar.ts';

export const web: Translated<'web'> = {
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
    'Este link não funciona. Pode ser antigo ou ter sido copiado errado. Para gerar outro, toque em “Abrir tabuleiro” no chat ou digite /yukon open.',
  noLink:
    'Para jogar aqui, toque em “Abrir tabuleiro” na sua partida no chat ou digite /yukon open.',
  goodbye: {
    restarting: 'O bot está reiniciando. Sua partida está salva e já volta.',
    unavailable: 'Não consigo acessar sua partida agora. Ela está salva, e vou continuar tentando.',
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
    waitForConnection: 'Isso precisa de conexão. Tente de novo quando ela voltar.',
    interrupted: 'A conexão caiu bem nessa hora. Se nada aconteceu, tente de novo.',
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
  moderateInChat: 'Se você é moderador, faça isso no chat.',
  backTo: (title) => `Voltar: ${title}`,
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
};
