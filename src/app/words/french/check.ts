import { line } from '../parts.ts';
import type { Translated } from '../translation.ts';

export const check: Translated<'check'> = {
  started:
    'Ce test pose quatre questions, sur un plateau de test public puis sur un plateau privé.',
  heading: (question, total) => `Test de Yukon · ${question} sur ${total}`,
  ask: 'Quelle carte est face visible sur l’image ?',
  askAgain:
    'Ton clic est arrivé et j’ai changé l’image. Laisse-lui dix secondes. Quelle carte vois-tu maintenant ?',
  alt: (question) => `Image de test ${question} : la même carte dans chaque colonne`,
  ifNoClick: line(
    'Si un bouton ne fait rien ou affiche une erreur, les clics ne me parviennent pas, en partie non plus. Demande à la personne qui m’héberge de lancer ',
    { code: 'yukon doctor' },
    ' et d’arrêter toute autre copie du bot.',
  ),
  buttons: {
    noPicture: 'Pas d’image',
    noBoard: 'Je ne vois pas de plateau',
  },
  closed: 'Ce plateau de test est fermé.',
  dm: 'Voici le message de ton test de Yukon. Il n’y a rien à faire ici.',
  tooSoon: 'Ici, une image peut mettre dix secondes à s’afficher. Regarde à nouveau, puis réponds.',
  notWaiting: 'Ce test est celui de quelqu’un d’autre, ou n’attend plus cette réponse.',

  allWell: 'Test de Yukon : tout fonctionne',
  notAllWell: 'Test de Yukon : un point est à revoir',
  steps: {
    publicBoard: 'Publier un plateau',
    publicClick: 'Recevoir un clic',
    publicPicture: 'Afficher une image',
    publicSwap: 'Changer l’image',
    edit: 'Modifier la publication',
    privateBoard: 'Envoyer un plateau privé',
    privateClick: 'Recevoir un clic privé',
    privatePicture: 'Afficher une image privée',
    privateSwap: 'Changer l’image privée',
    dm: 'Envoyer un message privé',
  },
  result: (step, result) => `${step} : ${result}`,
  notTried: 'non testé',
  problems: {
    failed: 'échec',
    refused: 'refus',
    noBoard: 'non vu',
    noPicture: 'pas d’image',
    oldPicture: 'l’ancienne image est restée',
    wrongCard: 'une autre carte a été vue',
  },
  remedies: {
    pictures:
      'Autorise-moi à joindre des fichiers ici. Si les images manquent encore, demande à la personne qui m’héberge de lancer yukon doctor.',
    swaps:
      'Tant que les images ne suivent pas les coups, chacun peut choisir le texte dans ses réglages.',
    dms: 'Les rappels sont des messages privés. Sur Discord, autorise-les dans tes paramètres de confidentialité. Sur Slack, active l’onglet Messages de mon appli.',
    tryAgain:
      'Relance le test. S’il échoue encore, la personne qui m’héberge peut lancer yukon doctor et lire mon journal.',
  },
  swapsAreOff: line(
    'Désormais, les coups s’affichent en texte dans cet espace de travail. La personne qui m’héberge peut définir ',
    { code: 'PUBLIC_URL' },
    ' pour retrouver les images. Un test réussi les rétablit aussi.',
  ),
  swapsNeedAdmin:
    'Si un admin de tout l’espace de travail lance ce test, je pourrai afficher les coups en texte.',
  paste: 'Tu peux coller ceci dans un rapport de bug. Il n’y a là aucun secret.',
};
