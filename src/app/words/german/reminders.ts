import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';

export const reminders: Translated<'reminders'> = {
  start: 'Erinnere mich',
  stop: 'Nicht mehr erinnern',
  play: 'Spielen',
  goToChannel: 'Im Kanal spielen',
  on: [
    { bold: 'Erinnerungen sind an.' },
    ' Hast du das Tagesspiel dieses Kanals noch nicht gespielt, schicke ich dir vor Schluss eine Direktnachricht.',
  ],
  alreadyOn: [
    { bold: 'Deine Erinnerungen sind schon an.' },
    ' Sie kommen vor Schluss, wenn du noch nicht gespielt hast.',
  ],
  off: (channel) => [
    'Erinnerungen für ',
    { channel },
    ' sind aus. Mit ',
    command('remind'),
    ' schaltest du sie dort wieder ein.',
  ],
  due: (channel, time) => [
    'Das Tagesspiel in ',
    { channel },
    ' wartet auf dich. Ende: ',
    { time },
    '.',
  ],
  dmsClosed: line(
    'Ich konnte dich nicht erinnern, weil ich dir keine Direktnachrichten schicken darf. Die Erinnerungen sind aus. Erlaube sie und nutze dann ',
    command('remind'),
    '.',
  ),
  fromNextDeal: 'Für dieses Blatt ist es zu spät, die erste kommt also beim nächsten.',
  openDms:
    'Zuletzt durfte ich dir keine Direktnachrichten schicken. Erlaube sie, sonst erreicht dich keine Erinnerung.',
  last: 'Lässt du auch dieses aus, erinnere ich dich nicht mehr.',
};
