import { type CallbackOptions, type Installation, InstallProvider } from '@slack/oauth';
import type { Host } from '../../common/adapter.ts';
import { type Route, send } from '../../common/http.ts';
import { clientOptions } from '../api.ts';
import { PLATFORM } from '../inbound/spaces.ts';
import { libraryLogger } from '../logger.ts';
import { SCOPES } from '../manifest.ts';
import { PATHS } from '../paths.ts';
import { deriveKey, type OAuthSettings } from '../settings.ts';
import type { Installs } from './installs.ts';
import { sendOutcomePage } from './outcome-page.ts';

/** "Add to Slack". Its state is signed and kept in a cookie, so any replica can finish it. */
export function oauthRoutes(settings: OAuthSettings, installs: Installs, host: Host): Route[] {
  const { apiUrl, publicUrl, clientId, clientSecret, secret } = settings;

  async function storeInstallation(installation: Installation): Promise<void> {
    const { isEnterpriseInstall, enterprise, team, bot } = installation;
    const space = (isEnterpriseInstall ? enterprise : team)?.id;
    if (!space || !bot) throw new Error('Slack granted no bot token');
    if (bot.refreshToken) throw new Error('Token rotation is on, which the bot does not support');
    const at = host.now();
    await installs.add(space, bot.token, at);
    await host.app.setPresence(PLATFORM, space, true, at);
    host.log.info({ space }, 'Added to a Slack workspace');
  }

  const provider = new InstallProvider({
    clientId,
    clientSecret,
    stateSecret: deriveKey(secret, 'state').toString('hex'),
    authorizationUrl: new URL('../oauth/v2/authorize', apiUrl).href,
    directInstall: true,
    installUrlOptions: { scopes: Object.keys(SCOPES), redirectUri: publicUrl + PATHS.redirect },
    installationStore: {
      storeInstallation,
      fetchInstallation: () => Promise.reject(new Error('Tokens are read through Installs')),
    },
    clientOptions: clientOptions(apiUrl),
    logger: libraryLogger((fields, message) => host.log.warn(fields, message)),
  });

  const outcomes: CallbackOptions = {
    // Slack's code works once. If the browser stayed at this address, a reload would fail.
    success: (_installation, _options, _request, response) =>
      send(response, 303, '', { location: 'installed' }),
    failure: (_error, _options, request, response) => sendOutcomePage(request, response, false),
  };

  return [
    {
      method: 'GET',
      path: PATHS.install,
      handle: (request, response) => provider.handleInstallPath(request, response),
    },
    {
      method: 'GET',
      path: PATHS.redirect,
      handle: (request, response) => provider.handleCallback(request, response, outcomes),
    },
    {
      method: 'GET',
      path: PATHS.installed,
      handle: (request, response) => sendOutcomePage(request, response, true),
    },
  ];
}
