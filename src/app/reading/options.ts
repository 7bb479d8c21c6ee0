import { MAX_DEAL_DIGITS, readDealNumber } from '../../engine/deal.ts';
import { type CommandName, COMMANDS, type OptionSpec, type Options } from '../contract/commands.ts';
import type { Problem, Unread } from './problems.ts';
import { likelyWord, lowerCase } from './spelling.ts';

export interface ReadCommand {
  readonly command: { readonly name: CommandName; readonly options: Options };
}

/** Tidied text, and the option in whose field it was typed, on a platform that has fields. */
export interface Field {
  readonly text: string;
  readonly option?: OptionSpec;
}

/** A word, and the option that its field or a label before it (`rules:`) names. */
interface Word {
  readonly text: string;
  readonly option?: OptionSpec;
}

/** These have readers of their own. Text that came in no field goes whole to the option named. */
const READ_LATER: Partial<Record<CommandName, string>> = { move: 'moves', 'admin daily': 'time' };

const FILLER = /(?<!\S)(?:at|in|this|game|solitaire|please)(?!\S)|(?<=\ball)[ -]time\b/gi;

/** Options go by name (`rules:alaska`), by being one of a list (`hard`), or in order. */
export function readOptions(name: CommandName, fields: readonly Field[]): ReadCommand | Unread {
  const read = readAsTyped(name, fields);
  if ('command' in read) return read;
  const { problem } = read;
  if (problem.code !== 'bad-deal' && problem.code !== 'unknown-option') return read;
  const guess = guessCommand(name, fields);
  if (!guess) return read;
  const code = problem.code === 'bad-deal' ? 'misspelt-deal' : 'misspelt';
  return { problem: { code, typed: problem.typed, guess } };
}

/** The command as it would read if each word that is close to a choice were that choice. */
export function guessCommand(
  name: CommandName,
  fields: readonly Field[],
): ReadCommand['command'] | undefined {
  const labels = specsOf(name).map((spec) => spec.name);
  const correct = (word: string): string =>
    labels.includes(word) ? word : (likelyWord(word.toLowerCase(), choicesOf(name)) ?? word);
  const corrected = fields.map((field) => ({
    ...field,
    text: field.text.replace(FILLER, '').replace(/[a-z][a-z-]{2,}/gi, correct),
  }));
  const read = readAsTyped(name, corrected);
  if ('problem' in read) return undefined;
  // A bare id would make a poor example to type.
  const hasId = specsOf(name).some((spec) => spec.picks && read.command.options[spec.name]);
  return hasId ? undefined : read.command;
}

export function specsOf(name: CommandName): readonly OptionSpec[] {
  return COMMANDS[name].options ?? [];
}

export function choicesOf(name: CommandName): string[] {
  return specsOf(name).flatMap((spec) => spec.choices ?? []);
}

function readAsTyped(name: CommandName, fields: readonly Field[]): ReadCommand | Unread {
  const { ids, rest } = takeIds(specsOf(name), fields);
  const whole = READ_LATER[name];
  const sorted = whole ? keepWhole(whole, rest) : sortWords(name, rest, ids);
  if ('problem' in sorted) return sorted;
  const options = { ...sorted.options, ...ids };
  const missing = specsOf(name).find((spec) => spec.required && !options[spec.name]);
  if (missing) return { problem: { code: 'missing-option', command: name, option: missing.name } };
  if (options.deal === undefined) return { command: { name, options } };
  const deal = readDeal(options.deal);
  return typeof deal === 'string' ? { command: { name, options: { ...options, deal } } } : deal;
}

/** Takes out the mentions, wherever they stand. A picker's own field may also hold a bare id. */
function takeIds(
  specs: readonly OptionSpec[],
  fields: readonly Field[],
): { ids: Options; rest: Field[] } {
  const ids: Record<string, string> = {};
  const rest = fields.map(({ text, option }) => {
    if (option?.picks && /^[\w-]+$/.test(text)) {
      ids[option.name] = text;
      return { text: '', option };
    }
    for (const { name, picks } of specs) {
      const mention = picks && takeMention(text, picks);
      if (!mention) continue;
      ids[name] = mention.id;
      text = mention.rest.replace(new RegExp(String.raw`(?<!\S)-*${name}[:=]?(?!\S)`, 'i'), '');
    }
    return { text: text.trim(), option };
  });
  return { ids, rest: rest.filter((field) => field.text !== '') };
}

type Picked = NonNullable<OptionSpec['picks']>;

