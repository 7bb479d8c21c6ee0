import type { MessageRef, Place, Undelivered } from '../contract/app.ts';
import type { View } from '../contract/view.ts';
import type { Call } from '../core/call.ts';
import { platformOf, randomId, type Services } from '../core/services.ts';
import type { Words } from '../words/index.ts';
import { QUESTIONS, questionView } from './questions.ts';
import { BOARD_STEPS, type Check, type Result } from './record.ts';

// Each step makes real calls to the platform and never rejects, so that the later ones still run.

/** What a step adds to the check's record. */
export type Findings = Partial<Pick<Check, 'board' | 'pictureReason' | 'results'>>;

/** Short enough for a report in which every step failed to fit one message. */
const MAX_REASON_LENGTH = 60;

export async function sendDm(call: Call): Promise<Findings> {
  const { place, user, words } = call;
  const view = { lines: [[words.check.dm]], language: words.tag };
  const { value, result } = await attempt(call, place, () =>
    platformOf(call, place).sendDirect(place, user, view),
  );
  return { results: { dm: value === false ? { ...result, problem: 'refused' } : result } };
}

/** Posts as the daily does. If the bot may not, the board goes out as an answer, as games do. */
export async function postBoard(call: Call, check: Check): Promise<Findings & { isSent: boolean }> {
  const { place, conversation } = call;
  const view = questionView(call, place.channel, check);
  const posted = await attempt(call, place, () =>
    platformOf(call, place).post(place, view, randomId(call)),
  );
  const results = { publicBoard: withRefusal(posted) };
  const { value, result } = results.publicBoard.problem
    ? await attempt(call, place, () => conversation.reply(view, 'public'))
    : posted;
  // A board that the bot could not post cannot be relied on to take its edits either.
  const board = results.publicBoard.problem ? undefined : (value as MessageRef);
  return { results, board, pictureReason: result.reason, isSent: !result.problem };
}

export async function sendPrivateBoard(
  call: Call,
  channel: string,
  check: Check,
): Promise<Findings> {
  const { value: board, result } = await attempt(call, call.place, () =>
    call.conversation.reply(questionView(call, channel, check), 'private'),
  );
  return { results: { privateBoard: result }, board, pictureReason: result.reason };
}

/** The swap has a result at once only if it failed. Otherwise the admin's answer decides. */
export async function swapPicture(call: Call, channel: string, check: Check): Promise<Findings> {
  const { result } = await attempt(call, call.place, () =>
    call.conversation.replace(questionView(call, channel, check)),
  );
  const step = BOARD_STEPS[QUESTIONS[check.question]?.audience ?? 'public'].swap;
  return { results: result.problem && { [step]: result }, pictureReason: result.reason };
}

/** Shrinks a test board to one line, by the kind of edit that typed moves and standings need. */
export async function closeBoard(
  services: Services,
  place: Place,
  board: MessageRef,
  words: Words,
): Promise<Result> {
  const edit = (): Promise<Undelivered | undefined> =>
    platformOf(services, place).edit(
      { ...place, channel: board.channel },
      board,
      closedView(words),
    );
  return withRefusal(await attempt(services, place, edit));
}

/** Deletes a test board or, failing that, shrinks it. */
export async function removeBoard(
  services: Services,
  place: Place,
  board: MessageRef,
  words: Words,
): Promise<void> {
  const isGone = await platformOf(services, place).remove?.(place, board);
  if (!isGone) await closeBoard(services, place, board, words);
}

export function closedView({ check, tag }: Words): View {
  return { lines: [[check.closed]], sequence: QUESTIONS.length, language: tag };
}

/** The platform's reason for its latest failure in this space, if nobody has taken it yet. */
export function takeReason(services: Services, place: Place): string | undefined {
  const reason = platformOf(services, place).takeReason?.(place.space);
  return reason?.replace(/[`\s]+/g, ' ').slice(0, MAX_REASON_LENGTH);
}

interface Attempt<Value> {
  readonly value?: Value;
  /** It can have a reason and no problem, as when a message went out without its picture. */
  readonly result: Result;
}

async function attempt<Value>(
  services: Services,
  place: Place,
  work: () => Promise<Value>,
): Promise<Attempt<Value>> {
  // An earlier failure must not be blamed on this step.
  takeReason(services, place);
  try {
    return { value: await work(), result: { reason: takeReason(services, place) } };
  } catch (err) {
    services.log.warn({ err }, "A step of an admin's check failed");
    // An error's message may hold an address or a token, so only the log gets it.
    const name = err instanceof Error ? err.name : undefined;
    return { result: { problem: 'failed', reason: takeReason(services, place) ?? name } };
  }
}

function withRefusal({ value, result }: Attempt<MessageRef | Undelivered | undefined>): Result {
  if (!value || !('refused' in value)) return result;
  const remedy = value.refused === 'forbidden' ? value.remedy : undefined;
  return { problem: 'refused', reason: result.reason ?? value.refused, remedy };
}
