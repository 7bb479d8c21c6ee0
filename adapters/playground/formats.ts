import { storedMessages } from './chat.ts';

export const FORMATS = [storedMessages];
