import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';

const CHOOSE_CHANNEL = command('admin settings', { channel: '#…' });
const CHOOSE_ROLE = command('admin settings', { champion: '@…' });

export const gamesChannel: Translated<'gamesChannel'> = {
  pointer: (channel) => [
    'O jogo do dia acontece em ',
    { channel },
    '. Jogar aqui abriria uma classificação separada.',
  ],
  is: (channel) => [
    'Canal de jogos: ',
    { channel },
    '. Os canais sem jogo do dia próprio apontam para lá.',
  ],
  none: line('Não há canal de jogos. Escolha um com ', CHOOSE_CHANNEL, '.'),
  ask: (channel) => [{ bold: 'Usar ' }, { channel }, { bold: ' como canal de jogos?' }],
  purpose:
    'Vou publicar o jogo do dia no canal de jogos, e os canais sem um próprio vão apontar para lá.',
  playHere: 'Jogar aqui mesmo assim',
  makeHere: 'Usar como canal de jogos',
  clear: 'Sem canal de jogos',
  choose: 'Escolher o canal de jogos',
  keep: 'Sim, esse',
  pick: 'Ou escolha outro canal',
};

export const champion: Translated<'champion'> = {
  on: (role, channel) => [
    'Cargo de campeão: ',
    { role },
    ', para quem venceu a semana passada em ',
    { channel },
    '.',
  ],
  none: line(
    'Não há cargo de campeão. Para dar um a quem vencer cada semana, use ',
    CHOOSE_ROLE,
    '.',
  ),
  noRoles:
    'O cargo de campeão é só para servidores do Discord. A primeira publicação da semana anuncia o título mesmo assim.',
  needsManageRoles: 'Para escolher o cargo de campeão, é preciso ter a permissão Gerenciar cargos.',
  problem: {
    unusable: () => [
      '⚠️ Esse cargo de campeão não pode ser dado a ninguém. Crie um cargo sem permissões e escolha-o com ',
      CHOOSE_ROLE,
      '.',
    ],
    'has-permissions': (role) => [
      '⚠️ Não vou dar ',
      { role },
      ' aos campeões enquanto ele tiver permissões. Remova-as em Configurações do servidor → Cargos e em cada canal que o liste, ou escolha outro cargo.',
    ],
    'not-allowed': (role) => [
      '⚠️ Ainda não posso dar ',
      { role },
      ' aos campeões. Em Configurações do servidor → Cargos, me dê a permissão Gerenciar cargos e arraste meu cargo para cima dele.',
    ],
  },
  clear: 'Sem cargo de campeão',
};
