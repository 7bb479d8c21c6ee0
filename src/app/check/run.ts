import type { Place } from '../contract/app.ts';
import type { View } from '../contract/view.ts';
import { type Call, tell } from '../core/call.ts';
import { platformOf, quietly, randomId, randomNumber, type Services } from '../core/services.ts';
import { IF_UNREADABLE, spaceSettings } from '../core/space.ts';
import { type Handled, refuse } from '../play/reply.ts';
import { wordsFor } from '../words/index.ts';
import { CARDS, isUnseen, problemWith, QUESTIONS } from './questions.ts';
import {
  BOARD_STEPS,
  type Check,
  CHECK_LIFETIME_MS,
  checks,
  checkTimeouts,
  isAbandoned,
} from './record.ts';
import { progressView, reportView, swapVerdict } from './report.ts';
import {
  closeBoard,
  closedView,
  type Findings,
  postBoard,
  removeBoard,
  sendDm,
  sendPrivateBoard,
  swapPicture,
  takeReason,
} from './steps.ts';

/** The index of the first question about the private board. */
const PRIVATE = QUESTIONS.findIndex(({ audience }) => audience === 'private');

/** How long a picture is given to show, where pictures follow their messages. */
export const SLOW_PICTURE_MS = 10_000;

/** Tries all that needs no click, and asks the first question. */
export async function startCheck(call: Call): Handled {
  const { place, records } = call;
  const fresh: Check = {
    v: 1,
    id: randomId(call),
    startedAt: call.now(),
    question: 0,
    askedAt: call.now(),
    firstCard: Number(randomNumber(call, BigInt(CARDS.length))),
    results: {},
  };
  const ref = checks.at({ ...place, user: call.user });
  const earlier = await records.transact([ref], (transaction) => {
    const stored = transaction.getOr(ref, undefined);
    transaction.overwrite(ref, fresh);
    checkTimeouts.book(transaction, place, fresh.startedAt + CHECK_LIFETIME_MS);
    return stored;
  });
  if (earlier?.board) await removeBoard(call, place, earlier.board, call.words);

  const run = new Run(call, place.channel, fresh);
  await run.note(await sendDm(call));
  const { isSent, ...posted } = await postBoard(call, fresh);
  await run.note({ ...posted, askedAt: call.now() });
  await quietly(
    call,
    'introduce a check',
    tell(call, progressView(call, place.channel, run.check)),
  );
  if (!isSent) await run.startPrivate();
  return undefined;
}

/** A click on a test board, which says what its picture shows. */
export async function answerQuestion(
  call: Call,
  channel: string,
  id: string,
  asked: string,
  answer: string,
): Handled {
  const question = QUESTIONS[Number(asked)];
  const seen = await call.records.get(checks.at({ ...call.place, channel, user: call.user }));
  if (!question || seen?.id !== id || seen.question !== Number(asked))
    return refuse(call.words.check.notWaiting);
  const { audience, isSwap } = question;
  const problem = problemWith(answer, seen);
  // A hasty "no picture" would turn off a workspace's pictures although they work.
  const isEarly = call.now() - seen.askedAt < SLOW_PICTURE_MS;
  if (isUnseen(problem) && isEarly && platformOf(call, call.place).hasSlowPictures)
    return refuse(call.words.check.tooSoon);

  // A picture that follows its message may have failed since that was sent.
  const lateReason = takeReason(call, call.place);
  const run = await advance(call, channel, id, (check) => {
    if (check.question !== seen.question) return undefined;
    const { click, picture, swap } = BOARD_STEPS[audience];
    const results = {
      [click]: {},
      [isSwap ? swap : picture]: problem
        ? { problem, reason: lateReason ?? check.pictureReason }
        : {},
    };
    return { ...withFindings(check, { results }), question: check.question + 1 };
  });
  if (!run) return refuse(call.words.check.notWaiting);

  if (!isSwap) {
    const swap = await swapPicture(call, channel, run.check);
    await run.note({ ...swap, askedAt: call.now() });
    if (!swap.results) return undefined;
  }
  await (audience === 'public'
    ? run.leavePublic({ isClicked: true })
    : run.finish({ inPlace: true }));
  return undefined;
}

/** The admin cannot see the board that the check is waiting on, so it goes on without it. */
export async function skipBoard(call: Call, channel: string, id: string): Handled {
  const run = await advance(call, channel, id, (check) => {
    const isPublic = check.question < PRIVATE;
    const step = isPublic ? 'publicBoard' : 'privateBoard';
    const results = { [step]: { problem: 'noBoard', ...check.results[step] } };
    return { ...withFindings(check, { results }), question: isPublic ? PRIVATE : QUESTIONS.length };
  });
  if (!run) return refuse(call.words.check.notWaiting);
  await (run.check.question === PRIVATE ? run.leavePublic({ isClicked: false }) : run.finish());
  return undefined;
}

