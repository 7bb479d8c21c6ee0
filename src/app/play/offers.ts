import type { Control } from '../contract/view.ts';
import type { Context } from '../core/context.ts';
import type { VerbText } from '../reading/actions.ts';
import type { Words } from '../words/index.ts';
import type { Question } from './codes.ts';
import type { Frame } from './kind.ts';
import type { GameState, Outcome } from './outcome.ts';
import type { Reply } from './reply.ts';

/** Something that a player can do next. The chat and the browser present the same offers. */
export type Offer = VerbOffer | ButtonOffer;

interface Look {
  readonly label: string;
  readonly style?: 'danger';
  readonly disabled?: boolean;
  /** It is shown beside the moves, without opening the menu. */
  readonly isProminent?: boolean;
  /** It is also offered to a player who learns that their deal could never be won. */
  readonly isNewDeal?: boolean;
}

/** An action on the game, for the referee to judge. */
export interface VerbOffer extends Look {
  readonly verb: VerbText;
}

/** Anything else. In the chat, the handler of its `id` answers it. */
export interface ButtonOffer extends Look {
  readonly id: string;
  /** The use case that the handler calls. With it, the browser can make the offer too. */
  readonly run?: (context: Context) => Promise<Reply>;
  /** Choosing it twice would do it twice, so a browser does not repeat it after a lost connection. */
  readonly once?: boolean;
}

export function verbOffer(label: string, verb: VerbText, style?: 'danger'): VerbOffer {
  return { label, verb, style };
}

/** A button that the browser can offer too. */
export function withUseCase(
  { id, label }: Control,
  run: ButtonOffer['run'],
  look?: Pick<ButtonOffer, 'style' | 'once' | 'isNewDeal'>,
): ButtonOffer {
  return { id, label, run, ...look };
}

export function prominentIf(isProminent: boolean, offer: Offer): Offer {
  return isProminent ? { ...offer, isProminent } : offer;
}

export function usualTools(
  { buttons }: Words,
  { canUndo, canRedo }: GameState,
): Required<Frame['tools']> {
  return {
    undo: { label: buttons.undo, verb: 'undo', disabled: !canUndo },
    redo: { label: buttons.redo, verb: 'redo', disabled: !canRedo },
    hint: { label: buttons.hint, verb: 'hint' },
  };
}

/** What any kind of game offers for as long as its board stands as it does. */
export function boardPrompts({ buttons, assistance }: Words, outcome: Outcome): VerbOffer[] {
  return [
    ...(outcome.canFinish ? [verbOffer(buttons.finish, 'finish')] : []),
    ...(outcome.canPlayOut ? [verbOffer(assistance.playOut, 'play-out')] : []),
    ...(outcome.isPractice ? [verbOffer(assistance.practice.end, 'give-up')] : []),
  ];
}

/** The ways on from a hint or a rewind that found the game lost. */
export function eventPrompts({ buttons }: Words, { events }: Outcome, frame: Frame): Offer[] {
  if (events.some((event) => event.code === 'no-rewind' && event.lostFromStart))
    return newDeals(frame);
  const canRewind = events.some((event) => event.code === 'no-hint' && event.canRewind);
  return canRewind ? [verbOffer(buttons.rewind, 'rewind')] : [];
}

export function newDeals({ offers }: Frame): Offer[] {
  return offers.filter(({ isNewDeal }) => isNewDeal);
}

/** In practice there is nothing to give up, and End practice has that verb. */
export function menuOf({ isPractice }: Outcome, { offers }: Frame): readonly Offer[] {
  return isPractice
    ? offers.filter((offer) => !('verb' in offer) || offer.verb !== 'give-up')
    : offers;
}

/** The button that answers a question with yes. */
export function confirmOffer({ questions }: Words, { question, verb, at }: Question): VerbOffer {
  const text: VerbText = at === undefined ? `${verb}!` : `${verb}.${at}!`;
  return verbOffer(questions[question].yes, text, 'danger');
}
