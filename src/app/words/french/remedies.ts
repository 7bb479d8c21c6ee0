import type { Translated } from '../translation.ts';

export const remedies: Translated<'remedies'> = {
  'add-to-channel': 'Je ne vois pas ce salon. Il faut m’y ajouter.',
  'allow-direct-messages': 'Autorise mes messages privés dans tes paramètres de confidentialité.',
  reinstall:
    'Réinstalle Yukon dans cet espace de travail, avec toutes les autorisations demandées.',
  'grant-permissions':
    'Dans Modifier le salon → Permissions, accorde-moi Voir le salon, Envoyer des messages et Joindre des fichiers. Pour un fil, ajoute Envoyer des messages dans les fils.',
  'reopen-thread': 'Rouvre et déverrouille ce fil, ou utilise un salon ordinaire.',
  'add-to-thread': 'Ce fil est privé. Mentionne-moi dans le fil pour m’y ajouter.',
  'invite-to-server':
    'Ce serveur a mes commandes, mais je n’y suis pas. Invite-moi avec le lien ci-dessous.',
  'invite-to-channel': 'Ajoute-moi à ce canal avec /invite @Yukon.',
  'invite-to-hidden-channel':
    'Ajoute-moi à ce canal avec /invite @Yukon. Je ne peux pas écrire dans les messages privés des autres.',
  'allow-posting':
    'Autorise Yukon à écrire ici, dans les paramètres du canal, sous Autorisations de publication.',
  'turn-on-messages-tab':
    'Active l’onglet Messages, sous App Home dans les paramètres de l’appli Yukon.',
  'raise-message-limit':
    'Cet espace de travail a atteint la limite de messages de Slack. Demande à son propriétaire de la relever.',
};