/** Removes the boards of a channel's checks that nobody finished. */
export async function closeAbandoned(services: Services, place: Place): Promise<boolean> {
  const { records } = services;
  const { language } = await records.getOr(spaceSettings.at(place), IF_UNREADABLE);
  for await (const { ref, read } of records.scan(checks, place)) {
    const check = read();
    if (check && !isAbandoned(check, services.now())) continue;
    await records.remove(ref);
    if (check?.board) await removeBoard(services, place, check.board, wordsFor(language));
  }
  return true;
}

/** Moves the caller's own check on, in one transaction, so that two answers at once count as one. */
async function advance(
  call: Call,
  channel: string,
  id: string,
  change: (check: Check) => Check | undefined,
): Promise<Run | undefined> {
  const ref = checks.at({ ...call.place, channel, user: call.user });
  const check = await call.records.transact([ref], (records) => {
    const stored = records.get(ref);
    const next = stored?.id === id && QUESTIONS[stored.question] ? change(stored) : undefined;
    if (next) records.save(ref, next);
    return next;
  });
  return check && new Run(call, channel, check);
}

function withFindings(check: Check, findings: Findings): Check {
  return { ...check, ...findings, results: { ...check.results, ...findings.results } };
}

/** One request's part in a check. `channel` is where it began, since a click may come from a DM. */
class Run {
  readonly #call: Call;
  readonly #place: Place;
  check: Check;

  constructor(call: Call, channel: string, check: Check) {
    this.#call = call;
    this.#place = { ...call.place, channel };
    this.check = check;
  }

  /** Adds to the stored check, which the admin's next click may already have moved on. */
  async note(findings: Findings & Partial<Pick<Check, 'question' | 'askedAt'>>): Promise<void> {
    const { records, user } = this.#call;
    this.check = withFindings(this.check, findings);
    await records.amend(checks.at({ ...this.#place, user }), (stored) =>
      stored.id === this.check.id ? withFindings(stored, findings) : undefined,
    );
  }

  /** Tries an edit on the public board, goes on to the private one, and deletes the first. */
  async leavePublic({ isClicked }: { readonly isClicked: boolean }): Promise<void> {
    const call = this.#call;
    const { board } = this.check;
    const edit = board && (await closeBoard(call, this.#place, board, call.words));
    if (edit) await this.note({ results: { edit }, board: undefined });
    if (isClicked && (!edit || edit.problem))
      await quietly(call, 'close a test board', call.conversation.replace(closedView(call.words)));
    await this.startPrivate();
    // Last, since the private board is sent as the answer to a click on this one.
    if (board) await platformOf(call, this.#place).remove?.(this.#place, board);
  }

  async startPrivate(): Promise<void> {
    await this.note({ question: PRIVATE });
    const sent = await sendPrivateBoard(this.#call, this.#place.channel, this.check);
    await this.note({ ...sent, askedAt: this.#call.now() });
    if (this.check.results.privateBoard?.problem) await this.finish();
  }

  /** `inPlace` puts the report in the private board that was clicked. */
  async finish({ inPlace = false } = {}): Promise<void> {
    const [call, place] = [this.#call, this.#place];
    const check = { ...this.check, question: QUESTIONS.length };
    const platform = platformOf(call, place);
    call.log.info({ platform: place.platform, results: check.results }, 'An admin ran a check');
    const areSwapsShown = swapVerdict(call, check);
    // Anyone is the admin of their own DM, and must not decide for the whole workspace.
    const decides = areSwapsShown !== undefined && (await call.conversation.runsSpace?.()) === true;
    if (decides) await platform.reportPictureSwaps?.(place.space, areSwapsShown);
    await call.records.remove(checks.at({ ...place, user: call.user }));

    const report = reportView(call, check, decides);
    if (inPlace && (await succeeds(call.conversation.replace(report)))) return;
    if (check.board) await removeBoard(call, place, check.board, call.words);
    await this.#sendSomehow(report);
  }

  /** Private answers may be the very thing that is broken. */
  async #sendSomehow(report: View): Promise<void> {
    const call = this.#call;
    if (await succeeds(tell(call, report))) return;
    await platformOf(call, this.#place).sendDirect(this.#place, call.user, report);
  }
}

function succeeds(work: Promise<unknown>): Promise<boolean> {
  return work.then(
    () => true,
    () => false,
  );
}
