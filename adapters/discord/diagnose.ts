import { Routes, type APIGatewayBotInfo } from 'discord.js';
import type { Finding } from '../common/adapter.ts';
import { ADDRESS_BLOCKED, AddressBlock } from './address-block.ts';
import { createApi } from './api.ts';
import { fetchApplication, inviteLink, type Application } from './application.ts';
import { ENDPOINT_PATH } from './endpoint.ts';
import { LOGIN_RESERVE } from './logins.ts';
import { blameSetting, KEY_REFUSED, type Settings } from './settings.ts';

const PORTAL_FIELD = "Interactions Endpoint URL on your app's General Information page";

const pass = (subject: string, detail: string): Finding => ({ subject, ok: true, detail });
const fail = (subject: string, detail: string): Finding => ({ subject, ok: false, detail });

export async function diagnose(settings: Settings, publicUrl?: string): Promise<Finding[]> {
  const block = new AddressBlock(Date.now);
  const api = createApi(settings, block);
  try {
    const application = await fetchApplication(api);
    const { id, name, verify_key: key } = application;
    const findings = [pass('Discord token', name ? `Belongs to ${name}.` : 'Accepted.')];
    if (id) findings.push(checkInvite(id, application));
    if (!settings.publicKey) {
      const gateway = (await api.bot('Get', Routes.gatewayBot())) as APIGatewayBotInfo;
      findings.push(checkGateway(application, gateway));
    } else if (key) {
      findings.push(checkKey(key, settings), checkEndpoint(application, publicUrl));
    }
    return findings;
  } catch (error) {
    if (block.isBlocked) return [fail('Discord', ADDRESS_BLOCKED)];
    const detail =
      blameSetting(error, settings)?.message ??
      `Discord could not be reached (${String(error)}). Check the network, and https://discordstatus.com.`;
    return [fail('Discord', detail)];
  } finally {
    api.close();
  }
}

function checkInvite(id: string, { bot_require_code_grant: needsGrant }: Application): Finding {
  const subject = 'Discord invite';
  return needsGrant
    ? fail(subject, "Turn off Requires OAuth2 Code Grant on your app's Bot page.")
    : pass(subject, inviteLink(id));
}

function checkKey(key: string, { publicKey }: Settings): Finding {
  const subject = 'Discord public key';
  return key === publicKey ? pass(subject, 'Belongs to the same app.') : fail(subject, KEY_REFUSED);
}

function checkEndpoint(application: Application, publicUrl?: string): Finding {
  const subject = 'Discord endpoint';
  const actual = application.interactions_endpoint_url;
  const wanted = `${publicUrl ?? 'https://YOUR-HOST'}${ENDPOINT_PATH}`;
  return actual && (publicUrl ? actual === wanted : actual.endsWith(ENDPOINT_PATH))
    ? pass(subject, `Interactions are sent to ${actual}.`)
    : fail(subject, `Start the bot, then set the ${PORTAL_FIELD} to ${wanted}.`);
}

function checkGateway(application: Application, gateway: APIGatewayBotInfo): Finding {
  const subject = 'Discord gateway';
  if (application.interactions_endpoint_url) {
    return fail(
      subject,
      `Interactions are sent over HTTP instead. Clear the ${PORTAL_FIELD}, or set DISCORD_PUBLIC_KEY.`,
    );
  }
  const { remaining, total, reset_after: resetAfter } = gateway.session_start_limit;
  const logins = `${remaining} of today's ${total} logins are left.`;
  return remaining > LOGIN_RESERVE
    ? pass(subject, `${logins} Recommended shards: ${gateway.shards}.`)
    : fail(
        subject,
        `${logins} The bot will wait ${Math.ceil(resetAfter / 60_000)} min for more. Find out what keeps restarting it.`,
      );
}
