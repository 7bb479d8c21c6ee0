import { checkCommands, checkMessage } from './checks.ts';
import { ApiError, demand } from './errors.ts';
import type { ApiRequest } from './http.ts';
import { blankMessage, write } from './messages.ts';
import { checkSchema } from './openapi.ts';
import { botMemberJson, mayGive, overwritesJson, pings, rolesJson } from './permissions.ts';
import {
  APPLICATION_ID,
  channelJson,
  memberJson,
  messageJson,
  userJson,
  type Channel,
  type Message,
  type User,
  type World,
} from './world.ts';

const ENTRY_POINT = 4;

/** A pattern for `ApiRequest.route`, and a handler that gets the pattern's groups. */
export type Route = readonly [RegExp, (request: ApiRequest, ...groups: string[]) => unknown];

/** The routes that take the bot's token. */
export function botRoutes(world: World, gatewayUrl: string, publicKey: string): Route[] {
  const { behaviour } = world;
  let dmOpens: number[] = [];
  const nonces = new Map<string, Message>();

  function reach(id: string, { files }: ApiRequest): Channel {
    const channel = world.channels.get(id);
    if (!channel) throw new ApiError('unknownChannel');
    const isMember = !channel.guild || world.guilds.has(channel.guild);
    if (!isMember || channel.isPrivate || channel.denied === 'view') throw new ApiError('noAccess');
    if (channel.denied === 'attach' && files.length > 0) throw new ApiError('noPermission');
    return channel;
  }

  function post(request: ApiRequest, channelId: string): object {
    const { body, files } = request;
    const channel = reach(channelId, request);
    if (channel.denied === 'send') throw new ApiError('noPermission');
    if (world.users.get(channel.recipient ?? '')?.blocksDms) throw new ApiError('dmsBlocked');
    if (channel.threadState === 'locked') throw new ApiError('lockedThread');
    if (behaviour.strict) {
      checkMessage(body, true);
      checkSchema('post', body);
      demand(!body.flags, 'Only the answer to an interaction can be ephemeral');
    }
    const earlier = body.enforce_nonce ? nonces.get(body.nonce) : undefined;
    const message = earlier ?? write(world, blankMessage(world, channel), body, files);
    if (body.nonce) nonces.set(body.nonce, message);
    message.pinged = body.allowed_mentions?.roles?.filter(
      (role: string) => message.content.includes(`<@&${role}>`) && pings(world, channel, role),
    );
    channel.threadState = undefined;
    return messageJson(message);
  }

  function edit(request: ApiRequest, channelId: string, id: string): object {
    const channel = reach(channelId, request);
    const message = world.messages.get(id);
    if (message?.channel !== channel || message.onlyFor) throw new ApiError('unknownMessage');
    if (channel.threadState) throw new ApiError('archivedThread');
    if (behaviour.strict) {
      checkMessage(request.body);
      checkSchema('edit', request.body);
    }
    return messageJson(write(world, message, request.body, request.files));
  }

  function startThread(request: ApiRequest, channelId: string, id: string): object {
    const { body } = request;
    const channel = reach(channelId, request);
    if (!channel.guild || channel.thread || channel.voice) throw new ApiError('wrongChannelType');
    if (channel.deniesThreads) throw new ApiError('noPermission');
    const message = world.messages.get(id);
    if (message?.channel !== channel || message.onlyFor) throw new ApiError('unknownMessage');
    if (world.channels.has(id)) throw new ApiError('threadExists');
    demand(body.name?.length >= 1 && body.name.length <= 100, 'A name has 1 to 100 characters');
    checkSchema('thread', body);
    // It takes the id of its message.
    const thread = { id, guild: channel.guild, thread: true, parent: channelId, title: body.name };
    world.channels.set(id, thread);
    return channelJson(thread);
  }

  function remove(request: ApiRequest, channelId: string, id: string): void {
    const channel = reach(channelId, request);
    const message = world.messages.get(id);
    if (message?.channel !== channel || message.onlyFor) throw new ApiError('unknownMessage');
    if (channel.threadState) throw new ApiError('archivedThread');
    world.messages.delete(id);
  }

  function register({ body }: ApiRequest): object[] {
    const isEntryPoint = ({ type }: any): boolean => type === ENTRY_POINT;
    if (world.commands.some(isEntryPoint) && !body.some(isEntryPoint)) {
      throw new ApiError('entryPointDropped');
    }
    if (behaviour.strict) {
      checkCommands(body.filter((command: any) => !isEntryPoint(command)));
      for (const command of body) {
        // The API takes a string here, though its OpenAPI file says a number.
        const permissions = Number(command.default_member_permissions ?? 0);
        checkSchema('command', { ...command, default_member_permissions: permissions });
      }
    }
    world.commands = body;
    return listCommands();
  }

  function listCommands(): object[] {
    const added = { application_id: APPLICATION_ID, version: '1', type: 1 };
    return world.commands.map((command) => ({ id: world.newId(), ...added, ...command }));
  }

  function findUser(id: string): User {
    const user = world.users.get(id);
    if (!user) throw new ApiError('unknownUser');
    return user;
  }

  function getMember(request: ApiRequest, guild: string, id: string): object {
    getGuild(request, guild);
    if (id === APPLICATION_ID) return botMemberJson(world, guild);
    const user = findUser(id);
    if (user.hasLeft) throw new ApiError('unknownMember');
    return memberJson(user);
  }

  function openDm({ body }: ApiRequest): object {
    dmOpens = dmOpens.filter((at) => behaviour.now() - at < 60_000);
    if (dmOpens.push(behaviour.now()) > behaviour.dmOpensPerMinute)
      throw new ApiError('dmsTooFast');
    const recipient = findUser(body.recipient_id).id;
    const existing = [...world.channels.values()].find((each) => each.recipient === recipient);
    const channel = existing ?? { id: world.newId(), recipient };
    world.channels.set(channel.id, channel);
    return { id: channel.id, type: 1 };
  }

  function listGuilds({ query }: ApiRequest): object[] {
    const limit = Number(query.get('limit') ?? 200);
    demand(limit <= 200, 'A page holds 200 guilds at most');
    const later = [...world.guilds].filter((id) => id > (query.get('after') ?? ''));
    return later
      .sort()
      .slice(0, limit)
      .map((id) => ({ id }));
  }

  function getGuild(_request: ApiRequest, id: string): object {
    if (!world.guilds.has(id)) throw new ApiError('unknownGuild');
    return { id };
  }

  function getChannel(request: ApiRequest, id: string): object {
    const channel = reach(id, request);
    return channel.thread ? channelJson(channel) : withOverwrites(channel);
  }

  /** Threads are left out. */
  function listChannels(request: ApiRequest, guild: string): object[] {
    getGuild(request, guild);
    const all = [...world.channels.values()];
    return all.filter((channel) => channel.guild === guild && !channel.thread).map(withOverwrites);
  }

  function setRole(request: ApiRequest, method: string, guild: string, id: string, roleId: string) {
    getMember(request, guild, id);
    const role = world.roles.get(roleId);
    if (role?.guild !== guild) throw new ApiError('unknownRole');
    if (!mayGive(world, role)) throw new ApiError('noPermission');
    const user = findUser(id);
    const others = (user.roles ?? []).filter((each) => each !== roleId);
    user.roles = method === 'PUT' ? [...others, roleId] : others;
  }

  function listRoles(request: ApiRequest, guild: string): object[] {
    getGuild(request, guild);
    return rolesJson(world, guild);
  }

  const gateway = (): object => ({
    url: gatewayUrl,
    shards: behaviour.recommendedShards,
    session_start_limit: behaviour.logins,
  });
  const application = (): object => ({
    id: APPLICATION_ID,
    name: 'Yukon',
    verify_key: publicKey,
    bot_require_code_grant: false,
    interactions_endpoint_url: behaviour.endpoint?.() ?? null,
  });

  return [
    [/^GET \/gateway\/bot$/, gateway],
    [/^GET \/applications\/@me$/, application],
    [/^GET \/users\/@me\/guilds$/, listGuilds],
    [/^GET \/guilds\/(\d+)$/, getGuild],
    [/^GET \/guilds\/(\d+)\/members\/(\d+)$/, getMember],
    [/^GET \/guilds\/(\d+)\/roles$/, listRoles],
    [/^GET \/guilds\/(\d+)\/channels$/, listChannels],
    [/^(PUT|DELETE) \/guilds\/(\d+)\/members\/(\d+)\/roles\/(\d+)$/, setRole],
    [/^GET \/channels\/(\d+)$/, getChannel],
    [/^GET \/users\/@me$/, () => userJson({ id: APPLICATION_ID })],
    [/^GET \/users\/(\d+)$/, (_request, id) => userJson(findUser(id))],
    [/^POST \/users\/@me\/channels$/, openDm],
    [new RegExp(`^GET /applications/${APPLICATION_ID}/commands$`), listCommands],
    [new RegExp(`^PUT /applications/${APPLICATION_ID}/commands$`), register],
    [/^POST \/channels\/(\d+)\/messages$/, post],
    [/^POST \/channels\/(\d+)\/messages\/(\d+)\/threads$/, startThread],
    [/^PATCH \/channels\/(\d+)\/messages\/(\d+)$/, edit],
    [/^DELETE \/channels\/(\d+)\/messages\/(\d+)$/, remove],
  ];
}

function withOverwrites(channel: Channel): object {
  return { ...channelJson(channel), permission_overwrites: overwritesJson(channel) };
}
