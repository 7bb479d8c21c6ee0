import type { Command } from 'commander';
import { UsageError } from '../errors.ts';

export function addSetupCommand(program: Command): void {
  program
    .command('setup')
    .description('ask for the Discord or Slack tokens, check them and save them in .env')
    .action(async () => {
      if (!process.stdin.isTTY || !process.stdout.isTTY) {
        throw new UsageError(
          'yukon setup needs a terminal for its questions. Without one, put DISCORD_TOKEN, or ' +
            'SLACK_BOT_TOKEN and SLACK_APP_TOKEN, in .env (.env.example says where each is found), ' +
            'then run yukon doctor. For Slack, yukon manifest prints the app to create.',
        );
      }
      await (await import('../setup/questions.ts')).runSetup();
    });
}
