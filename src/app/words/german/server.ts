import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';

const CHOOSE_CHANNEL = command('admin settings', { channel: '#…' });
const CHOOSE_ROLE = command('admin settings', { champion: '@…' });

export const gamesChannel: Translated<'gamesChannel'> = {
  pointer: (channel) => [
    'Das Tagesspiel läuft in ',
    { channel },
    '. Hier zu spielen würde eine eigene Rangliste beginnen.',
  ],
  is: (channel) => [
    'Spielekanal: ',
    { channel },
    '. Kanäle ohne eigenes Tagesspiel verweisen dorthin.',
  ],
  none: line('Kein Spielekanal. Wähle einen mit ', CHOOSE_CHANNEL, '.'),
  ask: (channel) => [{ bold: 'Soll ' }, { channel }, { bold: ' der Spielekanal sein?' }],
  purpose: 'Im Spielekanal poste ich das Tagesspiel, und Kanäle ohne eigenes verweisen dorthin.',
  playHere: 'Trotzdem hier spielen',
  makeHere: 'Zum Spielekanal machen',
  clear: 'Kein Spielekanal',
  choose: 'Spielekanal wählen',
  keep: 'Ja, dieser',
  pick: 'Oder anderen Kanal wählen',
};

export const champion: Translated<'champion'> = {
  on: (role, channel) => [
    'Siegerrolle: ',
    { role },
    ', für den letzten Wochensieg in ',
    { channel },
    '.',
  ],
  none: line('Keine Siegerrolle. Eine Rolle für den Wochensieg wählst du mit ', CHOOSE_ROLE, '.'),
  noRoles:
    'Eine Siegerrolle gibt es nur auf Discord-Servern. Der erste Post der Woche nennt den Sieg trotzdem.',
  needsManageRoles: 'Um die Siegerrolle zu wählen, brauchst du das Recht „Rollen verwalten“.',
  problem: {
    unusable: () => [
      '⚠️ Diese Siegerrolle lässt sich nicht vergeben. Erstelle eine Rolle ohne Rechte und wähle sie mit ',
      CHOOSE_ROLE,
      '.',
    ],
    'has-permissions': (role) => [
      '⚠️ Ich vergebe ',
      { role },
      ' nicht, solange sie Rechte hat. Entferne sie unter Servereinstellungen → Rollen und in jedem Kanal, der die Rolle aufführt, oder wähle eine andere.',
    ],
    'not-allowed': (role) => [
      '⚠️ Ich darf die Siegerrolle ',
      { role },
      ' noch nicht vergeben. Gib mir unter Servereinstellungen → Rollen das Recht „Rollen verwalten“ und zieh meine Rolle darüber.',
    ],
  },
  clear: 'Keine Siegerrolle',
};
