import { BOARD_PATH } from '../../app/contract/web.ts';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Where links to the live board lead. Undefined if there is no address that keeps them secret. */
export function boardUrlFor(
  publicUrl: string | undefined,
  isPlayground: boolean,
): string | undefined {
  // The playground is on the same server, under whatever name its visitor knows it by.
  if (isPlayground) return BOARD_PATH;
  const url = URL.parse(publicUrl ?? '');
  const isSafe = url && (url.protocol === 'https:' || LOOPBACK.test(url.hostname));
  return isSafe ? `${publicUrl ?? ''}${BOARD_PATH}` : undefined;
}
