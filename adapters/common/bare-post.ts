import type { Dispatcher } from 'undici';
import { sharedDispatcher } from './proxy.ts';

export interface BarePost {
  readonly url: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string | Buffer;
  readonly timeoutMs: number;
}

export interface BareAnswer {
  readonly status: number;
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  readonly text: string;
}

/**
 * One try at a POST, with no client library in between. For the calls that every click makes, where
 * `fetch` or a library's queues would cost as much as the move itself. Rejects if no answer comes.
 */
export async function barePost({ url, headers, body, timeoutMs }: BarePost): Promise<BareAnswer> {
  const dispatcher = await sharedDispatcher();
  const { origin, pathname, search } = new URL(url);
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let head: Omit<BareAnswer, 'text'> = { status: 0, headers: {} };
    let sending: Dispatcher.DispatchController | undefined;
    let lateness: Error | undefined;
    // The dispatcher's own limits leave out connecting, and are checked only once a second.
    const timer = setTimeout(() => {
      lateness = new Error('No answer came in time');
      sending?.abort(lateness);
      reject(lateness);
    }, timeoutMs);
    dispatcher.dispatch(
      { origin, path: pathname + search, method: 'POST', headers, body },
      {
        onRequestStart(controller) {
          sending = controller;
          if (lateness) controller.abort(lateness);
        },
        onResponseStart: (_, status, given) => void (head = { status, headers: given }),
        onResponseData: (_, chunk) => void chunks.push(chunk),
        onResponseEnd() {
          clearTimeout(timer);
          resolve({ ...head, text: Buffer.concat(chunks).toString() });
        },
        onResponseError(_, error) {
          clearTimeout(timer);
          reject(error);
        },
      },
    );
  });
}
