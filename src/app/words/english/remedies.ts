import type { Remedy } from '../../contract/remedies.ts';

export const remedies: Record<Remedy, string> = {
  'add-to-channel': "I can't see this channel. Add me to it.",
  'allow-direct-messages': 'Allow direct messages from me in your privacy settings.',
  reinstall: 'Install Yukon in this workspace again, with all the permissions that it asks for.',
  'grant-permissions':
    'In Edit Channel → Permissions, give me View Channel, Send Messages and Attach Files. A thread also needs Send Messages in Threads.',
  'reopen-thread': 'Reopen and unlock this thread, or use an ordinary channel.',
  'add-to-thread': 'This thread is private. Add me to the thread by mentioning me in it.',
  'invite-to-server': 'This server has my commands, but not me. Invite me with the link below.',
  'invite-to-channel': 'Add me to this channel with /invite @Yukon.',
  'invite-to-hidden-channel':
    "Add me to this channel with /invite @Yukon. I can't post in other people's DMs.",
  'allow-posting': "Let Yukon post here, under Posting permissions in this channel's settings.",
  'turn-on-messages-tab': "Turn on the Messages tab, under App Home in Yukon's app settings.",
  'raise-message-limit':
    "This workspace has reached Slack's limit on messages. Ask its owner to raise the limit.",
};
