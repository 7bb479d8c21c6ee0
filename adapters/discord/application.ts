import { PermissionFlagsBits, Routes, type APIApplication } from 'discord.js';
import type { Log } from '../../src/app/contract/app.ts';
import type { Api } from './api.ts';
import { commandDefinitions } from './commands.ts';
import { hasStatus, isPassing } from './failure.ts';

const PERMISSIONS =
  PermissionFlagsBits.ViewChannel |
  PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.SendMessagesInThreads |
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
export async function registerCommands(api: Api, application: string, log: Log): Promise<void> {
  try {
    await api.bot('Put', Routes.applicationCommands(application), { body: commandDefinitions() });
  } catch (error) {
    if (isPassing(error) || hasStatus(error, 429)) throw error;
    log.warn({ err: error }, "Discord refused the bot's commands, so they may be missing or old");
  }
}
