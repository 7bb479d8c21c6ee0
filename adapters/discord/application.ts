import {
  ApplicationCommandType,
  PermissionFlagsBits,
  Routes,
  type APIApplication,
  type APIApplicationCommand,
} from 'discord.js';
import type { Api } from './api.ts';
import { commandDefinitions } from './commands.ts';
import type { Context } from './context.ts';
import { hasCode, hasStatus, isPassing } from './failure.ts';

const ENTRY_POINT_DROPPED = 50240;
const WITH_LOCALIZATIONS = new URLSearchParams({ with_localizations: 'true' });

const PERMISSIONS =
  PermissionFlagsBits.ViewChannel |
  PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.SendMessagesInThreads |
  PermissionFlagsBits.CreatePublicThreads |
  PermissionFlagsBits.EmbedLinks |
  PermissionFlagsBits.AttachFiles;

export function inviteLink(application: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${application}&scope=bot+applications.commands&permissions=${String(PERMISSIONS)}`;
}

/** A proxy may tell little or nothing of the application. */
export type Application = Partial<APIApplication>;

/** Rejects if the token or the address is wrong. */
export async function fetchApplication(api: Api): Promise<Application> {
  try {
    return (await api.bot('Get', Routes.currentApplication())) as Application;
  } catch (error) {
    if (!hasStatus(error, 404, 405, 501)) throw error;
    // Every bot needs this route, so it tells a sparing proxy from a wrong address.
    await api.bot('Get', Routes.gatewayBot());
    return {};
  }
}

/** Rejects only if another try may work. After a refusal, the commands of an earlier start stay. */
export async function registerCommands({ api, log }: Context, application: string): Promise<void> {
  const route = Routes.applicationCommands(application);
  let listingError: unknown;
  const existing = await api
    .bot('Get', route, { query: WITH_LOCALIZATIONS })
    .catch((error: unknown) => void (listingError = error));
  try {
    await api.bot('Put', route, { body: [...commandDefinitions(), ...entryPointsIn(existing)] });
  } catch (error) {
    const cause = hasCode(error, ENTRY_POINT_DROPPED) ? (listingError ?? error) : error;
    if (isPassing(cause) || hasStatus(cause, 429)) throw cause;
    log.warn({ err: error }, "Discord refused the bot's commands, so they may be missing or old");
  }
}

/** Switching Activities on adds such a command, and Discord refuses any list that omits it. */
function entryPointsIn(commands: unknown): APIApplicationCommand[] {
  const all = Array.isArray(commands) ? (commands as APIApplicationCommand[]) : [];
  return all.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
}
