export { replayGif as default } from './replay/gif.ts';
