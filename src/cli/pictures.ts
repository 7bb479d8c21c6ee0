import { whyNoPictures } from '../../render/index.ts';

export function picturesWarning(): string | undefined {
  const cause = whyNoPictures()?.replace(/\.$/, '');
  return (
    cause &&
    `Boards are sent as text, because ${cause}. Run npm ci on this machine, without --omit=optional. ` +
      'If that does not help, node-canvas has no binary for it.'
  );
}
