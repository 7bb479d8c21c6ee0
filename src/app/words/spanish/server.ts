import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';

const CHOOSE_CHANNEL = command('admin settings', { channel: '#…' });
const CHOOSE_ROLE = command('admin settings', { champion: '@…' });

export const gamesChannel: Translated<'gamesChannel'> = {
  pointer: (channel) => [
    'El reto diario se juega en ',
    { channel },
    '. Jugar aquí abriría una clasificación aparte.',
  ],
  is: (channel) => [
    'Canal de juegos: ',
    { channel },
    '. Los canales sin reto propio remiten a él.',
  ],
  none: line('No hay canal de juegos. Elige uno con ', CHOOSE_CHANNEL, '.'),
  ask: (channel) => [{ bold: '¿Usar ' }, { channel }, { bold: ' como canal de juegos?' }],
  purpose:
    'Publicaré el reto diario en el canal de juegos, y los canales sin reto propio remitirán a él.',
  playHere: 'Jugar aquí de todos modos',
  makeHere: 'Usar como canal de juegos',
  clear: 'Sin canal de juegos',
  choose: 'Elegir el canal de juegos',
  keep: 'Sí, ese',
  pick: 'O elige otro canal',
};

export const champion: Translated<'champion'> = {
  on: (role, channel) => [
    'Rol de campeón: ',
    { role },
    ', para quien ganó la semana pasada en ',
    { channel },
    '.',
  ],
  none: line(
    'No hay rol de campeón. Para dar uno a quien gane cada semana, usa ',
    CHOOSE_ROLE,
    '.',
  ),
  noRoles:
    'El rol de campeón es solo para servidores de Discord. La primera publicación de la semana anuncia el título igualmente.',
  needsManageRoles: 'Para elegir el rol de campeón hace falta el permiso Gestionar roles.',
  problem: {
    unusable: () => [
      '⚠️ Ese rol de campeón no se puede dar a nadie. Crea un rol sin permisos y elígelo con ',
      CHOOSE_ROLE,
      '.',
    ],
    'has-permissions': (role) => [
      '⚠️ No daré ',
      { role },
      ' a los campeones mientras tenga permisos. Quítalos en Ajustes del servidor → Roles y en cada canal que lo incluya, o elige otro rol.',
    ],
    'not-allowed': (role) => [
      '⚠️ Aún no puedo dar ',
      { role },
      ' a los campeones. En Ajustes del servidor → Roles, dame el permiso Gestionar roles y arrastra mi rol por encima.',
    ],
  },
  clear: 'Sin rol de campeón',
};
