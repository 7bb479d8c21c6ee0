import { cardLabel, listParts } from '../notation.ts';
import { command } from '../parts.ts';
import { type ProblemSentences, sentenceFor } from '../problem-sentences.ts';
import type { Translated } from '../translation.ts';
import { count, EXAMPLE_MOVE, FITTING_CARD, moveLabel, OR, quoted } from './grammar.ts';

const EXAMPLES: Partial<Record<string, string>> = { moves: '7h 8s, as', time: '9h ou 21h30' };

const PROBLEMS: ProblemSentences = {
  'too-long': ({ limit }) => `C’est trop long pour moi : ${count(limit, 'caractère')} au plus.`,
  'unknown-command': ({ typed }) => [
    `Je ne connais pas ${quoted(typed)}. `,
    command('help'),
    ' montre ce que je sais faire.',
  ],
  'unknown-admin-command': ({ commands }) => [
    'Essaie ',
    ...listParts(
      OR,
      commands.map((each) => ({ command: each })),
    ),
    '.',
  ],
  misspelt: ({ typed, guess }) => [
    `Je ne connais pas ${quoted(typed)}. Tu voulais dire `,
    { command: guess },
    ' ?',
  ],
  'is-a-button': () => ['C’est un bouton sous ton plateau. ', command('board'), ' l’affiche.'],
  'missing-option': ({ option }) => {
    const example = EXAMPLES[option];
    return `Il manque l’option ${quoted(option)}.${example ? ` Par exemple : ${example}.` : ''}`;
  },
  'bad-choice': ({ typed, option, choices }) =>
    `Pour ${quoted(option)}, choisis ${OR.format(choices)}, pas ${quoted(typed)}.`,
  'unknown-option': ({ typed, choices }) =>
    `Je ne comprends pas ${quoted(typed)} ici. Essaie ${OR.format(choices)}.`,
  'takes-no-options': ({ typed, command: name }) => [
    `Je ne comprends pas ${quoted(typed)} ici. Essaie `,
    command(name),
    ' sans rien d’autre.',
  ],
  'schedule-needs-admin': ({ typed }) => [
    `Je ne comprends pas ${quoted(typed)} ici. Essaie `,
    command('daily'),
    ' sans rien d’autre. Pour la programmer, commence par /yukon admin.',
  ],
  'bad-user': ({ typed }) =>
    `Je ne sais pas qui est ${quoted(typed)}. Tape @ et choisis une personne dans la liste.`,
  'bad-role': ({ typed }) =>
    `Je ne peux pas mentionner ${quoted(typed)}. Tape @ et choisis un rôle ou un groupe dans la liste.`,
  'bad-channel': ({ typed }) =>
    `Je ne connais pas le salon ${quoted(typed)}. Tape # et choisis-en un dans la liste.`,
  'bad-deal': ({ typed, maxDigits }) =>
    `${quoted(typed)} n’est pas un numéro de donne. Tape un entier à partir de 1, de ${maxDigits} chiffres au plus, ou choisis easy, medium, hard ou any.`,
  'misspelt-deal': ({ typed, guess }) => [
    `${quoted(typed)} n’est pas un numéro de donne. Tu voulais dire `,
    { command: guess },
    ' ?',
  ],
  'unsupported-deal': ({ typed }) =>
    `Je ne peux pas distribuer ${quoted(typed)} : les donnes « ms » de PySolFC ne sont pas prises en charge à partir de 32 000. Sans « ms », ce numéro donne d’autres cartes.`,

  'bad-time': ({ typed }) =>
    `Je ne reconnais pas d’heure dans ${quoted(typed)}. Essaie 9h ou 21h30.`,
  'bad-days': ({ typed }) =>
    `Je ne reconnais pas de jours dans ${quoted(typed)}. Écris-les en anglais : weekdays, every day ou mon, wed, fri.`,
  'unknown-zone': ({ typed }) =>
    `Je ne connais pas le fuseau ${quoted(typed)}. Essaie une grande ville, comme Paris, ou UTC+2.`,
  'zone-or-rules': ({ typed }) =>
    `${quoted(typed)}, c’est le fuseau ou les règles ? Écris ${quoted(`${typed} time`)} ou ${quoted(`${typed} rules`)}.`,
  'misspelt-word': ({ typed, guess }) =>
    `Je ne connais pas ${quoted(typed)}. Tu voulais dire ${guess} ?`,
  'given-twice': ({ first, second }) =>
    `Je ne peux pas prendre à la fois ${quoted(first)} et ${quoted(second)}. Il faut choisir.`,

  'unreadable-move': ({ typed }) => [
    `Je n’ai pas compris ${quoted(typed)}. Essaie par exemple `,
    EXAMPLE_MOVE,
    '.',
  ],
  'no-move-named': () => ['Indique une carte et sa destination, comme dans ', EXAMPLE_MOVE, '.'],
  'card-first': () => 'Indique d’abord la carte, puis sa destination, comme dans 7h 8s.',
  'no-move-fits': () =>
    'Aucun coup ne correspond. Précise la famille des cartes, comme dans 7h 8s.',
  'several-moves-fit': ({ board, moves }) =>
    `Tu veux dire ${OR.format(moves.map((move) => moveLabel(board, move)))} ?`,
  'all-home': () => 'Ces cartes sont déjà montées.',
  'no-such-column': ({ columns }) => `Les colonnes sont numérotées de 1 à ${columns}.`,
  'no-empty-column': () => 'Aucune colonne n’est vide.',
  'no-empty-column-or-king': () => 'Aucune colonne n’est vide, et seul un Roi pourrait y aller.',
  'in-line': ({ ordinal, problem }) => [
    `Rien n’a été joué. Coup ${ordinal} : `,
    ...sentenceFor(PROBLEMS, problem),
  ],

  'already-home': ({ card }) =>
    `${cardLabel(card)} est déjà sur sa base, et les cartes n’en redescendent pas.`,
  'not-face-up': ({ card }) => `${cardLabel(card)} est encore face cachée.`,
  covered: ({ card }) =>
    `${cardLabel(card)} est sous une autre carte, et seule une carte libre peut monter.`,
  'out-of-turn': ({ card, next }) =>
    `${cardLabel(card)} ne peut pas encore monter. Chaque famille part de l’As, et la base attend ${cardLabel(next)}.`,
  'same-column': ({ card }) => `${cardLabel(card)} ne peut pas se déplacer dans sa propre colonne.`,
  'king-only': ({ card }) => `Seul un Roi peut aller sur une colonne vide, pas ${cardLabel(card)}.`,
  'no-fit': ({ card, target, rules }) =>
    `${cardLabel(card)} ne va pas sur ${cardLabel(target)}. Il lui faut une carte ${FITTING_CARD[rules]}.`,
  'target-covered': ({ target }) =>
    `${cardLabel(target)} est sous une autre carte, et on ne pose que sur une carte libre.`,
  'target-face-down': () => 'La carte suivante de cette colonne est encore face cachée.',
  'no-move': ({ card, needs, hosts }) => {
    const wording = {
      host: `trouver ${OR.format(hosts.map(cardLabel))} au bout d’une autre colonne`,
      column: 'une colonne vide',
      uncovering: 'dégager cette carte pour la monter',
    };
    return `${cardLabel(card)} ne peut pas bouger. Il faudrait ${needs.map((need) => wording[need]).join(', ou ')}.`;
  },
  'heads-column': ({ card }) =>
    `${cardLabel(card)} est déjà en tête de colonne et n’a nulle part où aller.`,
};

export const reading: Translated<'reading'> = {
  vocabulary: {
    ranks: {
      1: ['as'],
      2: ['deux'],
      3: ['trois'],
      4: ['quatre'],
      5: ['cinq'],
      6: ['six'],
      7: ['sept'],
      8: ['huit'],
      9: ['neuf'],
      10: ['dix'],
      11: ['valet', 'V'],
      12: ['dame', 'reine', 'D'],
      13: ['roi', 'R'],
    },
    // Cœur and carreau have no letter: both begin with C, which is clubs in English.
    suits: {
      C: ['trèfle', 'trèfles', 'T'],
      D: ['carreau', 'carreaux'],
      H: ['cœur', 'cœurs'],
      S: ['pique', 'piques', 'P'],
    },
    of: ['de'],
    home: ['base', 'bases', 'fondation', 'fondations'],
    empty: ['vide'],
    onto: ['sur', 'vers', 'à', 'en', 'dans'],
    next: ['puis', 'ensuite', 'et', 'et puis'],
    filler: ['le', 'la', 'l', 'sa', 'une', 'colonne', 'case', 'stp'],
  },
  problem: (problem) => sentenceFor(PROBLEMS, problem),
};
