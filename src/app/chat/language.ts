import type { Outcome } from '../games/keepers.ts';
import { chosenLanguage } from '../players/player.ts';
import type { Settings } from '../records/player.ts';
import { type Words, wordsFor } from '../words/index.ts';
import type { Call } from './call.ts';

/** From here on, answers in the language that the caller chose, or else in their platform's. */
export function speakAs(call: Call, { language }: Pick<Settings, 'language'>): void {
  call.words = wordsFor(language ?? call.locale);
}

/** Looks the caller's choice up. A move has no need to, because its outcome brings it along. */
export async function speakToCaller(call: Call): Promise<void> {
  speakAs(call, { language: await chosenLanguage(call, call.place, call.user) });
}

/** A table speaks its server's language, and any other board its player's. */
export function wordsOnBoard(own: Words, { kind, settings }: Outcome): Words {
  return kind === 'table' ? wordsFor(settings.language) : own;
}
