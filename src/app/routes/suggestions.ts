import { RULES } from '../../engine/rules.ts';
import type { Suggestion } from '../contract/app.ts';
import { look } from '../games/act.ts';
import { suggestMoves } from '../reading/suggestions.ts';
import { MAX_TEXT_LENGTH } from '../reading/tidy.ts';
import { suggestZones } from '../reading/zones.ts';
import type { Caller } from '../services.ts';
import { wordsFor } from '../words/index.ts';

const MAX_SUGGESTIONS = 25;

/** Completes an option that is being typed. */
export async function suggest(
  caller: Caller,
  locale: string | undefined,
  option: string,
  typed: string,
): Promise<Suggestion[]> {
  if (typed.length > MAX_TEXT_LENGTH) return [];
  let values: readonly string[] = [];
  if (option === 'zone') values = suggestZones(typed);
  if (option === 'moves') values = await movesFor(caller, locale, typed);
  return values.slice(0, MAX_SUGGESTIONS).map((value) => ({ label: value, value }));
}

async function movesFor(
  caller: Caller,
  locale: string | undefined,
  typed: string,
): Promise<string[]> {
  const game = await look(caller, 'last-touched');
  if ('code' in game || game.status !== 'playing') return [];
  const automatic = game.settings.automatic === 'on';
  const words = wordsFor(game.settings.language ?? locale);
  const { vocabulary } = words.reading;
  return suggestMoves(
    game.board,
    RULES[game.rules],
    automatic,
    typed,
    words.cards.move,
    vocabulary,
  );
}
