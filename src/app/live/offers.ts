import type { BoardState, Offer as PageOffer } from '../contract/web.ts';
import type { Context } from '../core/context.ts';
import { readGame } from '../play/act.ts';
import { type Frame, kindOf } from '../play/kind.ts';
import type { ButtonOffer, Offer } from '../play/offers.ts';
import type { Outcome } from '../play/outcome.ts';
import { showGame } from '../play/reply.ts';
import type { GameRef } from '../reading/actions.ts';
import type { Words } from '../words/index.ts';

/** The browser makes every offer that it can carry out, and leaves the others to the chat. */
export function pageOffers(offers: readonly Offer[]): PageOffer[] {
  return offers.filter((offer) => 'verb' in offer || offer.run).map(pageOffer);
}

export function pageOffer(offer: Offer): PageOffer {
  const { label, style, disabled } = offer;
  return 'verb' in offer
    ? { id: offer.verb, label, style, disabled }
    : { id: offer.id, label, style, once: offer.once };
}

export function primary(offer: PageOffer): PageOffer {
  return { ...offer, style: 'primary' };
}

/** The chat has a command for each kind of game, but a page needs a button to return to one. */
export async function wayBackTo(context: Context, ref: GameRef): Promise<ButtonOffer | undefined> {
  const game = await readGame(context, ref);
  if ('code' in game) return undefined;
  const { title, name = title } = kindOf(context, ref).frame(context.words, game);
  return {
    id: 'way-back',
    label: context.words.web.backTo(name),
    run: (later) => showGame(later, ref),
  };
}

/** The page always has its three tools, so one that is not on offer is disabled. */
export function toolsOf(
  { buttons }: Words,
  { status }: Outcome,
  { tools }: Frame,
): BoardState['tools'] {
  const tool = (name: keyof Frame['tools']): PageOffer => {
    const offer = status === 'playing' ? tools[name] : undefined;
    return offer
      ? { ...pageOffer(offer), disabled: offer.disabled === true }
      : { id: name, label: buttons[name], disabled: true };
  };
  return { undo: tool('undo'), redo: tool('redo'), hint: tool('hint') };
}
