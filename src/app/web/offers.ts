import type { BoardState, Offer } from '../contract/web.ts';
import type { Outcome } from '../games/keepers.ts';
import type { VerbText } from '../reading/actions.ts';
import { button } from '../reading/controls.ts';
import type { Words } from '../words/index.ts';

// An offer is either a verb, for the referee to judge, or an errand: one of the chat's own
// buttons, such as New deal, which the chat's handler runs.

export interface Errand extends Pick<Offer, 'id' | 'label' | 'once'> {
  /** The browser follows the player to the game that it leads to. */
  readonly switchesGame?: boolean;
  /** It is there to post something, so the player is told whether it did. */
  readonly shares?: boolean;
}

const SHARES = { once: true, shares: true };

export function verbOffer(verb: VerbText, label: string, style?: Offer['style']): Offer {
  return { id: verb, label, style };
}

export function toolsOf({ buttons }: Words, outcome: Outcome): BoardState['tools'] {
  const isOver = outcome.status !== 'playing';
  return {
    undo: { id: 'undo', label: buttons.undo, disabled: isOver || !outcome.canUndo },
    redo: { id: 'redo', label: buttons.redo, disabled: isOver || !outcome.canRedo },
    hint: { id: 'hint', label: buttons.hint, disabled: isOver || outcome.hintsOff === true },
  };
}

/** Behind More. Once the game is over, the same as its ending offers. */
export function menuOf(words: Words, outcome: Outcome, channel: string): Offer[] {
  const { buttons } = words;
  const errands = errandsOf(words, outcome, channel);
  const restart = verbOffer('restart', buttons.restart);
  const review = canReview(outcome) ? [verbOffer('review', buttons.review)] : [];
  switch (outcome.status) {
    case 'won':
      return [...errands, ...review];
    case 'gave-up': {
      const playOn = [verbOffer('play-on', buttons.playOn), restart];
      return [...review, ...errands, ...(outcome.kind === 'casual' ? playOn : [])];
    }
    case 'playing': {
      const label = outcome.kind === 'table' ? buttons.endTable : buttons.giveUp;
      const stuck = outcome.deadEnd ? review : [];
      return [...stuck, restart, ...errands, verbOffer('give-up', label, 'danger')];
    }
  }
}

/** `channel` is where the link was asked for, and so where a casual game is shared. */
export function errandsOf({ buttons, web }: Words, outcome: Outcome, channel: string): Errand[] {
  const { game } = outcome.stamp;
  const isOver = outcome.status !== 'playing';
  switch (outcome.kind) {
    case 'casual': {
      const next = button(buttons.newDeal, 'next', outcome.user, game);
      if (isOver)
        return [next, { ...button(web.share, 'post-challenge', channel, game), ...SHARES }];
      const previous = button(buttons.previousGame, 'previous', outcome.user, game);
      return outcome.hasPrevious ? [next, previous] : [next];
    }
    case 'daily': {
      const share = button(web.share, 'share', outcome.channel, game);
      const today = button(buttons.todaysDaily, 'today', outcome.channel);
      const casual = button(buttons.newCasualGame, 'run', 'new');
      return [
        ...(outcome.result && outcome.result.status !== 'playing' ? [{ ...share, ...SHARES }] : []),
        ...('closesAt' in outcome.day ? [] : [{ ...today, switchesGame: true }]),
        { ...casual, once: true, switchesGame: true },
      ];
    }
    case 'table':
      return isOver ? [button(buttons.newTable, 'run', 'table')] : [];
  }
}

/** An open daily is reviewed only once the attempt has ended. */
function canReview(outcome: Outcome): boolean {
  return outcome.status !== 'playing' || !(outcome.kind === 'daily' && 'closesAt' in outcome.day);
}
