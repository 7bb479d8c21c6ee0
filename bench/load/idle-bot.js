// The yardstick: a discord.js bot that answers every click with the same picture.
import { readFileSync } from 'node:fs';
import { Client, Events, GatewayIntentBits, Options } from 'discord.js';

const { DISCORD_TOKEN, DISCORD_API_URL, PICTURE } = process.env;
const files = [{ attachment: readFileSync(PICTURE), name: 'board.png' }];

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  // Keeping every clicked message would be work that it has no need to do.
  makeCache: Options.cacheWithLimits({ MessageManager: 0, GuildMemberManager: 0, UserManager: 0 }),
  rest: { api: DISCORD_API_URL },
});
client.on(Events.InteractionCreate, (click) =>
  click.update({ files, attachments: [] }).catch(console.error),
);
client.once(Events.ClientReady, () => console.error('Connected'));
await client.login(DISCORD_TOKEN);
