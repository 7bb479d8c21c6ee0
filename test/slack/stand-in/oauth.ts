import { APP, Refused, type World } from './world.ts';

/** Slack's half of "Add to Slack". */
export class OAuth {
  readonly #codes = new Map<string, { team: string; scopes: string[]; redirectUri: string }>();
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  /** An admin of `team` presses Allow on the page at `url`. Returns where they are sent next. */
  allow(url: string, team: string): string {
    const { pathname, searchParams } = new URL(url);
    if (pathname !== '/oauth/v2/authorize' || searchParams.get('client_id') !== APP.clientId) {
      throw new Error(`Not this app's consent page: ${url}`);
    }
    const code = this.#world.nextId('code');
    const redirectUri = searchParams.get('redirect_uri')!;
    this.#codes.set(code, { team, scopes: searchParams.get('scope')!.split(','), redirectUri });
    return `${redirectUri}?${new URLSearchParams({ code, state: searchParams.get('state')! })}`;
  }

  /** `oauth.v2.access`. */
  exchange(args: Record<string, string>): object {
    if (args.client_id !== APP.clientId) throw new Refused('invalid_client_id');
    if (args.client_secret !== APP.clientSecret) throw new Refused('bad_client_secret');
    const grant = this.#codes.get(args.code!);
    if (!grant) throw new Refused('invalid_code');
    this.#codes.delete(args.code!);
    if (args.redirect_uri !== grant.redirectUri) throw new Refused('bad_redirect_uri');
    const team = this.#world.teams.get(grant.team)!;
    return {
      access_token: this.#world.install(team, grant.scopes),
      token_type: 'bot',
      scope: grant.scopes.join(','),
      bot_user_id: 'UBOT',
      authed_user: { id: 'UINSTALLER' },
      is_enterprise_install: team.organisation ?? false,
      team: team.organisation ? null : { id: team.id },
      enterprise: team.organisation ? { id: team.id } : null,
    };
  }
}
