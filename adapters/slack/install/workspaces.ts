import type { Host } from '../../common/adapter.ts';
import type { Route } from '../../common/http.ts';
import { identify, scopeRemedy } from '../diagnose.ts';
import { PLATFORM, type Removal } from '../inbound/payloads.ts';
import { PATHS } from '../paths.ts';
import type { OAuthSettings, Settings } from '../settings.ts';
import { Installs } from './installs.ts';
import { oauthRoutes } from './oauth.ts';

/** Where the bot is installed: in the one workspace of its token, or wherever it was added. */
interface Workspaces {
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
  let verifiedAt = -Infinity;
  return {
    routes: [],
    async start() {
      const { space, name, missingScopes } = await identify(apiUrl, botToken);
      verifiedAt = now();
      log.info({ space }, `Signed in to Slack, in ${name}`);
      if (missingScopes?.length) log.warn({ space }, scopeRemedy(missingScopes));
      if (space) await app.setPresence(PLATFORM, space, true, verifiedAt);
    },
    tokenFor: () => Promise.resolve(botToken),
    remove: ({ at }) => Promise.resolve(at >= verifiedAt),
  };
}

function manyWorkspaces(settings: OAuthSettings, host: Host): Workspaces {
  const installs = new Installs(host, settings.secret);
  return {
    routes: oauthRoutes(settings, installs, host),
    start() {
      host.log.info({}, `Add the bot to Slack at ${settings.publicUrl}${PATHS.install}`);
      return Promise.resolve();
    },
    tokenFor: (space) => installs.tokenFor(space),
    remove: (removal) => installs.remove(removal),
  };
}
