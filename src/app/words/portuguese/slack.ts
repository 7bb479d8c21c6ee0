import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';

export const slack: Translated<'slack'> = {
  unknownName: 'Alguém',
  sentToDm: 'Enviei por mensagem direta.',
  openDm: 'Abrir mensagens',
  pictureIsOld: '⏳ Imagem antiga. Vale o texto acima.',
  oldPictureAlt: 'Uma posição anterior',
  install: {
    ready: 'O Yukon está pronto',
    firstStep: line('Volte ao Slack e digite ', command('new'), '.'),
    failed: 'O Yukon não foi adicionado',
    whyFailed: 'A solicitação foi cancelada, demorou demais ou falhou.',
    tryAgain: 'Tentar de novo',
  },
};
