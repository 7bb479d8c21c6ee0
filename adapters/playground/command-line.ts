import type { Suggestion } from '../../src/app/contract/app.ts';
import { COMMAND_NAMES, COMMANDS, type CommandSpec } from '../../src/app/contract/commands.ts';
import { wordsFor } from '../../src/app/words/index.ts';
import { ADMIN_COMMAND, PLACE } from './channel.ts';
import type { Completion, Hints } from './protocol.ts';

type Suggest = (option: string, typed: string) => Promise<Suggestion[]>;

/** A platform turns the name of a channel into a mention of it. */
const CHANNEL_NAME = new RegExp(`(?<![^\\s:=])#${PLACE.channel}(?!\\S)`, 'i');

/** The words that the app parses: a typed line without its optional `/yukon`, or a lone slash. */
export function commandText(typed: string): string {
  return typed
    .trimStart()
    .replace(/^\/?yukon-admin(?=\s|$)/i, 'admin')
    .replace(/^\/?yukon(\s+|$)|^\//i, '')
    .replace(CHANNEL_NAME, `<#${PLACE.channel}>`);
}

const menu = wordsFor().commands;

/** What could come next in a line that is being typed. */
export async function hintsFor(typed: string, suggest: Suggest): Promise<Hints> {
  const text = commandText(typed).replace(/\s+/g, ' ');
  const lower = text.toLowerCase();
  const name = COMMAND_NAMES.find((candidate) => lower.startsWith(`${candidate} `));
  if (name) return optionHints(COMMANDS[name], text.slice(name.length + 1), suggest);

  const begun = COMMAND_NAMES.filter(
    (candidate) =>
      candidate.startsWith(lower) || spelling(COMMANDS[candidate]).startsWith(`/${lower}`),
  );
  return {
    completions: begun.map((candidate) => {
      const command = COMMANDS[candidate];
      const label = spelling(command);
      return {
        text: command.options ? `${label} ` : label,
        label,
        detail: menu.descriptions[candidate],
      };
    }),
  };
}

function spelling({ admin, word }: CommandSpec): string {
  return `${admin ? ADMIN_COMMAND : '/yukon'} ${word}`;
}

async function optionHints(command: CommandSpec, rest: string, suggest: Suggest): Promise<Hints> {
  const options = command.options ?? [];
  const words = rest.split(' ');
  const finished = words.slice(0, -1);
  const begun = (words.at(-1) ?? '').toLowerCase();
  const line = (...parts: string[]): string => [spelling(command), ...parts].join(' ');

  const completions: Completion[] = [];
  for (const [index, { name, choices = [], suggests }] of options.entries()) {
    // Each option before this one takes a word, and this one takes all the rest.
    if (suggests && index < words.length) {
      for (const { label, value } of await suggest(name, words.slice(index).join(' '))) {
        completions.push({ text: line(...words.slice(0, index), value), label });
      }
    }
    if (finished.some((word) => choices.includes(word.toLowerCase()))) continue;
    for (const choice of choices.filter((candidate) => candidate.startsWith(begun))) {
      completions.push({ text: `${line(...finished, choice)} `, label: choice, detail: name });
    }
  }
  const free = options.filter(({ choices }) => !choices);
  const usage = free.map(({ name }) => `${name}: ${menu.options[name] ?? ''}`).join(' · ');
  return { usage: usage || undefined, completions };
}
