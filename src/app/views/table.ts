import { cardsHome } from '../../engine/board.ts';
import type { Control, Line } from '../contract/view.ts';
import { button } from '../reading/controls.ts';
import type { TableOutcome } from '../table/keeper.ts';
import type { Credit } from '../table/movers.ts';
import type { Words } from '../words/index.ts';
import { gameButton } from './buttons.ts';
import { dealTitle } from './scene.ts';
import { dealFacts, dotted, nameOf, ruleReminder, type Surround } from './surround.ts';

/** As many as a message has room for. */
const NAMES_A_MESSAGE = 25;

export function tableSurround(words: Words, outcome: TableOutcome): Surround {
  const { buttons } = words;
  const { game } = outcome.stamp;
  const review = gameButton(outcome, buttons.review, 'review');
  const credits = creditsPage(words, game, outcome.credits, 0);
  const isWon = outcome.status === 'won';
  return {
    title: dealTitle(words, outcome.rules, outcome.deal),
    banner: words.table.wonBanner,
    lines: [
      dotted({ bold: words.table.title }, dealFacts(words, outcome)),
      ...ruleReminder(words, outcome),
      status(words, outcome),
      ...(isWon ? [credits.line] : []),
    ],
    buttons: {
      trailing: [
        gameButton(outcome, buttons.restart, 'restart'),
        gameButton(outcome, buttons.endTable, 'give-up'),
      ],
      menu: [],
      beside: [],
      stuck: [review],
      over: [
        button(buttons.newTable, 'run', 'table'),
        ...(isWon ? [button(buttons.replay, 'replay', game), ...credits.more] : []),
        review,
        button(buttons.myOwnGame, 'my-game'),
      ],
    },
    moved: [words.table.moved],
  };
}

/** Names a table's players after the first `skipped`. `more` leads to those that do not fit. */
export function creditsPage(
  words: Words,
  game: string,
  credits: readonly Credit[],
  skipped: number,
): { readonly line: Line; readonly more: readonly Control[] } {
  const end = skipped + NAMES_A_MESSAGE;
  const named = credits
    .slice(skipped, end)
    .map(({ user, moves }) => ({ name: nameOf(words, user), moves }));
  const others = credits.length - end;
  return {
    line: words.table.credits(named, others),
    more: others > 0 ? [button(words.buttons.whoElse, 'credits', game, String(end))] : [],
  };
}

function status(words: Words, outcome: TableOutcome): Line {
  const { table } = words;
  if (outcome.status === 'won') return table.won(outcome.moveCount, outcome.par, outcome.assisted);
  if (outcome.status === 'gave-up') return [table.ended(cardsHome(outcome.board.home))];
  return outcome.canUndo
    ? table.lastMover(nameOf(words, outcome.lastMover))
    : table.setUp(nameOf(words, outcome.starter));
}
