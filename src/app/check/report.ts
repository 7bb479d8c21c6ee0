import { createRequire } from 'node:module';
import type { Control, Line, View } from '../contract/view.ts';
import type { Context } from '../core/context.ts';
import { platformOf } from '../core/services.ts';
import { button } from '../reading/controls.ts';
import type { Words } from '../words/index.ts';
import { isUnseen } from './questions.ts';
import { BOARD_STEPS, type Check, type Result, type Step, STEPS } from './record.ts';

const { version } = createRequire(import.meta.url)('#package') as { version: string };
const VERSIONS = Object.entries({ yukon: version, node: process.versions.node });

/** Sent at the start, so that an admin whose clicks never arrive has something to report too. */
export function progressView(context: Context, channel: string, check: Check): View {
  const { check: words, tag } = context.words;
  const done = STEPS.filter((step) => check.results[step]);
  return {
    lines: [[words.started], words.ifNoClick, ...resultLines(context, check, done)],
    controls: [
      [button(words.buttons.noBoard, 'check-skip', channel, check.id)],
      ...inviteRows(context, check),
    ],
    language: tag,
  };
}

/** It holds no name, id or address, so it can be pasted anywhere. */
export function reportView(context: Context, check: Check, runsSpace: boolean): View {
  const { check: words, tag } = context.words;
  const isWell = STEPS.every((step) => check.results[step] && !check.results[step].problem);
  const areSwapsBlank = swapVerdict(context, check) === false;
  return {
    lines: [
      [{ bold: isWell ? words.allWell : words.notAllWell }],
      ...resultLines(context, check, STEPS),
      ...(areSwapsBlank ? [runsSpace ? words.swapsAreOff : [words.swapsNeedAdmin]] : []),
      [words.paste],
    ],
    controls: inviteRows(context, check),
    sequence: check.question,
    language: tag,
  };
}

/**
 * Whether uploads show when an edit swaps them in. Undefined where pictures are not uploaded that
 * way, and if the check could not tell: the first picture was missing too, or the platform gave a
 * reason, which is a fault of another kind.
 */
export function swapVerdict(context: Context, { results }: Check): boolean | undefined {
  if (!platformOf(context, context.place).hasSlowPictures) return undefined;
  const verdicts = Object.values(BOARD_STEPS).flatMap((steps) => {
    const [first, swap] = [results[steps.picture], results[steps.swap]];
    if (!swap) return [];
    if (!swap.problem) return [true];
    return isUnseen(swap.problem) && !first?.problem && swap.reason === undefined ? [false] : [];
  });
  return verdicts.length > 0 ? verdicts.every(Boolean) : undefined;
}

function resultLines(context: Context, check: Check, steps: readonly Step[]): Line[] {
  const { words, place } = context;
  const uploads = platformOf(context, place).hasSlowPictures ? ['uploads'] : [];
  const setUp = [...VERSIONS.map((each) => each.join(' ')), place.platform, ...uploads];
  const remedies = steps.flatMap((step) => remedyFor(context, check, step) ?? []);
  return [
    [{ code: setUp.join(' · ') }],
    ...steps.map((step) => resultLine(words, step, check.results[step])),
    ...[...new Set(remedies)].map((remedy) => [`→ ${remedy}`]),
  ];
}

function resultLine({ check: words }: Words, step: Step, result: Result | undefined): Line {
  const name = words.steps[step];
  if (!result) return [`– ${words.result(name, words.notTried)}`];
  if (!result.problem) return [`✓ ${name}`];
  const reason = result.reason === undefined ? [] : [' ', { code: result.reason }];
  return [`✗ ${words.result(name, words.problems[result.problem])}`, ...reason];
}

function remedyFor(context: Context, check: Check, step: Step): string | undefined {
  const { words } = context;
  const { remedies } = words.check;
  const { problem, remedy } = check.results[step] ?? {};
  if (!problem) return undefined;
  if (remedy) return words.remedies[remedy];
  if (step === 'dm' && problem === 'refused') return remedies.dms;
  if (!isUnseen(problem)) return remedies.tryAgain;
  const first = check.results[step.startsWith('public') ? 'publicPicture' : 'privatePicture'];
  if (isUnseen(first?.problem)) return remedies.pictures;
  // The report has a line of its own for that.
  return swapVerdict(context, check) === false ? undefined : remedies.swaps;
}

function inviteRows(context: Context, { results }: Check): Control[][] {
  const url = platformOf(context, context.place).inviteUrl?.();
  if (url === undefined || results.publicBoard?.remedy !== 'invite-to-server') return [];
  return [[{ ...button(context.words.league.buttons.invite, 'cancel'), url }]];
}
