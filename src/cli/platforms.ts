import type {
  ConfigurePlatform,
  Env,
  PlatformSetup,
  SharedSettings,
} from '../../adapters/common/adapter.ts';

interface ChatPlatform {
  /** In capitals, it starts the names of the platform's settings. */
  readonly name: string;
  load(): Promise<ConfigurePlatform>;
}

export const PLATFORMS: readonly ChatPlatform[] = [
  {
    name: 'Discord',
    load: async () => (await import('../../adapters/discord/index.ts')).configureDiscord,
  },
  {
    name: 'Slack',
    load: async () => (await import('../../adapters/slack/index.ts')).configureSlack,
  },
];

/** Undefined for a platform without settings, whose library is then never loaded. */
export async function configurePlatform(
  platform: ChatPlatform,
  env: Env,
  shared: SharedSettings,
): Promise<PlatformSetup | undefined> {
  const prefix = `${platform.name.toUpperCase()}_`;
  if (!Object.keys(env).some((name) => name.startsWith(prefix))) return undefined;
  return (await platform.load())(env, shared);
}
