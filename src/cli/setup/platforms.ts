import { SettingError, type Env, type Finding } from '../../../adapters/common/adapter.ts';
import { slackModeOf } from '../commands/manifest.ts';
import { configurePlatform, PLATFORMS } from '../platforms.ts';
import { redactor } from '../redact.ts';
import { readSettings } from '../settings.ts';

export interface Token {
  readonly setting: string;
  /** What the platform calls it. */
  readonly label: string;
  /** How to get it. */
  readonly directions: string;
  /** Laid over the settings while it is checked, in place of tokens that are asked for later. */
  readonly checkWith?: Env;
}

/** What `yukon setup` says and asks for one platform. */
export interface Guide {
  readonly name: string;
  /** Any one of these means that the host has already created an app. */
  readonly signsOfApp: readonly string[];
  readonly createApp: string;
  /** What `createApp` tells the host to paste. */
  readonly manifest?: (env: Env) => Promise<string>;
  tokens(env: Env): readonly Token[];
  readonly avatarField: string;
  readonly firstGame: string;
}

const DISCORD_TOKEN: Token = {
  setting: 'DISCORD_TOKEN',
  label: 'Discord bot token',
  directions: "On your app's Bot page, choose Reset Token and copy the token.",
};

const SLACK_BOT_TOKEN: Token = {
  setting: 'SLACK_BOT_TOKEN',
  label: 'Slack bot token (xoxb-…)',
  directions:
    'Under OAuth & Permissions, install the app to your workspace.\n' +
    'Then copy the Bot User OAuth Token.',
  // In HTTP mode the bot token is checked by itself, and the signing secret is sent nowhere.
  checkWith: { SLACK_APP_TOKEN: undefined, SLACK_SIGNING_SECRET: 'unused' },
};

const SLACK_APP_TOKEN: Token = {
  setting: 'SLACK_APP_TOKEN',
  label: 'Slack app-level token (xapp-…)',
  directions:
    'Under Basic Information, find App-Level Tokens.\n' +
    'Generate a token with the scope connections:write, and copy it.',
};

const SLACK_TOKENS = {
  socket: [SLACK_BOT_TOKEN, SLACK_APP_TOKEN],
  http: [SLACK_BOT_TOKEN],
  // Each workspace gives its own token when it adds the bot.
  oauth: [],
};

/** A signing secret alone may have been copied by habit. It is no reason for a new app to use HTTP. */
function modeToSetUp(env: Env): keyof typeof SLACK_TOKENS {
  const mode = slackModeOf(env);
  return mode === 'http' && !env.SLACK_BOT_TOKEN && !env.PUBLIC_URL ? 'socket' : mode;
}

export const DISCORD: Guide = {
  name: 'Discord',
  signsOfApp: ['DISCORD_TOKEN'],
  createApp:
    'Open https://discord.com/developers/applications\nChoose New Application, and name it.',
  tokens: () => [DISCORD_TOKEN],
  avatarField: "the Icon on your app's Bot page",
  firstGame:
    'In Discord, add the bot with the invite link above, and type /yukon-admin check and then /yukon new',
};

export const SLACK: Guide = {
  name: 'Slack',
  signsOfApp: ['SLACK_BOT_TOKEN', 'SLACK_CLIENT_ID'],
  createApp:
    'Open https://api.slack.com/apps\n' +
    'Choose Create New App, From a manifest, and your workspace.\n' +
    'Paste this in place of the JSON that is there:',
  async manifest(env) {
    const { slackManifest } = await import('../../../adapters/slack/index.ts');
    const { publicUrl } = readSettings(env).settings;
    // On one line it fits the screen, and is selected with a triple click.
    return JSON.stringify(slackManifest({ publicUrl, mode: modeToSetUp(env) }));
  },
  tokens: (env) => SLACK_TOKENS[modeToSetUp(env)],
  avatarField: 'the App icon under Basic Information',
  firstGame: 'In Slack, type /yukon admin check in a channel, and then /yukon new',
};

export interface Check {
  readonly findings: readonly Finding[];
  /** The settings were refused before the platform was asked, so the bot would not start. */
  readonly isMalformed: boolean;
}

/** Asks the platform about these settings, as `yukon doctor` does. No finding holds a token. */
export async function checkSettings({ name }: Guide, env: Env): Promise<Check> {
  const platform = PLATFORMS.find((each) => each.name === name);
  const redact = redactor(env);
  try {
    const setup = platform && (await configurePlatform(platform, env, readSettings(env).settings));
    const findings = (await setup?.diagnose()) ?? [];
    return {
      findings: findings.map((finding) => ({ ...finding, detail: redact(finding.detail) })),
      isMalformed: false,
    };
  } catch (error) {
    if (!(error instanceof SettingError)) throw error;
    const finding = { subject: name, ok: false, detail: redact(error.message) };
    return { findings: [finding], isMalformed: true };
  }
}
