import type { Translated } from '../translation.ts';

export const remedies: Translated<'remedies'> = {
  'add-to-channel': 'Não consigo ver este canal. Me adicione a ele.',
  'allow-direct-messages':
    'Permita minhas mensagens diretas nas suas configurações de privacidade.',
  reinstall: 'Instale o Yukon de novo neste workspace, com todas as permissões que ele pede.',
  'grant-permissions':
    'Em Editar canal → Permissões, me dê Ver canal, Enviar mensagens e Anexar arquivos. Em um tópico, também Enviar mensagens em tópicos.',
  'reopen-thread': 'Reabra e destranque este tópico, ou use um canal comum.',
  'add-to-thread': 'Este tópico é privado. Me mencione nele para me adicionar.',
  'invite-to-server':
    'Este servidor tem meus comandos, mas eu não estou nele. Me convide pelo link abaixo.',
  'invite-to-channel': 'Me adicione a este canal com /invite @Yukon.',
  'invite-to-hidden-channel':
    'Me adicione a este canal com /invite @Yukon. Não posso publicar nas mensagens diretas de outras pessoas.',
  'allow-posting':
    'Deixe o Yukon publicar aqui, nas permissões de postagem das configurações do canal.',
  'turn-on-messages-tab': 'Ative Messages Tab, na seção App Home das configurações do app Yukon.',
  'raise-message-limit':
    'Este workspace atingiu o limite de mensagens do Slack. Peça ao proprietário para aumentá-lo.',
};
