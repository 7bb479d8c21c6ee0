/** What the Discord adapter says by itself. */
export const discord = {
  /** The descriptions of `/yukon` and `/yukon-admin`, of up to 100 characters. */
  playerCommand: 'Play Yukon solitaire',
  adminCommand: "Manage this channel's daily Yukon deal",
  onItsWay: 'Here it comes…',
  boardUpdated: 'The board above is up to date.',
};
