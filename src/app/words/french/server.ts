import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';

const CHOOSE_CHANNEL = command('admin settings', { channel: '#…' });
const CHOOSE_ROLE = command('admin settings', { champion: '@…' });

export const gamesChannel: Translated<'gamesChannel'> = {
  pointer: (channel) => [
    'La donne du jour se joue dans ',
    { channel },
    '. Jouer ici créerait un classement à part.',
  ],
  is: (channel) => ['Salon de jeu : ', { channel }, '. Les salons sans donne du jour y renvoient.'],
  none: line('Pas de salon de jeu. Choisis-en un avec ', CHOOSE_CHANNEL, '.'),
  ask: (channel) => [{ bold: 'Faire de ' }, { channel }, { bold: ' le salon de jeu ?' }],
  purpose:
    'Je publierai la donne du jour dans le salon de jeu, et les salons qui n’en ont pas y renverront.',
  playHere: 'Jouer ici quand même',
  makeHere: 'En faire le salon de jeu',
  clear: 'Pas de salon de jeu',
  choose: 'Choisir le salon de jeu',
  keep: 'Oui, celui-là',
  pick: 'Ou choisis un autre salon',
};

export const champion: Translated<'champion'> = {
  on: (role, channel) => [
    'Rôle de champion : ',
    { role },
    ', pour qui a gagné la semaine dernière dans ',
    { channel },
    '.',
  ],
  none: line(
    'Pas de rôle de champion. Pour en donner un à qui gagne la semaine, utilise ',
    CHOOSE_ROLE,
    '.',
  ),
  noRoles:
    'Le rôle de champion n’existe que sur les serveurs Discord. La première publication de la semaine annonce quand même le titre.',
  needsManageRoles: 'Il faut la permission Gérer les rôles pour choisir le rôle de champion.',
  problem: {
    unusable: () => [
      '⚠️ Ce rôle de champion ne peut être donné à personne. Crée un rôle sans permissions, et choisis-le avec ',
      CHOOSE_ROLE,
      '.',
    ],
    'has-permissions': (role) => [
      '⚠️ Je ne donnerai pas ',
      { role },
      ' aux champions tant qu’il a des permissions. Retire-les dans Paramètres du serveur → Rôles et dans chaque salon qui le cite, ou choisis un autre rôle.',
    ],
    'not-allowed': (role) => [
      '⚠️ Je n’ai pas encore le droit de donner ',
      { role },
      ' aux champions. Dans Paramètres du serveur → Rôles, accorde-moi Gérer les rôles et place mon rôle au-dessus.',
    ],
  },
  clear: 'Pas de rôle de champion',
};
