const PER_MINUTE: Record<string, number> = {
  'chat.update': 50,
  'files.delete': 50,
  'conversations.info': 50,
  'chat.postEphemeral': 100,
  'files.getUploadURLExternal': 100,
  'files.completeUploadExternal': 100,
  'users.info': 100,
};

/** Slack's published allowances. Posts get one a second in each channel, in bursts of five. */
export class RateLimits {
  readonly #calls = new Map<string, number[]>();

  /** The seconds to wait, or undefined if the call may go ahead. */
  take(team: string, method: string, channel: string | undefined, now: number): number | undefined {
    const isPost = method === 'chat.postMessage';
    const [allowed, windowMs] = isPost ? [5, 5000] : [PER_MINUTE[method], 60_000];
    if (!allowed) return undefined;
    const bucket = `${team} ${isPost ? channel : method}`;
    const recent = (this.#calls.get(bucket) ?? []).filter((at) => at > now - windowMs);
    if (recent.length >= allowed) return Math.ceil((recent[0]! + windowMs - now) / 1000);
    this.#calls.set(bucket, [...recent, now]);
    return undefined;
  }
}