/** Discord's and Slack's mentions, and the playground's `@Bob`. Slack adds a name after a bar. */
const MENTION =
  /<(?<prefix>#|@&|@!?|!subteam\^)(?<id>[^\s<>|&!][^<>|]*)(?:\|[^<>]*)?>|(?<![^\s:=,])@(?!\d|(?:here|channel|everyone)\b)(?<name>[\p{L}\p{N}_-]+)/gu;

const PREFIXES: Partial<Record<string, Picked>> = {
  '#': 'channel',
  '@&': 'role',
  '!subteam^': 'role',
};

/** Takes the first mention of that kind out of the text. */
export function takeMention(text: string, kind: Picked): { id: string; rest: string } | undefined {
  for (const { groups = {}, index, 0: whole } of text.matchAll(MENTION)) {
    const { prefix, id, name = '' } = groups;
    const fits = prefix ? (PREFIXES[prefix] ?? 'user') === kind : kind !== 'channel';
    if (!fits) continue;
    return { id: id ?? name, rest: `${text.slice(0, index)} ${text.slice(index + whole.length)}` };
  }
  return undefined;
}

function keepWhole(fallback: string, fields: readonly Field[]): { options: Options } | Unread {
  const unpicked = fields.find((field) => field.option?.picks);
  if (unpicked?.option) return { problem: misfit(unpicked.text, unpicked.option) };
  const entries = fields.map(({ text, option }) => [option?.name ?? fallback, text] as const);
  return { options: Object.fromEntries(entries) };
}

/** Gives each word to an option. One in another's field counts, unless its own field is filled. */
function sortWords(
  name: CommandName,
  fields: readonly Field[],
  ids: Options,
): { options: Options } | Unread {
  const specs = specsOf(name);
  const named: Record<string, string> = {};
  const unnamed: Record<string, string> = {};
  const loose: string[] = [];
  for (const { text, option } of fields.flatMap((field) => wordsOf(field, specs))) {
    const owner = [option ?? [], specs].flat().find((spec) => choiceFor(text, spec));
    if (owner) (owner === option ? named : unnamed)[owner.name] = choiceFor(text, owner) ?? text;
    else if (!option) loose.push(text);
    else if (isFreeText(option)) named[option.name] = text;
    else return { problem: misfit(text, option) };
  }
  const options = { ...unnamed, ...named };
  const left = fillFreeText(options, specs.filter(isFreeText), loose);
  if (left.length === 0 || name === 'help') return { options };
  return { problem: leftOver(name, left.join(' '), ids) };
}

/** Each empty option takes a word, and the last takes all that remain. Gives back the rest. */
function fillFreeText(
  options: Record<string, string>,
  specs: readonly OptionSpec[],
  words: readonly string[],
): string[] {
  const left = [...words];
  for (const spec of specs) {
    const given = options[spec.name];
    const taken = left.splice(0, spec === specs.at(-1) ? left.length : Number(!given));
    if (taken.length > 0) options[spec.name] = [given ?? [], taken].flat().join(' ');
  }
  return left;
}

function wordsOf(field: Field, specs: readonly OptionSpec[]): Word[] {
  const labelled = (word: string): OptionSpec | undefined =>
    specs.find((spec) => spec.name === lowerCase(word).replace(/^-+/, ''));
  const isChoice = (word: string): boolean => specs.some((spec) => choiceFor(word, spec));
  const texts = field.text
    .replace(FILLER, '')
    .replace(/\b([a-zİı]+)[:=]/gi, (whole, word: string) => (labelled(word) ? `${word} ` : whole))
    // "last week" is `last-week`.
    .replace(/\b([a-z]+) +(?=([a-z]+))/gi, (whole, first: string, second: string) =>
      isChoice(`${first}-${second}`) ? `${first}-` : whole,
    )
    .split(/\s+|(?<=[a-z]),|,(?=[a-z])/i)
    .filter((text) => /[^,;]/.test(text));

  const words: Word[] = [];
  let { option } = field;
  for (const text of texts) {
    const label = isChoice(text) ? undefined : labelled(text);
    if (!label) words.push({ text, option });
    option = label;
  }
  return words;
}

function choiceFor(word: string, { choices = [] }: OptionSpec): string | undefined {
  const bare = lowerCase(word).replace(/^[_(]+|[_).,;!?]+$/g, '');
  return choices.find((choice) => choice.toLowerCase() === bare);
}

function isFreeText(spec: OptionSpec): boolean {
  return !spec.choices && !spec.picks;
}

function misfit(typed: string, { name, choices = [], picks }: OptionSpec): Problem {
  if (picks) return { code: `bad-${picks}`, typed };
  return { code: 'bad-choice', typed, option: name, choices };
}

function leftOver(command: CommandName, typed: string, ids: Options): Problem {
  if (command === 'daily') return { code: 'schedule-needs-admin', typed };
  const picker = specsOf(command).find(
    ({ name, picks, required }) =>
      picks && ((required && !ids[name]) || typed.includes(picks === 'channel' ? '#' : '@')),
  );
  if (picker) return misfit(typed, picker);
  const choices = choicesOf(command);
  if (choices.length > 0) return { code: 'unknown-option', typed, choices };
  return { code: 'takes-no-options', typed, command };
}

/** Plain digits. */
function readDeal(typed: string): string | Unread {
  const number = readDealNumber(typed);
  if (number === 'unsupported') return { problem: { code: 'unsupported-deal', typed } };
  if (number !== 'unreadable') return String(number);
  return { problem: { code: 'bad-deal', typed, maxDigits: MAX_DEAL_DIGITS } };
}
