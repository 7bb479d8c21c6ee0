import { z } from 'zod';
import { MAX_DEAL_DIGITS } from '../../engine/deal.ts';
import { parseMove } from '../../engine/notation.ts';
import { RULES_NAMES } from '../../engine/rules.ts';
import { keyOf, partsOf } from '../../store/record-type.ts';
import { LEVELS, PERIOD_NAMES } from '../contract/commands.ts';
import type { Control } from '../contract/view.ts';
import { type Action, readVerb } from './actions.ts';
import { unpackChange } from './packed-change.ts';
import { SETUP_DAYS, SETUP_HOURS, SETUP_ZONES } from './setup-choices.ts';

export const MAX_ID_LENGTH = 100;

/** Put before any button's id, this marks it as an answer. A click then closes the question. */
export const ANSWER_MARK = '?';

const id = z.string().min(1);
const date = z.iso.date();
const whole = z.string().regex(/^\d{1,9}$/);
const dealNumber = z.string().regex(new RegExp(`^[1-9]\\d{0,${MAX_DEAL_DIGITS - 1}}$`));

/** A button on a board: an action on its game, or opening or closing the menu. */
export type Press = Action | { readonly verb: 'more' | 'back' | 'open' };

/** The end of every board button's id. */
export type BoardValues = readonly [game: string, revision: string, press: Press];

/** A move or a `VerbText`. */
const action = z.string().transform((text, context): Press => {
  const move = parseMove(text);
  if (move) return { verb: 'move', move };
  if (text === 'more' || text === 'back' || text === 'open') return { verb: text };
  const verb = readVerb(text);
  if (verb) return verb;
  context.addIssue({ code: 'custom' });
  return z.NEVER;
});

const change = z.string().transform((text, context) => {
  const unpacked = unpackChange(text);
  if (!unpacked) context.addIssue({ code: 'custom' });
  return unpacked ?? z.NEVER;
});

const ending = z.enum(['won', 'assisted', 'gave-up']);
const replay = z.enum(['finished', 'daily']);

/**
 * What each kind of button carries. Buttons stay on old messages for good, so a released entry
 * may never be renamed or given other arguments.
 */
