/**
 * An edit or a DM is waiting its turn in the platform's allowance. Nothing is wrong: ask again
 * later, as after any passing failure, to learn how it ended.
 */
export class Postponed extends Error {
  override readonly name = 'Postponed';
}
