import { PATHS } from './paths.ts';
import type { Settings } from './settings.ts';

/** Every bot scope, and what it is for. */
export const SCOPES = {
  commands: 'the /yukon command',
  'chat:write': 'boards and daily posts',
  'chat:write.public': 'public channels that the bot has not joined',
  'files:write': 'uploaded boards and replays',
  'users:read': 'names, languages and the admin check',
  'channels:read': 'the admin check in public channels',
  'groups:read': 'the admin check in private channels',
  'im:read': "the admin check in the bot's DM",
} as const;

const EVENTS = ['app_home_opened', 'app_uninstalled', 'channel_id_changed', 'tokens_revoked'];

/** An app manifest to paste at api.slack.com/apps. */
export function slackManifest({
  mode,
  publicUrl = 'https://yukon.example.com',
}: {
  readonly publicUrl?: string;
  readonly mode: Settings['mode'];
}): object {
  const url = mode === 'socket' ? undefined : publicUrl + PATHS.events;
  const requests = url && { request_url: url };
  return {
    display_information: {
      name: 'Yukon',
      description: 'Yukon solitaire: one click a move, and a daily deal for every channel',
      background_color: '#14532d',
    },
    features: {
      // Private boards live in the Messages tab, and commands are typed there.
      app_home: {
        home_tab_enabled: true,
        messages_tab_enabled: true,
        messages_tab_read_only_enabled: false,
      },
      bot_user: { display_name: 'Yukon', always_online: true },
      slash_commands: [
        {
          command: '/yukon',
          ...(url && { url }),
          description: 'Play Yukon solitaire',
          usage_hint: 'new | daily | board | move 7h 8s | help',
          // A mention then arrives as an id, and not as a name that the bot cannot look up.
          should_escape: true,
        },
      ],
    },
    oauth_config: {
      ...(mode === 'oauth' && { redirect_urls: [publicUrl + PATHS.redirect] }),
      scopes: { bot: Object.keys(SCOPES) },
    },
    settings: {
      event_subscriptions: { ...requests, bot_events: EVENTS },
      interactivity: { is_enabled: true, ...requests },
      org_deploy_enabled: mode === 'oauth',
      socket_mode_enabled: mode === 'socket',
      token_rotation_enabled: false,
    },
  };
}
