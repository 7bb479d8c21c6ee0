import { joinParts } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { cards, inMoves, moves, others } from './grammar.ts';

export const table: Translated<'table'> = {
  title: 'Gemeinsamer Tisch',
  wonBanner: 'Geschafft!',
  setUp: (starter) => [starter, ' hat einen Tisch eröffnet. Alle dürfen ziehen!'],
  lastMover: (mover) => [mover, ' hat zuletzt gezogen. Wer will, macht weiter.'],
  did: {
    undo: (who) => [who, ' hat einen Zug zurückgenommen.'],
    restart: (who) => [who, ' hat von vorn begonnen.'],
    rewind: (who) => [who, ' hat zurückgespult.'],
    help: (who) => [who, ' hat um Hilfe gebeten.'],
  },
  won: (count, par, assisted) => [
    { bold: 'Gemeinsam gewonnen' },
    ` ${inMoves(count, par, assisted)}!`,
  ],
  ended: (home) => `Die Runde am Tisch endete mit ${cards(home)} auf der Ablage.`,
  credits: (players, more) => [
    ...joinParts(
      players.map((player) => [player.name, ` ${moves(player.moves)}`]),
      ', ',
    ),
    ...(more > 0 ? [` und ${others(more)}`] : []),
  ],
  moreCredits: 'Auch am Tisch',
  noMoreCredits: 'Das waren alle.',
  moved: 'Der gemeinsame Tisch geht in einer anderen Nachricht weiter.',
  tooLate:
    'Jemand war knapp schneller, dein Klick wurde nicht gespielt. Das Spielfeld ist jetzt aktuell: Versuch es noch mal!',
  done: 'Erledigt. Der Tisch ist aktuell.',
  alreadyHere: 'Dieser Kanal hat schon einen Tisch. Hier ist er.',
  noDeal: 'Ich habe gerade kein lösbares Blatt gefunden. Versuch es gleich noch mal.',
  typedElsewhere:
    'Eingetippte Züge gehen an dein eigenes Spiel. Für den gemeinsamen Tisch wähle erst „Am Tisch mitspielen“.',
};
