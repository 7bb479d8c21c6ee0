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
export function runs(
  { id, label }: Control,
  run: ButtonOffer['run'],
  look?: Pick<ButtonOffer, 'style' | 'once'>,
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

/** What any kind of game offers on the spur of the moment. */
export function promptsOf({ buttons }: Words, { canFinish, events }: Outcome): VerbOffer[] {
  const canRewind = events.some((event) => event.code === 'no-hint' && event.canRewind);
  return [
    ...(canFinish ? [verbOffer(buttons.finish, 'finish')] : []),
    ...(canRewind ? [verbOffer(buttons.rewind, 'rewind')] : []),
  ];
}

/** The button that answers a question with yes. */
export function confirmOffer({ questions }: Words, { question, verb }: Question): VerbOffer {
  return verbOffer(questions[question].yes, `${verb}!`, 'danger');
}
