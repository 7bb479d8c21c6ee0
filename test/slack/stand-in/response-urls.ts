import { accept } from './content.ts';
import type { Context } from './web-api.ts';
import { Refused } from './world.ts';

const USES = 5;
const LIFETIME_MS = 30 * 60_000;

interface Grant {
  user: string;
  channel: string;
  /** The message that was clicked. */
  ts?: string;
  issuedAt: number;
  uses: number;
}

/** They work whether or not the bot is in the channel. A refused message spends a use too. */
export class ResponseUrls {
  readonly #grants = new Map<string, Grant>();
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  issue(user: string, channel: string, ts?: string): string {
    const { world, url } = this.#context;
    const id = world.nextId('R');
    this.#grants.set(id, { user, channel, ts, issuedAt: world.now(), uses: 0 });
    return `${url}/respond/${id}`;
  }

  async use(id: string, body: any): Promise<void> {
    const { world } = this.#context;
    const grant = this.#grants.get(id);
    if (!grant) throw world.violate('invalid_token', 'an unknown response URL');
    if (++grant.uses > USES) throw world.violate('used_url', 'a sixth response');
    if (world.now() - grant.issuedAt > LIFETIME_MS) throw new Refused('expired_url');
    const message = grant.ts === undefined ? undefined : world.messages.get(grant.ts);
    if (body.delete_original) {
      if (!grant.ts) throw world.violate('invalid_payload', 'a command has no message to delete');
      if (!world.messages.delete(grant.ts)) throw new Refused('message_not_found');
      return;
    }
    if (grant.ts && typeof body.replace_original !== 'boolean') {
      throw world.violate('invalid_payload', 'replace_original was left to chance');
    }
    if (!body.replace_original) {
      const onlyFor = body.response_type === 'in_channel' ? undefined : grant.user;
      world.post(grant.channel, await accept(this.#context, body), { onlyFor, responded: true });
      return;
    }
    if (!grant.ts) throw world.violate('invalid_payload', 'a command has no message to replace');
    if (!message) throw new Refused('message_not_found');
    const uploader = message.responded ? undefined : world.channels.get(message.channel)?.team;
    const hasFile = body.blocks.some((block: any) => block.slack_file);
    if (uploader && hasFile && !world.responsesShowFiles) throw new Refused('invalid_blocks');
    world.rewrite(message, await accept(this.#context, body, uploader));
  }
}
