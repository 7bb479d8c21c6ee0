export type Fault =
  /** An HTTP error. A 429 carries `retryAfter`, in seconds. */
  | { status: number; retryAfter?: number }
  /** Slack's `ok: false`. */
  | { error: string; errors?: string[]; response_metadata?: { messages: string[] } }
  /** The call is carried out only once this settles. */
  | { until: Promise<unknown> }
  /** Never answered, and never carried out. */
  | 'hang'
  /** The connection is cut before the call is carried out, or after. */
  | 'drop'
  | 'drop-after';

/**
 * Makes calls go wrong. A target is a Web API method, `response_url`, `upload` (a file's bytes) or
 * `image_url` (Slack's download of a picture, which any fault fails).
 */
export class Faults {
  /** Asked about each call that has no fault queued. */
  decide?: (target: string) => Fault | undefined;
  readonly #queued = new Map<string, Fault[]>();

  /** Queues faults for the next calls to `target`. */
  next(target: string, ...faults: Fault[]): void {
    this.#queued.set(target, [...(this.#queued.get(target) ?? []), ...faults]);
  }

  take(target: string): Fault | undefined {
    return this.#queued.get(target)?.shift() ?? this.decide?.(target);
  }
}
