import type { Options } from '../contract/commands.ts';
import type { Control, Line, View } from '../contract/view.ts';
import { type Call, rewrite, runsSpace, tell } from '../core/call.ts';
import { platformOf } from '../core/services.ts';
import { spaceSettings, type SpaceSettings, spaceSettingsSchema } from '../core/space.ts';
import { checkRole, roleMoves, whyNoRole } from '../daily/index.ts';
import { type Handled, type Refusal, refuse } from '../play/reply.ts';
import { button } from '../reading/controls.ts';
import { languageButton, languageName, readSettings } from './languages.ts';

/** In place of an id: the setting is cleared. */
const NONE = 'none';
/** In place of a channel's id. Buttons carry no ids, so each one that is saved came from the platform. */
const HERE = 'here';

const choicesSchema = spaceSettingsSchema.pick({ boards: true, language: true });

/** `admin settings` shows the space's settings, and changes those that it is given. */
export function showSpaceSettings(call: Call, options: Options): Handled {
  return changeAndShow(call, options, tell);
}

export async function changeSpaceSetting(call: Call, key: string, value: string): Handled {
  if (key === 'channel' && value === HERE)
    return changeAndShow(call, { channel: call.place.channel }, rewrite);
  if ((key === 'channel' || key === 'champion') && value !== NONE)
    return refuse(call.words.spaceSettings.unknown);
  return changeAndShow(call, { [key]: value }, rewrite);
}

async function changeAndShow(call: Call, wanted: Options, answer: typeof rewrite): Handled {
  const { words, place } = call;
  const { channel, champion, ...choices } = wanted;
  const isOnlyChampion = champion !== undefined && Object.keys(wanted).length === 1;
  if (!isOnlyChampion && !(await runsSpace(call))) return refuse(words.spaceSettings.adminsOnly);
  const refusal = champion === undefined ? undefined : await refuseChampion(call, champion);
  if (refusal) return refusal;
  const chosen = readSettings(choicesSchema, choices);
  if (!chosen) return refuse(words.spaceSettings.unknown);

  const change: Partial<SpaceSettings> = {
    ...chosen,
    ...(channel && { channel: channel === NONE ? undefined : channel }),
    ...(champion && {
      champion: champion === NONE ? undefined : { role: champion, channel: place.channel },
    }),
  };
  const ref = spaceSettings.at(place);
  const settings = await call.records.transact([ref], (records) => {
    const before = records.get(ref);
    if (Object.keys(change).length === 0) return before;
    const after = { ...before, ...change };
    records.save(ref, after);
    if (champion) roleMoves.book(records, place, call.now());
    return after;
  });
  return answer(call, await spaceSettingsView(call, settings));
}

/** A role that the bot may not give yet is accepted, and the settings then show the remedy. */
async function refuseChampion(call: Call, role: string): Promise<Refusal | undefined> {
  const { champion } = call.words;
  if (!hasRoles(call)) return refuse(champion.noRoles);
  if (!call.conversation.managesRoles) return refuse(champion.needsManageRoles);
  const problem = role === NONE ? undefined : await whyNoRole(call, role);
  return problem && problem !== 'not-allowed' ? refuse(champion.problem[problem](role)) : undefined;
}

function hasRoles(call: Call): boolean {
  return platformOf(call, call.place).roles !== undefined && !call.conversation.isDm;
}

async function spaceSettingsView(call: Call, settings: SpaceSettings): Promise<View> {
  const { words } = call;
  const { boards = 'public' } = settings;
  const other = boards === 'public' ? 'private' : 'public';
  const games = gamesChannelPart(call, settings);
  const champion = await championPart(call, settings);
  return {
    lines: [
      [...words.spaceSettings.boards[boards], ' ', ...words.spaceSettings.ownChoiceWins],
      words.language.ofSpace(languageName(words, settings.language)),
      ...games.lines,
      ...champion.lines,
    ],
    controls: [
      [
        button(words.spaceSettings.makeBoards[other], 'space-set', 'boards', other),
        languageButton(words, 'space-set'),
      ],
      [...games.buttons, ...champion.buttons],
    ].filter((row) => row.length > 0),
  };
}

interface Section {
  readonly lines: readonly Line[];
  readonly buttons: readonly Control[];
}

function gamesChannelPart(call: Call, { channel }: SpaceSettings): Section {
  const words = call.words.gamesChannel;
  const { isDm } = call.conversation;
  if (isDm && channel === undefined) return { lines: [], buttons: [] };
  const canBeHere = !isDm && channel !== call.place.channel;
  return {
    lines: [channel === undefined ? words.none : words.is(channel)],
    buttons: [
      ...(canBeHere ? [button(words.makeHere, 'space-set', 'channel', HERE)] : []),
      ...(channel === undefined ? [] : [button(words.clear, 'space-set', 'channel', NONE)]),
    ],
  };
}

async function championPart(call: Call, settings: SpaceSettings): Promise<Section> {
  const words = call.words.champion;
  if (!settings.champion) return { lines: hasRoles(call) ? [words.none] : [], buttons: [] };
  return {
    lines: await checkRole(call, settings),
    buttons: [button(words.clear, 'space-set', 'champion', NONE)],
  };
}
