import type { Context } from '@slack/bolt';
import type { Place } from '../../../src/app/contract/app.ts';

export const PLATFORM = 'slack';

/**
 * A space is one install of the app: a workspace, or a whole Grid organisation. It is never the
 * home of a Slack Connect guest, who plays in the space whose message they clicked.
 */
export function spaceOf({ isEnterpriseInstall, enterpriseId, teamId }: Context): string {
  // An organisation's uninstall event may have no such flag, but then it names no workspace.
  const space = isEnterpriseInstall ? enterpriseId : (teamId ?? enterpriseId);
  if (!space) throw new Error('A Slack payload names no workspace');
  return space;
}

export function placeOf(space: string, channel: string): Place {
  return { platform: PLATFORM, space, channel };
}
