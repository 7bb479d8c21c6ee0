import type { ChatEvent, PageMessage, Player, Posts } from '../protocol.ts';

const RETRY_MS = 1000;

/** Resolves once the bot has answered. Rejects with a sentence for the player. */
export async function post<Path extends keyof Posts>(
  path: Path,
  player: Player,
  body: Posts[Path],
): Promise<unknown> {
  const response = await fetch(path, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ player, ...body }),
  }).catch((cause: unknown) => {
    throw new Error('The bot did not answer. Check that it is running, then try again.', { cause });
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

interface Follower {
  /** All that the player can see, oldest first, after every change. */
  onMessages(messages: readonly PageMessage[]): void;
  onConnection(connected: boolean): void;
}

/** Follows the channel as one player, reconnecting as needed, until the result is called. */
export function follow(player: Player, follower: Follower): () => void {
  const messages = new Map<number, PageMessage>();
  let source: EventSource;
  let retry: number | undefined;

  function receive(event: ChatEvent): void {
    if (event.kind === 'all') {
      messages.clear();
      for (const message of event.messages) messages.set(message.id, message);
      follower.onConnection(true);
    } else if (event.kind === 'put') messages.set(event.message.id, event.message);
    else messages.delete(event.id);
    follower.onMessages([...messages.values()]);
  }

  function connect(): void {
    source = new EventSource(`/events?player=${player}`);
    source.onmessage = ({ data }: MessageEvent<string>) => receive(JSON.parse(data) as ChatEvent);
    source.onerror = () => {
      // The browser's own retries end for good at the first error status.
      source.close();
      follower.onConnection(false);
      retry = setTimeout(connect, RETRY_MS);
    };
  }

  connect();
  return () => {
    clearTimeout(retry);
    source.close();
  };
}
