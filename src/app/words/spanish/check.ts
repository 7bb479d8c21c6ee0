import { line } from '../parts.ts';
import type { Translated } from '../translation.ts';

export const check: Translated<'check'> = {
  started:
    'Esta prueba hace cuatro preguntas, sobre un tablero de prueba público y luego sobre uno privado.',
  heading: (question, total) => `Prueba de Yukon · ${question} de ${total}`,
  ask: '¿Qué carta está boca arriba en la imagen?',
  askAgain: 'Tu clic llegó y cambié la imagen. Dale diez segundos. ¿Qué carta se ve ahora?',
  alt: (question) => `Imagen de prueba ${question}: la misma carta en cada columna`,
  ifNoClick: line(
    'Si un botón no hace nada o da un error, los clics no me llegan y las partidas tampoco funcionarán. Pide a quien aloja el bot que ejecute ',
    { code: 'yukon doctor' },
    ' y detenga cualquier segunda copia.',
  ),
  buttons: {
    noPicture: 'No hay imagen',
    noBoard: 'No veo el tablero de prueba',
  },
  closed: 'Este tablero de prueba está cerrado.',
  dm: 'Este es el mensaje de tu prueba de Yukon. No tienes que hacer nada aquí.',
  tooSoon: 'Aquí una imagen puede tardar diez segundos en verse. Vuelve a mirar y luego responde.',
  notWaiting: 'Esa prueba es de otra persona o ya no espera esta respuesta.',

  allWell: 'Prueba de Yukon: todo funciona',
  notAllWell: 'Prueba de Yukon: hay algo que revisar',
  steps: {
    publicBoard: 'Publicar un tablero',
    publicClick: 'Recibir un clic',
    publicPicture: 'Mostrar una imagen',
    publicSwap: 'Cambiar la imagen',
    edit: 'Editar la publicación',
    privateBoard: 'Enviar un tablero privado',
    privateClick: 'Recibir un clic privado',
    privatePicture: 'Mostrar una imagen privada',
    privateSwap: 'Cambiar la imagen privada',
    dm: 'Enviar un mensaje directo',
  },
  result: (step, result) => `${step}: ${result}`,
  notTried: 'sin probar',
  problems: {
    failed: 'falló',
    refused: 'rechazado',
    noBoard: 'no se vio',
    noPicture: 'sin imagen',
    oldPicture: 'quedó la imagen anterior',
    wrongCard: 'se vio otra carta',
  },
  remedies: {
    pictures:
      'Permíteme adjuntar archivos aquí. Si siguen faltando imágenes, pide a quien aloja el bot que ejecute yukon doctor.',
    swaps:
      'Hasta que las imágenes sigan a las jugadas, cada cual puede elegir texto en sus ajustes.',
    dms: 'Los recordatorios son mensajes directos. En Discord, permítelos en tus ajustes de privacidad. En Slack, activa Messages Tab en mi app.',
    tryAgain:
      'Repite la prueba. Si vuelve a fallar, quien aloja el bot puede ejecutar yukon doctor y leer el registro.',
  },
  swapsAreOff: line(
    'Desde ahora, las jugadas de este espacio de trabajo se muestran como texto. Quien aloja el bot puede definir ',
    { code: 'PUBLIC_URL' },
    ' para recuperar las imágenes. También vuelven al superar una prueba.',
  ),
  swapsNeedAdmin:
    'Si un admin de todo el espacio de trabajo hace esta prueba, podré mostrar las jugadas como texto.',
  paste: 'Puedes pegar esto en un informe de error. No contiene secretos.',
};
