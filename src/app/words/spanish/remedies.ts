import type { Translated } from '../translation.ts';

export const remedies: Translated<'remedies'> = {
  'add-to-channel': 'No puedo ver este canal. Añádeme a él.',
  'allow-direct-messages': 'Permite mis mensajes directos en tus ajustes de privacidad.',
  reinstall: 'Vuelve a instalar Yukon en este espacio de trabajo, con todos los permisos que pide.',
  'grant-permissions':
    'En Editar canal → Permisos, dame Ver canal, Enviar mensajes y Adjuntar archivos. En un hilo, también Enviar mensajes en hilos.',
  'reopen-thread': 'Reabre y desbloquea este hilo, o usa un canal normal.',
  'add-to-thread': 'Este hilo es privado. Mencióname en él para añadirme.',
  'invite-to-server':
    'Este servidor tiene mis comandos, pero yo no estoy. Invítame con el enlace de abajo.',
  'invite-to-channel': 'Añádeme a este canal con /invite @Yukon.',
  'invite-to-hidden-channel':
    'Añádeme a este canal con /invite @Yukon. No puedo publicar en mensajes directos ajenos.',
  'allow-posting':
    'Deja que Yukon publique aquí, en los permisos de publicación de los ajustes del canal.',
  'turn-on-messages-tab':
    'Activa Messages Tab, en la sección App Home de los ajustes de la app Yukon.',
  'raise-message-limit':
    'Este espacio de trabajo llegó al límite de mensajes de Slack. Pide a su propietario que lo amplíe.',
};
