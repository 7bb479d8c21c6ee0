import type { Translated } from '../translation.ts';

export const remedies: Translated<'remedies'> = {
  'add-to-channel': 'Ich sehe diesen Kanal nicht. Füge mich hinzu.',
  'allow-direct-messages':
    'Erlaube in deinen Privatsphäre-Einstellungen Direktnachrichten von mir.',
  reinstall: 'Installiere Yukon in diesem Workspace neu, mit allen angefragten Berechtigungen.',
  'grant-permissions':
    'Gib mir unter Kanal bearbeiten → Berechtigungen „Kanal ansehen“, „Nachrichten senden“ und „Dateien anhängen“. Ein Thread braucht auch „Nachrichten in Threads senden“.',
  'reopen-thread': 'Öffne und entsperre diesen Thread, oder nimm einen normalen Kanal.',
  'add-to-thread': 'Dieser Thread ist privat. Erwähne mich darin, um mich hinzuzufügen.',
  'invite-to-server':
    'Dieser Server hat meine Befehle, aber mich nicht. Lade mich über den Link unten ein.',
  'invite-to-channel': 'Hol mich mit /invite @Yukon in diesen Kanal.',
  'invite-to-hidden-channel':
    'Hol mich mit /invite @Yukon in diesen Kanal. In fremden Direktnachrichten kann ich nicht posten.',
  'allow-posting': 'Erlaube Yukon in den Einstellungen dieses Kanals, hier zu posten.',
  'turn-on-messages-tab':
    'Schalte in Yukons App-Einstellungen unter „App Home“ den „Messages Tab“ ein.',
  'raise-message-limit':
    'Dieser Workspace hat Slacks Nachrichtenlimit erreicht. Bitte die Person, der er gehört, es zu erhöhen.',
};
