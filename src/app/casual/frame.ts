import { cardsHome } from '../../engine/board.ts';
import type { Line } from '../contract/view.ts';
import type { Frame } from '../play/kind.ts';
import { type Offer, prominentIf, withUseCase, usualTools, verbOffer } from '../play/offers.ts';
import { dealFacts, dotted, nameOf, progress, ruleReminder } from '../play/views/facts.ts';
import { dealTitle } from '../play/views/scene.ts';
import { button } from '../reading/controls.ts';
import type { Words } from '../words/index.ts';
import { challenge } from './challenge.ts';
import type { CasualOutcome } from './kind.ts';
import { dealNext } from './start.ts';
import { goBack } from './switching.ts';

export function casualFrame(words: Words, outcome: CasualOutcome): Frame {
  const { user } = outcome;
  return {
    title: dealTitle(words, outcome.rules, outcome.deal),
    banner: words.board.wonBanner,
    heading: dotted({ user }, dealFacts(words, outcome)),
    facts: progress(words, outcome, outcome.difficulty !== undefined),
    owner: user,
    lines: [...ruleReminder(words, outcome), ...result(words, outcome), ...rivalry(words, outcome)],
    tools: usualTools(words, outcome),
    offers: offersOf(words, outcome),
    moved: words.casual.moved(user),
    button: (label, ...values) => button(label, 'casual', user, ...values),
  };
}

function offersOf({ buttons }: Words, outcome: CasualOutcome): Offer[] {
  const {
    user,
    status,
    stamp: { game },
  } = outcome;
  const next = withUseCase(
    button(buttons.newDeal, 'next', user, game),
    (context) => dealNext(context, game),
    { isNewDeal: true },
  );
  const previous = outcome.hasPrevious
    ? [
        withUseCase(button(buttons.previousGame, 'previous', user, game), (context) =>
          goBack(context, game),
        ),
      ]
    : [];
  const restart = verbOffer(buttons.restart, 'restart');
  const review = verbOffer(buttons.review, 'review');
  if (status === 'playing') {
    const isStuck = outcome.deadEnd !== undefined;
    return [
      prominentIf(isStuck, restart),
      verbOffer(buttons.giveUp, 'give-up', 'danger'),
      prominentIf(isStuck, next),
      ...(isStuck ? [prominentIf(true, review)] : []),
      ...previous.map((offer) => prominentIf(outcome.isFresh, offer)),
      button(buttons.myGames, 'run', 'games'),
      button(buttons.settings, 'run', 'settings'),
      button(buttons.help, 'run', 'help'),
    ];
  }
  const dare = withUseCase(
    button(buttons.challenge, 'challenge', game),
    (context) => challenge(context, game),
    { once: true },
  );
  return status === 'won'
    ? [next, dare, button(buttons.replay, 'replay', game), review, ...previous]
    : [review, verbOffer(buttons.playOn, 'play-on'), restart, next, dare, ...previous];
}

function result(words: Words, outcome: CasualOutcome): Line[] {
  const { status, moveCount, par, assisted, board } = outcome;
  if (status === 'won') return [words.board.youWon(moveCount, par, assisted)];
  return status === 'gave-up' ? [[words.casual.gaveUp(cardsHome(board.home))]] : [];
}

function rivalry(words: Words, { rival }: CasualOutcome): Line[] {
  if (!rival) return [];
  const { challenge } = words.casual;
  const { target, user, verdict } = rival;
  const isNamed = verdict ? user !== undefined : typeof user === 'string';
  const line = isNamed
    ? challenge.result(nameOf(words, user ?? undefined), target)
    : challenge.target(target);
  return [verdict ? [...line, ` ${challenge.verdict[verdict]}`] : line];
}
