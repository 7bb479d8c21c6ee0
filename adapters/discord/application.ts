import { PermissionFlagsBits, Routes, type APIApplication } from 'discord.js';
import type { Api } from './api.ts';
import { commandDefinitions } from './commands.ts';

const PERMISSIONS =
  PermissionFlagsBits.ViewChannel |
  PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.SendMessagesInThreads |
  PermissionFlagsBits.EmbedLinks |
  PermissionFlagsBits.AttachFiles;

export function inviteLink(application: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${application}&scope=bot+applications.commands&permissions=${String(PERMISSIONS)}`;
}

export async function fetchApplication(api: Api): Promise<APIApplication> {
  return (await api.bot('Get', Routes.currentApplication())) as APIApplication;
}

export async function registerCommands(api: Api, application: string): Promise<void> {
  await api.bot('Put', Routes.applicationCommands(application), { body: commandDefinitions() });
}
