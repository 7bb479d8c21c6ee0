/** Where the bot answers Slack, under `PUBLIC_URL`. */
export const PATHS = {
  events: '/slack/events',
  install: '/slack/install',
  redirect: '/slack/oauth_redirect',
  installed: '/slack/installed',
  pictures: '/slack/picture/v1/',
} as const;
