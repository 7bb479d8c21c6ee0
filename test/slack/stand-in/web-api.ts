import { homeSchema } from './block-kit.ts';
import { accept } from './content.ts';
import type { Faults } from './faults.ts';
import { type Channel, Refused, type Team, type World } from './world.ts';

export interface Context {
  world: World;
  faults: Faults;
  /** The stand-in's own origin. */
  url: string;
}

type Args = Record<string, string>;
type Method = (context: Context, team: Team, args: Args) => object | Promise<object>;

function need(team: Team, scope: string): void {
  if (!team.scopes.includes(scope)) throw new Refused('missing_scope', { needed: scope });
}

function visibleChannel(world: World, team: Team, id = ''): Channel {
  const channel = world.channels.get(id);
  const hidden = channel?.kind === 'dm' || (channel?.kind === 'private' && !channel.joined);
  if (channel?.team !== team.id || hidden) throw new Refused('channel_not_found');
  return channel;
}

function writableChannel(world: World, team: Team, id = ''): Channel {
  need(team, 'chat:write');
  const channel = visibleChannel(world, team, id);
  if (channel.archived) throw new Refused('is_archived');
  if (!channel.joined && !team.scopes.includes('chat:write.public')) {
    throw new Refused('not_in_channel');
  }
  if (channel.readOnly) throw new Refused('restricted_action');
  return channel;
}

const messageIn = ({ text, blocks }: Args) => ({ text, blocks: blocks && JSON.parse(blocks) });

const READ_SCOPES = {
  public: 'channels:read',
  private: 'groups:read',
  dm: 'im:read',
  'bot-dm': 'im:read',
};

/** The methods that take a bot token. */
export const BOT_METHODS: Record<string, Method> = {
  'auth.test': (_, team) => ({
    user_id: 'UBOT',
    bot_id: 'BBOT',
    team: `Team ${team.id}`,
    is_enterprise_install: team.organisation ?? false,
    [team.organisation ? 'enterprise_id' : 'team_id']: team.id,
  }),

  async 'chat.postMessage'(context, team, args) {
    const { world } = context;
    const to = args.channel!;
    const isMember = team.organisation || world.users.get(to)?.team === team.id;
    const id = world.users.has(to) && isMember ? world.dmWith(to, team.id).id : to;
    if (writableChannel(world, team, id).blocksFiles && args.blocks!.includes('slack_file')) {
      throw new Refused('slack_connect_file_link_sharing_blocked');
    }
    // A reply to a deleted message is posted in the channel, with no error.
    const parent = world.messages.get(args.thread_ts!);
    if (parent && (parent.channel !== id || parent.onlyFor || parent.thread)) {
      throw world.violate('cannot_reply_to_message', parent.ts);
    }
    const content = await accept(context, messageIn(args), team.id);
    const { channel, ts } = world.post(id, content, parent && { thread: parent.ts });
    return { channel, ts };
  },

  async 'chat.postEphemeral'(context, team, args) {
    const { id, joined } = writableChannel(context.world, team, args.channel);
    if (!joined) throw new Refused('not_in_channel');
    const content = await accept(context, messageIn(args));
    return { message_ts: context.world.post(id, content, { onlyFor: args.user }).ts };
  },

  async 'chat.update'(context, team, args) {
    const { world } = context;
    const { id } = writableChannel(world, team, args.channel);
    const message = world.messages.get(args.ts!);
    if (message?.channel !== id || message.onlyFor) throw new Refused('message_not_found');
    if (message.responded) throw new Refused('cant_update_message');
    if (message.frozen) throw new Refused('edit_window_closed');
    world.rewrite(message, await accept(context, messageIn(args), team.id));
    return { channel: id, ts: message.ts };
  },

  'chat.delete'({ world }, team, args) {
    const { id } = writableChannel(world, team, args.channel);
    const message = world.messages.get(args.ts!);
    if (message?.channel !== id || message.onlyFor) throw new Refused('message_not_found');
    if (message.responded || message.frozen) throw new Refused('cant_delete_message');
    world.messages.delete(message.ts);
    return { channel: id, ts: message.ts };
  },

  async 'views.publish'(context, _team, args) {
    const { data, error } = homeSchema.safeParse(JSON.parse(args.view!));
    if (!data) throw context.world.violate('invalid_arguments', error.message);
    const content = await accept(context, { text: 'Home', blocks: data.blocks });
    context.world.homes.set(args.user_id!, { ...content, metadata: data.private_metadata });
    return {};
  },

  'files.getUploadURLExternal'({ world, url }, team, args) {
    need(team, 'files:write');
    if (team.uploadError) throw new Refused(team.uploadError);
    const id = world.nextId('F');
    world.files.set(id, { team: team.id, length: Number(args.length) });
    return { file_id: id, upload_url: `${url}/upload/${id}` };
  },

  'files.completeUploadExternal'({ world }, team, args) {
    const files = JSON.parse(args.files!) as { id: string }[];
    if (args.channel_id) world.violations.push('A picture was shared as a message of its own');
    for (const { id } of files) {
      const file = world.files.get(id);
      if (file?.team !== team.id || !file.bytes) throw world.violate('file_not_found', id);
      file.readyAt = world.now() + (team.processingMs ?? world.processingMs);
    }
    return { files };
  },

  'files.delete'({ world }, team, args) {
    need(team, 'files:write');
    if (world.files.get(args.file!)?.team !== team.id) throw new Refused('file_not_found');
    world.files.delete(args.file!);
    return {};
  },

  'users.info'({ world }, team, args) {
    need(team, 'users:read');
    const user = world.users.get(args.user!);
    if (!user) throw new Refused('user_not_found');
    return {
      user: {
        id: user.id,
        team_id: user.team,
        name: 'handle',
        profile: { display_name: user.name },
        is_admin: user.admin ?? false,
        is_owner: false,
        ...(args.include_locale === 'true' && { locale: user.locale }),
        ...(team.organisation && { enterprise_user: { enterprise_id: team.id } }),
      },
    };
  },

  'conversations.info'({ world }, team, args) {
    const { id, kind, creator } = visibleChannel(world, team, args.channel);
    need(team, READ_SCOPES[kind]);
    return { channel: kind === 'bot-dm' ? { id, is_im: true, user: creator } : { id, creator } };
  },
};

/** Takes a file's bytes, sent as the multipart field `body`. */
export async function receiveUpload(world: World, id: string, form: FormData): Promise<void> {
  const file = world.files.get(id);
  const bytes = Buffer.from(await (form.get('body') as Blob).arrayBuffer());
  if (file?.length !== bytes.length) throw world.violate('invalid_arguments', 'a wrong length');
  file.bytes = bytes;
}
