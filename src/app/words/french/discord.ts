import type { Translated } from '../translation.ts';

export const discord: Translated<'discord'> = {
  onItsWay: 'Ça arrive…',
  boardUpdated: 'Le plateau ci-dessus est à jour.',
};