export const CONTROLS = {
  /** Owner, game, revision, action. */
  casual: z.tuple([id, id, whole, action]),
  /** Channel, owner, date, revision, action. */
  daily: z.tuple([id, id, date, whole, action]),
  'daily-puzzle': z.tuple([id, id, date, whole, action]),
  /** Channel, date, and how many of its puzzles have ended. */
  'daily-next': z.tuple([id, date, whole]),
  /** Game, revision, action. */
  table: z.tuple([id, whole, action]),
  puzzle: z.tuple([id, whole, action]),
  /** Game, and the number of the puzzle that is over. */
  'next-puzzle': z.tuple([id, whole]),
  /** Owner and game of the board that offers a new deal, or the game that was set aside. */
  next: z.tuple([id, id]),
  previous: z.tuple([id, id]),
  /** Owner, and one of their games to go back to. */
  game: z.tuple([id, id]),
  deal: z.tuple([dealNumber, z.enum(RULES_NAMES)]),
  /** The unfinished game that may be pushed out, and the deal to do it for. */
  'deal-over': z.tuple([id, z.enum(RULES_NAMES), z.enum([...LEVELS, 'rated']).or(dealNumber)]),
  /** Closes a question with no. */
  cancel: z.tuple([]),
  /** Runs a command that takes no options. */
  run: z.tuple([
    z.enum([
      'new',
      'daily',
      'table',
      'settings',
      'help',
      'games',
      'open',
      'learn',
      'remind',
      'forget',
      'puzzle',
      'race',
    ]),
  ]),
  'my-game': z.tuple([]),
  /** A finished game's id. */
  challenge: z.tuple([id]),
  accept: z.tuple([id]),
  replay: z.tuple([id]),
  /** A finished game's id and its result as announced, then the game that may be pushed out. */
  take: z.tuple([id, ending, whole]),
  'take-over': z.tuple([id, ending, whole, id]),
  /** A finished game's id. Lists who has taken its challenge in the channel. */
  takers: z.tuple([id]),
  /** Race, game, revision, action. The game is that of whoever clicks. */
  race: z.tuple([id, id, whole, action]),
  'race-join': z.tuple([id]),
  'race-results': z.tuple([id]),
  'race-rematch': z.tuple([id]),
  /** Race, and the puzzle and the step of its solution, from 0. */
  'race-solutions': z.tuple([id, whole.optional(), whole.optional()]),
  /** Posts what a private board first showed in private. Channel, then the game's id or date. */
  'post-challenge': z.tuple([id, id]),
  'post-replay': z.tuple([id, replay, id]),
  /** A won table's game, and how many of its players have been named already. */
  credits: z.tuple([id, whole]),
  /** Channel and, where it matters, date. */
  today: z.tuple([id]),
  attempt: z.tuple([id, date]),
  share: z.tuple([id, date]),
  'daily-replay': z.tuple([id, date]),
  standings: z.tuple([id]),
  'post-more': z.tuple([id]),
  period: z.tuple([id, z.enum(PERIOD_NAMES)]),
  'post-standings': z.tuple([id, z.enum(PERIOD_NAMES)]),
  /** The first is for Yukon. */
  solution: z.tuple([dealNumber]),
  'solution-of': z.tuple([dealNumber, z.enum(RULES_NAMES)]),
  /** Channel and the day's number, then a puzzle and how many of its moves to show. */
  'puzzle-solutions': z.tuple([id, dealNumber, whole.optional(), whole.optional()]),
  /** Minute of the day, zone. */
  schedule: z.tuple([whole, id]),
  /** The rest of a change to the schedule, and the zone that was meant. */
  zone: z.tuple([change, id]),
  /** Deletes a channel's record that cannot be read. */
  afresh: z.tuple([]),
  /** These undo `admin remove` and `admin exclude`. Player and, for a result, its date. */
  unstrike: z.tuple([id, date]),
  include: z.tuple([id]),
  /** Setting, value. */
  set: z.tuple([id, id]),
  'space-set': z.tuple([id, id]),
  /** Starts the daily's set-up. Each step carries the channel and the answers so far. */
  setup: z.tuple([]),
  'setup-step': z.tuple([
    id,
    z.enum(SETUP_ZONES).optional(),
    z.enum(SETUP_HOURS).optional(),
    z.enum(SETUP_DAYS).optional(),
  ]),
  /** The channel being set up, and whether to ask for the games channel, keep that one or take a pick. */
  'setup-channel': z.tuple([id, z.enum(['ask', 'keep', 'pick'])]),
  /** The channel in which it was asked for, the steps done, and a move. */
  lesson: z.tuple([id, whole, id]),
  /** The channel in which an admin's check began, and its id. Then a question and its answer. */
  check: z.tuple([id, id, whole, id]),
  'check-skip': z.tuple([id, id]),
  /** A page of the help. Older messages have `more-help` for the page about marks. */
  help: z.tuple([z.enum(['start', 'rules', 'marks', 'commands', 'admin', 'data'])]),
  'more-help': z.tuple([]),
  /** Space, channel. */
  'stop-reminders': z.tuple([id, id]),
  /** Lists the languages, as buttons of the kind that it names. */
  languages: z.tuple([z.enum(['set', 'space-set'])]),
  /** The player who asked. */
  forget: z.tuple([id, z.enum(['yes', 'no'])]),
};

export type ControlName = keyof typeof CONTROLS;
export type ControlArguments<Name extends ControlName> = z.output<(typeof CONTROLS)[Name]>;

export function button<Name extends ControlName>(
  label: string,
  name: Name,
  ...values: z.input<(typeof CONTROLS)[Name]>
): Pick<Control, 'id' | 'label'> {
  return { label, id: keyOf(name, ...(values as string[])) };
}

/**
 * Undefined for anything that `button` could not have made. `moved` gives the present id of each
 * channel that has had another.
 */
export function readControl(
  text: string,
  moved: Readonly<Record<string, string>> = {},
): { name: ControlName; values: unknown[] } | undefined {
  if (text.length > MAX_ID_LENGTH || /[^ -~]/.test(text)) return undefined;
  try {
    const [name = '', ...rest] = partsOf(text);
    if (!Object.hasOwn(CONTROLS, name)) return undefined;
    const parsed = CONTROLS[name as ControlName].safeParse(
      rest.map((value) => (Object.hasOwn(moved, value) ? moved[value] : value)),
    );
    return parsed.success ? { name: name as ControlName, values: parsed.data } : undefined;
  } catch (error) {
    if (error instanceof URIError) return undefined;
    throw error;
  }
}
