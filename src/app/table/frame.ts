import { cardsHome } from '../../engine/board.ts';
import { ownGameOffer } from '../casual/index.ts';
import type { Line } from '../contract/view.ts';
import type { Frame } from '../play/kind.ts';
import { type Offer, prominentIf, withUseCase, usualTools, verbOffer } from '../play/offers.ts';
import { dealFacts, dotted, nameOf, progress, ruleReminder } from '../play/views/facts.ts';
import { dealTitle } from '../play/views/scene.ts';
import { button } from '../reading/controls.ts';
import type { Words } from '../words/index.ts';
import { creditsPage } from './credits.ts';
import type { TableOutcome } from './kind.ts';
import { openTable } from './start.ts';

export function tableFrame(words: Words, outcome: TableOutcome): Frame {
  const credits = creditsPage(words, outcome.stamp.game, outcome.credits, 0);
  return {
    title: dealTitle(words, outcome.rules, outcome.deal),
    banner: words.table.wonBanner,
    heading: dotted({ bold: words.table.title }, dealFacts(words, outcome)),
    facts: [words.table.title, ...progress(words, outcome, outcome.difficulty !== undefined)],
    lines: [
      ...ruleReminder(words, outcome),
      status(words, outcome),
      ...(outcome.status === 'won' ? [credits.line] : []),
    ],
    tools: usualTools(words, outcome),
    offers: offersOf(words, outcome, credits.more),
    moved: [words.table.moved],
    button: (label, ...values) => button(label, 'table', ...values),
  };
}

function offersOf(
  { buttons }: Words,
  outcome: TableOutcome,
  moreCredits: readonly Offer[],
): Offer[] {
  const review = verbOffer(buttons.review, 'review');
  if (outcome.status === 'playing') {
    return [
      ...(outcome.deadEnd ? [prominentIf(true, review)] : []),
      verbOffer(buttons.restart, 'restart'),
      verbOffer(buttons.endTable, 'give-up'),
    ];
  }
  return [
    withUseCase(button(buttons.newTable, 'run', 'table'), openTable, { isNewDeal: true }),
    ...(outcome.status === 'won'
      ? [button(buttons.replay, 'replay', outcome.stamp.game), ...moreCredits]
      : []),
    review,
    ownGameOffer(buttons.myOwnGame),
  ];
}

function status(words: Words, outcome: TableOutcome): Line {
  const { table } = words;
  if (outcome.status === 'won') return table.won(outcome.moveCount, outcome.par, outcome.assisted);
  if (outcome.status === 'gave-up') return [table.ended(cardsHome(outcome.board.home))];
  const actor = nameOf(words, outcome.lastActor);
  if (outcome.nonMove) return table.did[outcome.nonMove](actor);
  return outcome.canUndo ? table.lastMover(actor) : table.setUp(nameOf(words, outcome.starter));
}
