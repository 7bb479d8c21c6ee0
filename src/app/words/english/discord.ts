/** What the Discord adapter says by itself. */
export const discord = {
  onItsWay: 'Here it comes…',
  boardUpdated: 'The board above is up to date.',
};
