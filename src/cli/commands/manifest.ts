import { Option, type Command } from 'commander';
import { SettingError, type Env } from '../../../adapters/common/adapter.ts';
import { loadEnv } from '../env.ts';
import { print } from '../output.ts';
import { readPublicUrl } from '../settings.ts';

const MODES = ['socket', 'http', 'oauth'] as const;
type Mode = (typeof MODES)[number];

export function addManifestCommand(program: Command): void {
  program
    .command('manifest')
    .description('print the Slack app manifest, ready to paste')
    .addOption(
      new Option('--mode <mode>', 'how Slack reaches the bot (default: from the settings)').choices(
        MODES,
      ),
    )
    .action(async (options: { mode?: Mode }) => {
      const { env } = await loadEnv();
      const mode = options.mode ?? slackModeOf(env);
      const publicUrl = readPublicUrl(env);
      if (mode !== 'socket' && !publicUrl) {
        throw new SettingError(
          `PUBLIC_URL is missing. In ${mode} mode, set it to the https address of this bot.`,
        );
      }
      const { slackManifest } = await import('../../../adapters/slack/index.ts');
      await print(JSON.stringify(slackManifest({ publicUrl, mode }), undefined, 2));
    });
}

export function slackModeOf(env: Env): Mode {
  if (env.SLACK_CLIENT_ID) return 'oauth';
  return env.SLACK_SIGNING_SECRET && !env.SLACK_APP_TOKEN ? 'http' : 'socket';
}
