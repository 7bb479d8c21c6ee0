import { z } from 'zod';
import type { Place, RoleProblem, Roles } from '../contract/app.ts';
import type { Line } from '../contract/view.ts';
import type { Context } from '../core/context.ts';
import { JobQueue } from '../core/jobs.ts';
import { defineRecord } from '../core/lifecycle.ts';
import { platformOf, type Services } from '../core/services.ts';
import { IF_UNREADABLE, spaceSettings, type SpaceSettings } from '../core/space.ts';
import { KEEP, MINUTE } from '../time.ts';
import { addDays } from './days/calendar.ts';
import { channels } from './days/record.ts';
import { currentSlot } from './days/today.ts';
import { weekOf } from './standings/periods.ts';
import { readFinal } from './standings/standings.ts';

/** Many can tie for a week, and a platform limits how fast roles change. */
const CHANGES_A_RUN = 10;
const RETRY_MS = 10 * MINUTE;

/**
 * Someone who has the champion role from the bot. It is saved before the role is given, because the
 * bot cannot list a role's members, and after a crash would not know whom to take it from.
 */
export const champions = defineRecord({
  name: 'champion',
  key: ['platform', 'space', 'role', 'user'],
  schema: z.object({ v: z.literal(1), week: z.iso.date(), isGiven: z.boolean() }),
  age: (held, now) => (now - Date.parse(held.week) > KEEP.champion ? undefined : held),
  forget: 'delete',
  move: 'stay',
  async beforeForget({ platforms }, { platform, space, role, user }) {
    await platforms.get(platform)?.roles?.set(space, user, role, false);
  },
});

/** Each job gives a space's champion role to last week's winners, and takes it from anyone else. */
export const roleMoves = new JobQueue('role-move');

/** The channel whose weekly winner gets the role. */
function leagueOf({ champion, channel }: SpaceSettings): string | undefined {
  return champion && (channel ?? champion.channel);
}

/** For any change that may have given a channel's last week another winner. */
export async function moveRoleIfLeague(services: Services, place: Place): Promise<void> {
  if (!platformOf(services, place).roles) return;
  const settings = await services.records.getOr(spaceSettings.at(place), IF_UNREADABLE);
  if (leagueOf(settings) === place.channel)
    await roleMoves.book(services.records, place, nextMinute(services.now()));
}

export async function moveRole(services: Services, place: Place): Promise<boolean> {
  const { roles } = platformOf(services, place);
  if (!roles) return true;
  const next = await updateHolders(services, roles, place).catch((err: unknown) => {
    services.log.warn({ err }, 'Could not move the champion role');
    return { place, at: nextMinute(services.now()) + RETRY_MS };
  });
  if (next) await roleMoves.book(services.records, next.place, next.at);
  return true;
}

/** Gives the next run, if one is needed. */
async function updateHolders(
  services: Services,
  roles: Roles,
  from: Place,
): Promise<{ place: Place; at: number } | undefined> {
  const { records } = services;
  const { platform, space } = from;
  const settings = await records.get(spaceSettings.at(from));
  const place = { ...from, channel: leagueOf(settings) ?? from.channel };
  const title = settings.champion && { ...settings.champion, ...(await lastWeek(services, place)) };
  const waiting = new Set(title?.winners);
  let changes = 0;

  for await (const { id, ref, read } of records.scan(champions, { platform, space })) {
    if (id.role === title?.role && waiting.has(id.user)) {
      const held = read();
      if (held?.isGiven && held.week === title.week) waiting.delete(id.user);
    } else if (changes < CHANGES_A_RUN) {
      if (!(await roles.set(space, id.user, id.role, false))) continue;
      await records.remove(ref);
      changes++;
    }
  }
  // The role may have gained permissions since it was chosen.
  if (title && waiting.size > 0 && !(await roles.whyNot(space, title.role))) {
    const { role, week } = title;
    for (const user of [...waiting].slice(0, CHANGES_A_RUN - changes)) {
      const ref = champions.at({ platform, space, role, user });
      await records.overwrite(ref, { v: 1, week, isGiven: false });
      if (!(await roles.set(space, user, role, true))) break;
      await records.overwrite(ref, { v: 1, week, isGiven: true });
      changes++;
    }
  }
  // There may be more to do, or the settings or the winners may have changed during this run.
  if (changes > 0) return { place, at: nextMinute(services.now()) };
  return title && { place, at: title.closesAt + MINUTE };
}

async function lastWeek(
  services: Services,
  place: Place,
): Promise<{ week: string; winners: readonly string[]; closesAt: number }> {
  const channel = await services.records.get(channels.at(place));
  const { date, closesAt } = await currentSlot(services, place, channel);
  const final = await readFinal(services, place, weekOf(addDays(date, -7)));
  return { week: final.period.from, winners: final.champions, closesAt };
}

function nextMinute(now: number): number {
  return (Math.floor(now / MINUTE) + 1) * MINUTE;
}

/** Undefined also if the platform does not say. The job asks again before it gives the role. */
export async function whyNoRole(context: Context, role: string): Promise<RoleProblem | undefined> {
  const { place, log } = context;
  try {
    return await platformOf(context, place).roles?.whyNot(place.space, role);
  } catch (err) {
    log.warn({ err }, 'Could not check the champion role');
    return undefined;
  }
}

/** Tells an admin who gets the role, or what to mend. They may just have mended it, so it books the job. */
export async function checkRole(context: Context, settings: SpaceSettings): Promise<Line[]> {
  const [role, channel] = [settings.champion?.role, leagueOf(settings)];
  if (role === undefined || channel === undefined) return [];
  const { champion } = context.words;
  const problem = await whyNoRole(context, role);
  if (problem) return [champion.problem[problem](role)];
  await roleMoves.book(context.records, { ...context.place, channel }, context.now());
  return [champion.on(role, channel)];
}
