// Worker threads do not inherit the loader that reads TypeScript.
import { register } from 'tsx/esm/api';

register();
export default (await import('./self-play.ts')).playAndLearn;
