import { dmChannels } from './direct-messages.ts';
import { loginGroups } from './logins.ts';
import { guilds, lastRollCall } from './presence.ts';
import { privateThreads } from './private-threads.ts';

export const FORMATS = [dmChannels, guilds, lastRollCall, loginGroups, privateThreads];
