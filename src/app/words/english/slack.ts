/** What the Slack adapter says by itself. */
export const slack = {};
