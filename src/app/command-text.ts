import { closest, distance } from 'fastest-levenshtein';
import { refuse, type Refused } from './call.ts';
import type { Options } from './contract/commands.ts';
import { COMMAND_NAMES, type CommandName, COMMANDS, type OptionSpec } from './contract/commands.ts';
import { tidy } from './pasted-text.ts';
import { tokenise } from './play/move-tokens.ts';
import { either, quote } from './old-words.ts';

export interface Command {
  readonly name: CommandName;
  readonly options: Options;
}

const NEW_GAME_WORDS = ['start', 'play', 'deal'];
const BUTTON_WORDS = ['undo', 'redo', 'hint', 'restart', 'resign', 'give', 'quit', 'review'];

/** Reads what follows `/yukon`. Undefined if nothing does. */
export function parseCommand(typed: string): Command | Refused | undefined {
  const text = tidy(typed);
  if (text === '') return undefined;
  const [, head = '', rest = ''] = /^((?:admin\s+)?\S+)\s*(.*)$/is.exec(text) ?? [];
  const word = head.toLowerCase().replace(/\s+/, ' ');
  const name = COMMAND_NAMES.find((known) => known === word);
  if (name) return readOptions(name, name === 'move' ? rest : withoutFiller(rest));
  const moves = tokenise(text);
  const isMove = moves.ok && moves.value[0]?.kind === 'card';
  return isMove ? { name: 'move', options: { moves: text } } : suggestCommand(word);
}

/** Checks options against the command table, since not every platform does. */
export function checkOptions({ name, options }: Command): Refused | undefined {
  for (const spec of COMMANDS[name].options ?? []) {
    const value = options[spec.name];
    if (spec.required && !value?.trim()) {
      return refuse(`That needs the ${spec.name}. ${spec.description}.`);
    }
    if (value !== undefined && spec.choices && !spec.choices.includes(value)) {
      return refuse(`For ${spec.name}, choose ${either(spec.choices)}, not ${quote(value)}.`);
    }
  }
  return undefined;
}

/** Options go by name (`rules:alaska`), by being one of a list (`hard`), or in order. */
function readOptions(name: CommandName, text: string): Command | Refused {
  const specs = COMMANDS[name].options ?? [];
  const options: Record<string, string> = {};
  const loose: string[] = [];
  let named: OptionSpec | undefined;
  for (const word of wordsOf(text, specs)) {
    const lower = word.toLowerCase();
    const label = specs.find((spec) => lower.replace(/^-+/, '') === spec.name);
    const chosen = named ?? specs.find((spec) => spec.choices?.includes(lower));
    if (chosen) options[chosen.name] = chosen.choices ? lower : word;
    else if (!label) loose.push(word);
    named = label;
  }
  const free = specs.filter((spec) => !spec.choices);
  for (const spec of free) {
    const words = loose.splice(
      0,
      spec === free.at(-1) ? loose.length : Number(!options[spec.name]),
    );
    if (words.length > 0) options[spec.name] = [options[spec.name] ?? [], words].flat().join(' ');
  }
  const choices = specs.flatMap((spec) => spec.choices ?? []);
  if (loose.length === 0 || name === 'help') return { name, options };
  const advice = choices.length > 0 ? either(choices) : `/yukon ${name} by itself`;
  const forAdmins = name === 'daily' ? ' To schedule it, start with /yukon admin.' : '';
  return refuse(`I don't know ${quote(loose.join(' '))} here. Try ${advice}.${forAdmins}`);
}

/** "at 9 am in Berlin" and "Berlin 9am" both become "9am Berlin". */
function withoutFiller(text: string): string {
  return text
    .replace(/(?<=^| )(?:at|in|this|game|solitaire)(?= |$)|(?<=all)[ -]time\b/gi, '')
    .replace(/(?<=\d) +(?=[ap]\.?m\b)/gi, '')
    .replace(/^ *([a-z/_ ]+) (\d[\d:.]*(?:[ap]m)?) *$/i, (whole, words: string, last: string) =>
      /deal|rules|time|zone/i.test(words) ? whole : `${last} ${words}`,
    );
}

function wordsOf(text: string, specs: readonly OptionSpec[]): string[] {
  return text
    .replace(/\b([a-z]+)[:=]/gi, (whole, word: string) =>
      specs.some((spec) => spec.name === word.toLowerCase()) ? `${word} ` : whole,
    )
    .split(' ')
    .filter((word) => word !== '');
}

function suggestCommand(word: string): Refused {
  if (BUTTON_WORDS.includes(word)) {
    return refuse("That's a button under your board. ", { code: '/yukon board' }, ' shows it.');
  }
  if (word === 'admin' || word.startsWith('admin ')) {
    const words = COMMAND_NAMES.filter((name) => COMMANDS[name].admin);
    return refuse(`Try ${either(words.map((name) => `/yukon ${name}`))}.`);
  }
  const guess =
    (NEW_GAME_WORDS.includes(word) ? 'new' : undefined) ??
    COMMAND_NAMES.find((name) => name.startsWith(word) || name === `admin ${word}`) ??
    nearest(word, COMMAND_NAMES);
  const start = `I don't know ${quote(word)}. `;
  return guess
    ? refuse(start, 'Did you mean ', { code: `/yukon ${guess}` }, '?')
    : refuse(start, { code: '/yukon help' }, ' lists what I can do.');
}

/** The word that was probably meant, if any is close. */
function nearest(typed: string, known: readonly string[]): string | undefined {
  const best = closest(typed, known);
  return distance(typed, best) <= Math.max(2, best.length / 3) ? best : undefined;
}
