import type { Review } from '../contract/web.ts';
import type { Outcome } from '../games/keepers.ts';
import type { GameEvent } from '../referee/codes.ts';
import { eventLine } from '../views/events.ts';
import { verbOffer } from './offers.ts';
import { phraseOf, type Voice } from './phrases.ts';
import { layoutOf } from './state.ts';

export function reviewOf(
  voice: Voice,
  event: Extract<GameEvent, { code: 'reviewed' }>,
  outcome: Outcome,
): Review {
  const { words } = voice;
  const { finding } = event;
  const text = phraseOf(voice, eventLine(words, event, outcome.board) ?? []);
  const review = { headline: words.buttons.review, chances: [], spokenChart: '' };
  if (!('at' in finding)) return { ...review, lines: [text], moments: [] };
  const offers = [verbOffer('rewind', words.buttons.playFromHere, 'primary')];
  const moment = { ...layoutOf(words, finding.at.board), at: 0, label: '', text, offers };
  return { ...review, lines: [], moments: [{ ...moment, better: finding.better }] };
}
