import type { Host } from '../../common/adapter.ts';
import type { Route } from '../../common/http.ts';
import { blamesSetting, explain, identify, scopeRemedy } from '../credentials.ts';
import { PLATFORM } from '../inbound/spaces.ts';
import { PATHS } from '../paths.ts';
import type { OAuthSettings, Settings } from '../settings.ts';
import { Installs, type Removal } from './installs.ts';
import { oauthRoutes } from './oauth.ts';

/** Where the bot is installed: in the one workspace of its token, or wherever it was added. */
export interface Workspaces {
  readonly routes: readonly Route[];
  start(): Promise<void>;
  tokenFor(space: string): Promise<string>;
  /** False if the removal is older than the present install. */
  remove(removal: Removal): Promise<boolean>;
}

export function openWorkspaces(settings: Settings, host: Host): Workspaces {
  return settings.mode === 'oauth'
    ? manyWorkspaces(settings, host)
    : oneWorkspace(settings.apiUrl, settings.botToken, host);
}

function oneWorkspace(apiUrl: string, botToken: string, { app, log, now }: Host): Workspaces {
  let startedAt = -Infinity;
  return {
    routes: [],
    async start() {
      startedAt = now();
      const identity = await identify(apiUrl, botToken).catch((error: unknown) => {
        if (blamesSetting(error, apiUrl)) throw explain('SLACK_BOT_TOKEN', error);
        log.warn({ err: error }, 'Slack is not available yet, so SLACK_BOT_TOKEN is unchecked');
      });
      if (!identity) return;
      const { space, name, missingScopes } = identity;
      log.info({ space }, `Signed in to Slack, in ${name}`);
      if (missingScopes?.length) log.warn({ space }, scopeRemedy(missingScopes));
      if (space) await app.setPresence(PLATFORM, space, true, startedAt);
    },
    tokenFor: () => Promise.resolve(botToken),
    remove: ({ at }) => Promise.resolve(at >= startedAt),
  };
}

function manyWorkspaces(settings: OAuthSettings, host: Host): Workspaces {
  const installs = new Installs(host, settings.secret);
  return {
    routes: oauthRoutes(settings, installs, host),
    async start() {
      if (settings.oldSecret) {
        const workspaces = await installs.takeOver(settings.oldSecret);
        if (workspaces === 0) host.log.info({}, 'YUKON_OLD_SECRET has done its job. Remove it');
        else
          host.log.warn(
            { workspaces },
            'Some tokens open with neither secret. Check YUKON_OLD_SECRET',
          );
      }
      host.log.info({}, `Add the bot to Slack at ${settings.publicUrl}${PATHS.install}`);
    },
    tokenFor: (space) => installs.tokenFor(space),
    remove: (removal) => installs.remove(removal),
  };
}
