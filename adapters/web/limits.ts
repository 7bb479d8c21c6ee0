export const LIMITS = {
  /** The largest message that is read. */
  messageBytes: 1024,
  /** One player's messages, pings and pongs, over all of their connections. */
  frames: { burst: 200, perSecond: 20 },
  /** How often one player may connect. */
  connects: { burst: 40, perSecond: 1 },
  /** The frames that a connection may send before its link is accepted, or after its goodbye. */
  anonymousFrames: 10,
  /** Open boards in one process, and of those, one player's in one space. */
  boards: 10_000,
  boardsAPlayer: 8,
  /** Connections that have shown no link, and how long each may take to do so. */
  anonymous: 1000,
  helloMs: 10_000,
  /** What may wait for a browser that has stopped reading. */
  unsentBytes: 256 * 1024,
  /** A connection that misses one of these pings is closed. They also keep proxies from doing so. */
  heartbeatMs: 25_000,
  /** After this long without a move, the chat's board is brought up to date. */
  pauseMs: 4000,
};

export type Limits = Readonly<typeof LIMITS>;
