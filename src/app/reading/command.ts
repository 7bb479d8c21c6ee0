import { readDealNumber } from '../../engine/deal.ts';
import type { Input } from '../contract/app.ts';
import { COMMAND_NAMES, type CommandName, COMMANDS, type Options } from '../contract/commands.ts';
import { choicesOf, guessCommand, type ReadCommand, readOptions, specsOf } from './options.ts';
import type { Problem, Unread } from './problems.ts';
import { hiragana, likelyWord, lowerCase, plainLetters } from './spelling.ts';
import { MAX_TEXT_LENGTH, tidy } from './tidy.ts';
import { tokenise } from './tokens.ts';
import type { Vocabulary } from './vocabulary.ts';

const VERBS = ['undo', 'redo', 'hint', 'review'] as const;
export type Verb = (typeof VERBS)[number];

/** What each language's buttons call the verbs. */
type VerbLabels = readonly Readonly<Record<Verb, string>>[];

export type Reading = ReadCommand | { readonly verb: Verb } | { readonly empty: true } | Unread;

const NEW_GAME_WORDS = ['start', 'play', 'deal'];
const BUTTON_WORDS = [...VERBS, 'restart', 'resign', 'give', 'quit'];
const TOO_LONG: Unread = { problem: { code: 'too-long', limit: MAX_TEXT_LENGTH } };

/** Reads a command, whether it came with options or as the text after `/yukon`. */
export function readInput(
  input: Extract<Input, { kind: 'command' | 'text' }>,
  vocabulary?: Vocabulary,
  labels: VerbLabels = [],
): Reading {
  const texts = input.kind === 'text' ? [input.text] : Object.values(input.options);
  if (texts.some((text = '') => text.length > MAX_TEXT_LENGTH)) return TOO_LONG;
  const reading =
    input.kind === 'text'
      ? readText(tidy(input.text), labels, vocabulary)
      : readFields(input.name, input.options);
  const verb =
    'command' in reading ? verbIn(reading.command.options.moves ?? '', labels) : undefined;
  return verb ? { verb } : reading;
}

function readFields(name: CommandName, options: Options): Reading {
  const fields = specsOf(name).map((option) => ({
    option,
    text: tidy(options[option.name] ?? ''),
  }));
  return readOptions(name, fields);
}

function readText(text: string, labels: VerbLabels, vocabulary?: Vocabulary): Reading {
  if (text === '') return { empty: true };
  const [{ length } = ''] = /^(?:admin\s+)?\S+/i.exec(plainLetters(text)) ?? [];
  const [head, rest] = [text.slice(0, length), text.slice(length).trim()];
  const word = commandWord(head);
  const name = COMMAND_NAMES.find((known) => known === word);
  if (name) return readOptions(name, [{ text: rest }]);
  if (verbIn(text, labels) || isMoves(text, vocabulary)) return readOptions('move', [{ text }]);
  if (choicesOf('new').includes(word)) return readOptions('new', [{ text }]);
  return { problem: unknownCommand(head, rest) };
}

function commandWord(typed: string): string {
  return lowerCase(typed).replace(/\s+/, ' ');
}

function verbIn(text: string, labels: VerbLabels): Verb | undefined {
  const plain = (word: string): string => hiragana(lowerCase(word));
  const word = /^_?([\p{L} ]+?)(?:,? please)?[_.!?]*$/u.exec(plain(text))?.[1];
  return VERBS.find((verb) => verb === word || labels.some((label) => plain(label[verb]) === word));
}

/** `7h` and `3 5` are moves. `617` is more likely a deal. */
function isMoves(text: string, vocabulary?: Vocabulary): boolean {
  const read = tokenise(text, vocabulary);
  const [first, second] = 'tokens' in read ? read.tokens : [];
  if (first?.kind !== 'number') return first?.kind === 'card';
  return second !== undefined && readDealNumber(text) === 'unreadable';
}

function unknownCommand(typed: string, rest: string): Problem {
  const word = commandWord(typed);
  if (BUTTON_WORDS.includes(word)) return { code: 'is-a-button' };
  if (word === 'admin' || word.startsWith('admin ')) {
    const names = COMMAND_NAMES.filter((name) => COMMANDS[name].admin);
    return { code: 'unknown-admin-command', commands: names.map((name) => ({ name })) };
  }
  const name = likelyCommand(word);
  const guess = name
    ? (guessCommand(name, [{ text: rest }]) ?? { name })
    : guessCommand('new', [{ text: `${word} ${rest}` }]);
  return guess ? { code: 'misspelt', typed, guess } : { code: 'unknown-command', typed };
}

function likelyCommand(word: string): CommandName | undefined {
  if (NEW_GAME_WORDS.includes(word)) return 'new';
  if (/^#?\d/.test(word)) return undefined;
  return COMMAND_NAMES.find((name) => name === `admin ${word}`) ?? likelyWord(word, COMMAND_NAMES);
}
