import { cardsHome } from '../../engine/board.ts';
import type { CasualOutcome } from '../casual/keeper.ts';
import type { Line } from '../contract/view.ts';
import { button } from '../reading/controls.ts';
import type { Words } from '../words/index.ts';
import { dangerous, gameButton } from './buttons.ts';
import { dealTitle } from './scene.ts';
import { dealFacts, dotted, nameOf, ruleReminder, type Surround } from './surround.ts';

export function casualSurround(words: Words, outcome: CasualOutcome): Surround {
  const { buttons } = words;
  const { user, stamp } = outcome;
  const next = button(buttons.newDeal, 'next', user, stamp.game);
  const previous = outcome.hasPrevious
    ? [button(buttons.previousGame, 'previous', user, stamp.game)]
    : [];
  const challenge = button(buttons.challenge, 'challenge', stamp.game);
  const restart = gameButton(outcome, buttons.restart, 'restart');
  const review = gameButton(outcome, buttons.review, 'review');
  const playOn = gameButton(outcome, buttons.playOn, 'play-on');
  return {
    title: dealTitle(words, outcome.rules, outcome.deal),
    banner: words.board.wonBanner,
    lines: [
      dotted({ user }, dealFacts(words, outcome)),
      ...ruleReminder(words, outcome),
      ...result(words, outcome),
      ...rivalry(words, outcome),
    ],
    buttons: {
      trailing: [gameButton(outcome, buttons.more, 'more')],
      menu: [
        restart,
        dangerous(gameButton(outcome, buttons.giveUp, 'give-up')),
        next,
        ...previous,
        button(buttons.myGames, 'run', 'games'),
        button(buttons.settings, 'run', 'settings'),
        button(buttons.help, 'run', 'help'),
      ],
      beside: outcome.isFresh ? previous : [],
      stuck: [restart, next, review],
      over:
        outcome.status === 'won'
          ? [next, challenge, button(buttons.replay, 'replay', stamp.game), review, ...previous]
          : [review, playOn, restart, next, challenge, ...previous],
    },
    moved: words.casual.moved(user),
  };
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
