import { type Board, columnOf, type Move, sameMove } from '../../engine/board.ts';
import { choices } from '../../engine/moves.ts';
import { formatMove, parseMove } from '../../engine/notation.ts';
import { RULES } from '../../engine/rules.ts';
import type { Scene } from '../contract/picture.ts';
import type { Line, View } from '../contract/view.ts';
import { type Call, rewrite, tell } from '../core/call.ts';
import { type Handled, refuse } from '../play/reply.ts';
import { boardPicture, illustrate } from '../play/views/board-text.ts';
import { asMove, rowsOf } from '../play/views/buttons.ts';
import { sceneOf } from '../play/views/scene.ts';
import { button } from '../reading/controls.ts';
import { illegalMove } from '../reading/problems.ts';
import type { Words } from '../words/index.ts';
import { lessonAfter, type Step, STEPS } from './lesson-game.ts';

/** Where a learner is. It travels in the buttons, so nothing is stored. */
interface Progress {
  /** Where the lesson was asked for. It may be shown in a DM. */
  readonly channel: string;
  readonly done: number;
  readonly wrong?: Move;
}

type Page = View & Pick<Scene, 'movable' | 'hint'>;

export function startLesson(call: Call): Handled {
  return tell(call, lessonView(call, { channel: call.place.channel, done: 0 }));
}

export async function answerLesson(call: Call, channel: string, at: string, tap: string): Handled {
  const [done, move] = [Number(at), parseMove(tap)];
  const step = STEPS[done];
  if (!step || !move) return refuse(call.words.general.unknownButton);
  const next = sameMove(move, step.move) ? { done: done + 1 } : { done, wrong: move };
  return rewrite(call, lessonView(call, { channel, ...next }));
}

function lessonView(call: Call, progress: Progress): View {
  const { words, settings } = call;
  const step = STEPS[progress.done];
  const { movable, hint, ...view } = step ? task(call, progress, step) : ending(call, progress);
  const caption = { title: words.lesson.start, banner: words.board.wonBanner, deck: settings.deck };
  const scene = { ...sceneOf(words, lessonAfter(progress.done), caption), movable, hint };
  return illustrate({ ...view, sequence: progress.done }, boardPicture(words, scene), settings);
}

function task({ words }: Call, { channel, done, wrong }: Progress, step: Step): Page {
  const { lesson } = words;
  const { board } = lessonAfter(done);
  const { title, rule, ask } = lesson.steps[step.topic];
  const legal = choices(board, RULES.yukon);
  const hint = wrong && step.move;
  const buttons = [...legal, step.forbidden]
    .sort((a, b) => columnOf(board, a.card) - columnOf(board, b.card))
    .map((move) => ({
      ...button('', 'lesson', channel, String(done), formatMove(move)),
      ...asMove(words, board, move, hint !== undefined && sameMove(move, hint)),
    }));
  return {
    lines: [
      [{ bold: lesson.heading(done + 1, STEPS.length, title) }],
      [rule],
      ...(wrong ? correction(words, board, wrong, step.move) : [[{ bold: ask }]]),
    ],
    controls: rowsOf(buttons),
    movable: [...new Set(legal.map(({ card }) => card))],
    hint,
  };
}

function correction(words: Words, board: Board, wrong: Move, right: Move): Line[] {
  const { lesson, cards } = words;
  const problem = illegalMove(board, wrong, RULES.yukon);
  return [
    problem ? words.reading.problem(problem) : [lesson.notThisStep(cards.move(board, wrong))],
    lesson.tryThis(cards.move(board, right)),
  ];
}

function ending({ words: { lesson, buttons, puzzles }, place }: Call, { channel }: Progress): Page {
  // From a DM, the button would open the DM's own daily.
  const isThere = channel === place.channel;
  return {
    lines: [lesson.won, [lesson.realGames], ...(isThere ? [] : [lesson.dailyIsIn(channel)])],
    controls: [
      [
        button(puzzles.start, 'run', 'puzzle'),
        button(buttons.newGame, 'run', 'new'),
        ...(isThere ? [button(buttons.todaysDaily, 'run', 'daily')] : []),
        button(buttons.help, 'run', 'help'),
      ],
    ],
  };
}
