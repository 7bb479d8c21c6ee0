import { listParts, quote } from '../notation.ts';
import { command } from '../parts.ts';
import { type ProblemSentences, sentenceFor } from '../problem-sentences.ts';
import type { Translated } from '../translation.ts';
import { EXAMPLE_MOVE, figure, FITTING_CARD, moveLabel, OR, RANKS, the } from './grammar.ts';

const EXAMPLES: Partial<Record<string, string>> = { moves: '7h 8s, as', time: '9h ou 21:30' };
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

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
  'bad-channel': ({ typed }) =>
    `Não conheço o canal ${quote(typed)}. Digite # e escolha um da lista.`,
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

export const reading: Translated<'reading'> = {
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
};
