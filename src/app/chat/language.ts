import { transact, type Transaction } from '../../store/transaction.ts';
import type { Outcome } from '../games/keepers.ts';
import { chosenLanguage, readPlayer, settingsIn } from '../players/player.ts';
import { playerKey } from '../records/keys.ts';
import type { Player, Settings } from '../records/player.ts';
import type { Objection } from '../referee/codes.ts';
import { type Words, wordsFor } from '../words/index.ts';
import type { Call } from './call.ts';

/** From here on, answers in the language that the caller chose, or else in their platform's. */
export function speakAs(call: Call, { language }: Pick<Settings, 'language'>): void {
  call.words = wordsFor(language ?? call.locale);
}

/** Looks the caller's choice up, in a call to the store of its own. */
export async function speakToCaller(call: Call): Promise<void> {
  speakAs(call, { language: await chosenLanguage(call, call.place, call.user) });
}

/** `speakToCaller` for a handler that needs the rest of the record too. */
export async function readAndSpeak(call: Call): Promise<Player> {
  const player = await readPlayer(call);
  speakAs(call, player.settings);
  return player;
}

/** A transaction over `keys` and the caller's record, which also does what `speakToCaller` does. */
export async function transactAndSpeak<Result>(
  call: Call,
  keys: readonly string[],
  work: (records: Transaction) => Result,
): Promise<Result> {
  const { result } = await transact(call.store, [playerKey(call), ...keys], (records) => {
    // First, so that an apology for what follows is in their language too.
    speakAs(call, settingsIn(call, records));
    return work(records);
  });
  return result;
}

/** An outcome brings the caller's choice along. Without one, it is looked up. */
export async function matchLanguage(
  call: Call,
  found: Outcome | Objection | undefined,
): Promise<void> {
  if (!found || 'code' in found) await speakToCaller(call);
  else speakAs(call, found.kind === 'table' ? found.ownSettings : found.settings);
}

/** A table speaks its server's language, and any other board its player's. */
export function wordsOnBoard(own: Words, { kind, settings }: Outcome): Words {
  return kind === 'table' ? wordsFor(settings.language) : own;
}
