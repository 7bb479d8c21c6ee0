// How each language writes a time of day. Any of them is read for anyone, so no word may have two
// meanings here. Commas part the words, and accents, spaces and hyphens may be left out.

/** From one o'clock to twelve. */
export const ENGLISH_HOURS = 'one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve';

/** These also begin the names of places, as in Tres Arroyos, so one alone is not a time. */
export const OTHER_HOURS = [
  'eins,zwei,drei,vier,fünf,sechs,sieben,acht,neun,zehn,elf,zwölf',
  'ein',
  'una,dos,tres,cuatro,cinco,seis,siete,ocho,nueve,diez,once,doce',
  'une,deux,trois,quatre,cinq,six,sept,huit,neuf,dix,onze,douze',
  'uma,duas,três,quatro,cinco,seis,sete,oito,nove,dez,onze,doze',
  'час,два,три,четыре,пять,шесть,семь,восемь,девять,десять,одиннадцать,двенадцать',
  'первого,второго,третьего,четвёртого,пятого,шестого,седьмого,восьмого,девятого,десятого,одиннадцатого,двенадцатого',
  '一,二,三,四,五,六,七,八,九,十,十一,十二',
];

/** Each meaning, with the words for it. */
export type Glossary<Meaning> = readonly (readonly [Meaning, string])[];

export const NAMED_HOURS: Glossary<number> = [
  [12, 'noon,midday,mittag,mittags,mediodía,midi,meio-dia,ao meio-dia,полдень,正午'],
  [0, 'midnight,mitternacht,medianoche,minuit,meia-noite,полночь,真夜中'],
];

/** Minutes that are said before the hour. "Halb zehn" is half an hour before ten. */
export const MINUTES_BEFORE: Glossary<number> = [
  [30, 'half past,half'],
  [15, 'quarter past,a quarter past,viertel nach'],
  [-15, 'quarter to,a quarter to,viertel vor,drei viertel,без четверти,без пятнадцати'],
  [-15, 'cuarto para las,quinze para as'],
  [-30, 'halb,пол,половина,половине'],
  [-45, 'четверть'],
];

/** Minutes that are said after the hour. */
export const MINUTES_AFTER: Glossary<number> = [
  [15, 'fifteen,fünfzehn,y cuarto,y quince,et quart,quinze,e quinze,пятнадцать,十五分'],
  [
    30,
    'thirty,dreißig,y media,y treinta,et demi,et demie,trente,e meia,e trinta,тридцать,半,三十分',
  ],
  [45, 'forty-five,fünfundvierzig,quarante-cinq,сорок пять,四十五分'],
  [-15, 'menos cuarto,moins le quart,moins quart'],
];

export type PartOfDay = 'am' | 'pm' | 'morning' | 'midday' | 'afternoon' | 'evening' | 'night';

export const PARTS_OF_DAY: Glossary<PartOfDay> = [
  ['am', 'morning,in the morning,at morning,de la madrugada,da madrugada'],
  ['pm', 'afternoon,in the afternoon,at afternoon,evening,in the evening,at evening'],
  ['afternoon', 'nachmittags,am nachmittag,de la tarde,de l après-midi,da tarde,午後'],
  ['morning', 'morgens,am morgen,früh,vormittags,am vormittag,de la mañana,du matin,le matin'],
  ['morning', 'da manhã,утра,утром,午前,朝,毎朝,早朝'],
  ['midday', 'mittags,del mediodía,del día,дня,днём,昼'],
  ['evening', 'abends,am abend,de la noche,du soir,le soir,da noite,вечера,вечером,夕方,晩,毎晩'],
  ['night', 'night,in the night,at night,nachts,de la nuit,ночи,ночью,夜,夜中,深夜'],
];

export const AT = 'um,a las,a la,las,al,à,às,в';
export const HOUR_UNITS =
  'o clock,h,hr,hrs,hs,hours,uhr,hora,horas,heure,heures,ч,час,часа,часов,時,じ';
export const AND = 'und,y,con,et,e,и';
export const MINUTE_UNITS = 'mn,min,minutes,minuten,minutos,м,мин,минут,минута,минуты,分,ふん,ぷん';
/** What may end a time without changing it. */
export const ENDINGS = 'sharp,en punto,pile,em ponto,ровно,ちょうど,に,から';
