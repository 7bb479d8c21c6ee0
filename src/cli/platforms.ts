import type {
  ConfigurePlatform,
  Env,
  PlatformSetup,
  SharedSettings,
} from '../../adapters/common/adapter.ts';
import type { RecordType } from '../store/record-type.ts';

interface ChatPlatform {
  readonly name: string;
  /** The settings that it reads. Those that end in TOKEN or SECRET are kept out of the logs. */
  readonly settings: readonly string[];
  load(): Promise<ConfigurePlatform>;
  /** Every kind of record that it stores. */
  readonly loadFormats: () => Promise<readonly RecordType[]>;
}

export const PLATFORMS: readonly ChatPlatform[] = [
  {
    name: 'Discord',
    settings: [
      'DISCORD_TOKEN',
      'DISCORD_PUBLIC_KEY',
      'DISCORD_SHARD_COUNT',
      'DISCORD_SHARDS',
      'DISCORD_API_URL',
    ],
    load: async () => (await import('../../adapters/discord/index.ts')).configureDiscord,
    loadFormats: async () => (await import('../../adapters/discord/formats.ts')).FORMATS,
  },
  {
    name: 'Slack',
    settings: [
      'SLACK_BOT_TOKEN',
      'SLACK_APP_TOKEN',
      'SLACK_SIGNING_SECRET',
      'SLACK_CLIENT_ID',
      'SLACK_CLIENT_SECRET',
      'SLACK_API_URL',
    ],
    load: async () => (await import('../../adapters/slack/index.ts')).configureSlack,
    loadFormats: async () => (await import('../../adapters/slack/formats.ts')).FORMATS,
  },
];

export const PLATFORM_SETTINGS = PLATFORMS.flatMap(({ settings }) => settings);

/** Undefined for a platform without settings, whose library is then never loaded. */
export async function configurePlatform(
  platform: ChatPlatform,
  env: Env,
  shared: SharedSettings,
): Promise<PlatformSetup | undefined> {
  if (!platform.settings.some((name) => env[name])) return undefined;
  return (await platform.load())(env, shared);
}
