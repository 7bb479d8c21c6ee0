import type { Formats } from '../common/adapter.ts';
import { messageSchema } from './message.ts';

export const FORMATS: Formats = { message: messageSchema };
