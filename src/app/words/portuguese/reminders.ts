import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';

export const reminders: Translated<'reminders'> = {
  start: 'Me lembre',
  stop: 'Parar lembretes',
  play: 'Jogar',
  goToChannel: 'Jogar no canal',
  on: [
    { bold: 'Lembretes ativados.' },
    ' Se você ainda não tiver jogado, mando uma mensagem direta antes de o jogo do dia deste canal encerrar.',
  ],
  alreadyOn: [
    { bold: 'Seus lembretes já estão ativados.' },
    ' Eles chegam antes de o dia encerrar, se você ainda não tiver jogado.',
  ],
  off: (channel) => [
    'Lembretes de ',
    { channel },
    ' desativados. Para voltar a recebê-los, use ',
    command('remind'),
    ' lá.',
  ],
  due: (channel, time) => [
    'O jogo do dia de ',
    { channel },
    ' está esperando por você. Encerra: ',
    { time },
    '.',
  ],
  dmsClosed: line(
    'Não consegui te lembrar porque suas mensagens diretas estão fechadas para mim, então os lembretes foram desligados. Libere-as e depois use ',
    command('remind'),
    '.',
  ),
  fromNextDeal: 'Já é tarde para este jogo, então o primeiro vem com o próximo.',
  openDms:
    'Da última vez, suas mensagens diretas estavam fechadas para mim. Libere-as, ou nenhum lembrete vai chegar.',
  last: 'Se você pular este também, paro de mandar lembretes.',
};
