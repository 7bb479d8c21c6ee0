import type { App as Bolt } from '@slack/bolt';
import type { Speaker } from '../conversation.ts';
import { showHome } from '../home.ts';
import { placeOf, PLATFORM, spaceOf } from '../inbound/spaces.ts';
import type { TokenWatch } from '../install/token-watch.ts';
import type { Workspaces } from '../install/workspaces.ts';
import type { Ledger } from '../outbound/ledger.ts';
import type { Uploads } from '../outbound/uploads.ts';

export interface EventParts extends Speaker {
  readonly workspaces: Workspaces;
  readonly ledger: Ledger;
  readonly uploads: Uploads;
  readonly token?: TokenWatch;
}

/** The manifest subscribes to each of these. */
export function registerEvents(bolt: Bolt, parts: EventParts): void {
  const { directory, ledger, token, uploads, workspaces } = parts;
  const { admission, app, log } = parts.host;

  async function uninstall(space: string, eventTimeS: number): Promise<void> {
    const at = eventTimeS * 1000;
    token?.doubt(space);
    if (!(await workspaces.remove({ space, at }))) return;
    await app.setPresence(PLATFORM, space, false, at);
    await ledger.clear(space);
    await uploads.forgetSpace(space);
    log.info({ space }, 'Removed from a Slack workspace');
  }

  bolt.event('app_uninstalled', ({ body, context }) =>
    uninstall(spaceOf(context), body.event_time),
  );

  bolt.event('tokens_revoked', async ({ event, body, context }) => {
    if (event.tokens.bot?.length) await uninstall(spaceOf(context), body.event_time);
  });

  bolt.event('channel_id_changed', async ({ event, context }) => {
    if (event.old_channel_id === event.new_channel_id) return;
    const place = placeOf(spaceOf(context), event.old_channel_id);
    await ledger.moveChannel(place, event.new_channel_id);
    await app.moveChannel(place, event.new_channel_id);
  });

  bolt.event('app_home_opened', ({ event: { tab, user, channel }, context }) => {
    // The page is not worth Slack's retries, so the event does not wait for it.
    parts.inBackground(async () => {
      if (tab !== 'home') return;
      await admission?.turn();
      const place = placeOf(spaceOf(context), channel);
      const locale = await directory.localeOf(place.space, user, { wait: true });
      await showHome({ place, user, ...(locale && { locale }) }, parts);
    });
    return Promise.resolve();
  });
}
