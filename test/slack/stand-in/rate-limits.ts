const PER_MINUTE: Record<string, number> = {
  // Slack says only "several hundred".
  'chat.postMessage': 300,
  'chat.update': 50,
  'chat.delete': 50,
  'files.delete': 50,
  'conversations.info': 50,
  'chat.postEphemeral': 100,
  'files.getUploadURLExternal': 100,
  'files.completeUploadExternal': 100,
  'users.info': 100,
  'views.publish': 100,
};

/** Slack's published allowances. Posts also get one a second in each channel, in bursts of five. */
export class RateLimits {
  readonly #calls = new Map<string, number[]>();

  /** The seconds to wait, or undefined if the call may go ahead. */
  take(team: string, method: string, channel: string | undefined, now: number): number | undefined {
    const inChannel =
      method === 'chat.postMessage' && this.#take(`${team} ${channel}`, 5, 5000, now);
    const allowed = PER_MINUTE[method];
    return inChannel || (allowed && this.#take(`${team} ${method}`, allowed, 60_000, now));
  }

  #take(bucket: string, allowed: number, windowMs: number, now: number): number | undefined {
    const recent = (this.#calls.get(bucket) ?? []).filter((at) => at > now - windowMs);
    if (recent.length >= allowed) return Math.ceil((recent[0]! + windowMs - now) / 1000);
    this.#calls.set(bucket, [...recent, now]);
    return undefined;
  }
}
