import { z } from 'zod';
import type { Place } from '../../../src/app/contract/app.ts';

export const PLATFORM = 'slack';

export const id = z.string().min(1);
export const flag = z.union([z.boolean(), z.stringbool()]).nullish();

/** The fields by which a payload says which install it is for. */
export const owner = z.object({
  team_id: z.string().nullish(),
  enterprise_id: z.string().nullish(),
  is_enterprise_install: flag,
});

/**
 * A space is one install of the app: a workspace, or a whole Grid organisation. It is never the
 * home of a Slack Connect guest, who plays in the space whose message they clicked.
 */
export function spaceOf(from: z.infer<typeof owner>): string | undefined {
  return (from.is_enterprise_install ? from.enterprise_id : from.team_id) ?? undefined;
}

export function placeOf(space: string, channel: string): Place {
  return { platform: PLATFORM, space, channel };
}
