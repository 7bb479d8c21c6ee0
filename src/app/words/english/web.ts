import type { Card, Suit } from '../../../engine/cards.ts';
import type { Line } from '../../contract/view.ts';
import { cards } from './cards.ts';

const list = (all: readonly Card[]): string => all.map(cards.spoken).join(', ');

/** The live board: the way to it from the chat, and all that its page says. */
export const web = {
  openBoard: 'Open board',
  /** The link itself. */
  playInBrowser: 'Play in the browser',
  linkReady: (minutes: number): Line => [
    `Drag the cards in your browser, on this same game. The link works for ${minutes} minutes. Keep it to yourself: whoever opens it plays as you.`,
  ],
  needsAddress: [
    'The browser board is not set up here. Whoever hosts me would have to set ',
    { code: 'PUBLIC_URL' },
    ' to the https address at which I can be reached.',
  ] as Line,

  connecting: 'Fetching your cards…',
  /** Old links are not kept, so one that has expired cannot be told from one that is mistyped. */
  expired:
    "This link doesn't work. It may be too old, or copied wrongly. For a new one, tap Open board in the chat, or type /yukon open.",
  noLink: 'To play here, tap Open board on your game in the chat, or type /yukon open.',

  /** Why the bot closed a connection. */
  goodbye: {
    restarting: 'The bot is restarting. Your game is safe, and will be back in a moment.',
    unavailable: "I can't reach your game just now. It is safe, and I'll keep trying.",
    full: "Too many boards are open just now. I'll keep trying, or you can play on in the chat.",
    tooFast: "That's too fast for me. Back in a moment…",
    tooSlow: 'The connection is very slow. Trying again…',
    tooLarge: 'This page sent a message that was too large. Reload it to carry on.',
    unreadable: "This page sent a message that I can't read. Reload it to carry on.",
    tooManyTabs: 'You have opened newer boards in other tabs. Reload this one to play here.',
  },

  page: {
    offline: "You're offline. Your game is safe, and will reconnect by itself.",
    waitForConnection: 'That needs the connection. Try again when it is back.',
    interrupted: 'The connection dropped just then. If nothing happened, try again.',
    noMove: 'That card has no move just now.',
    chooseTarget: 'It can go to more than one place. Pick one.',
    more: 'More',
    close: 'Close',
    cancel: 'Cancel',
    howToPlay: 'How to play',
    foundations: {
      C: 'Clubs foundation',
      D: 'Diamonds foundation',
      H: 'Hearts foundation',
      S: 'Spades foundation',
    } as Record<Suit, string>,
    help: [
      'Send all 52 cards home, each suit from Ace to King. Any face-up card can move, with everything on top of it. Only a King goes to an empty column.',
      'Drag a card, or tap it to play it.',
    ],
    /** Each is the keys, then what they do. The letters are the same in every language. */
    keys: [
      ['1 – 7', 'Go to a card that can move in that column'],
      ['N', 'Go to the next card that can move'],
      ['← ↑ ↓ →', 'Look through the cards'],
      ['Enter', 'Play the card. With a choice, press the column’s number, or 0 for home'],
      ['Esc', 'Put the card back'],
      ['H', 'Hint'],
      ['U, R', 'Undo, redo'],
    ] as [string, string][],
  },

  firstMove: 'Drag a card, or tap it to play it.',
  notOffered: "That can't be done just now.",
  outOfDate: 'The game had already moved on. This is how it stands now.',
  moderateInChat: 'If you are a moderator, do it in the chat.',
  backTo: (title: string): string => `Back to ${title}`,
  gameOver: 'Game over',
  rule: {
    yukon: 'A card goes on an exposed card that is one rank higher and of the other colour.',
    russian: 'A card goes on an exposed card that is one rank higher and of the same suit.',
    alaska: 'A card goes on an exposed card that is one rank higher or lower and of the same suit.',
  },
  movedBy: (name: string, move: string): string => `${name} played ${move}.`,

  // For a screen reader.
  column: (number: number, faceDown: number, faceUp: number): string =>
    faceDown + faceUp === 0
      ? `Column ${number}, empty`
      : `Column ${number}, ${faceDown} face down, ${faceUp} face up`,
  played: (move: string): string => `${move}.`,
  turnedUp: (turned: readonly Card[]): string => `Turned up: ${list(turned)}.`,
  wentHome: (gone: readonly Card[]): string =>
    gone.length > 4 ? `${gone.length} cards went home.` : `Went home: ${list(gone)}.`,
  undone: 'The move was taken back.',
  atStart: 'The cards are as they were dealt.',
};
