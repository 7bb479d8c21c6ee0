import type { Translated } from '../translation.ts';
import { command, line } from '../parts.ts';
import { EXAMPLE_MOVE } from './grammar.ts';

export const help: Translated<'help'> = {
  intro: line({ bold: 'Yukon' }, ' est le solitaire où toute carte visible peut bouger.'),
  howToMove: line({ bold: 'Pour jouer' }, ', touche un coup ou tape ', EXAMPLE_MOVE, '.'),
  pages: {
    rules: 'Règles',
    marks: 'Repères',
    commands: 'Commandes',
    admin: 'Pour les admins',
    data: 'Tes données',
  },
  rules: [
    [{ bold: 'Yukon' }, ' : monte chaque famille sur sa base, de l’As au Roi.'],
    [
      '• Toute carte visible se déplace, avec celles qui la couvrent, sur une carte libre juste supérieure et de couleur opposée.',
    ],
    ['• Seul un Roi va sur une colonne vide. Une carte montée ne redescend pas.'],
    [{ bold: 'Les variantes' }],
    ['• Russe : on pose sur la carte juste supérieure de la même famille.'],
    ['• Alaska : juste supérieure ou inférieure.'],
    [
      { bold: 'Pour gagner' },
      ' : retourne d’abord les cartes cachées. Prévois un Roi avant de vider une colonne.',
    ],
    ['• Regarde au fond des colonnes.'],
    ['• Ne monte pas les cartes trop vite.'],
    ['• Garde les As à portée de main.'],
    ['Le par, c’est mon nombre de coups sans voir les cartes cachées. Bats-le !'],
    ['Après un indice, la partie est « avec aide ».'],
  ],
  marks: [
    [{ bold: 'Sur l’image' }],
    ['• J, Q, K : Valet, Dame, Roi.'],
    ['• Vert avec ▸ : la carte peut bouger.'],
    ['• Cadre doré : le dernier coup.'],
    ['• Œil : carte tout juste retournée.'],
    ['• Bleu, avec une flèche : un indice.'],
    ['• Rose, dans une analyse : ton coup.'],
    [{ bold: 'Sur un bouton' }],
    [
      '3️⃣ 7♥ → 8♠ ⭐ pose le 7♥ de la colonne 3 sur le 8♠ et retourne une carte. Le coup conseillé est vert.',
    ],
  ],
  data: [
    [{ bold: 'Ce que je garde' }],
    [
      '• Ton identifiant, tes parties, réglages, statistiques, rappels et résultats, et ton classement aux problèmes.',
    ],
    ['• Aucun nom, et aucun message du chat : je ne peux pas les lire.'],
    [
      '• Les parties sont effacées 90 jours après leur dernier coup, le reste environ un an après ta dernière partie.',
    ],
    [
      command('forget'),
      ' efface tout dès maintenant. Pour une copie ou une correction, demande à la personne qui m’héberge.',
    ],
  ],
  deleteData: 'Effacer mes données',
};
