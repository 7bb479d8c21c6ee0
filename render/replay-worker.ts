// Nothing here may load node-canvas. Cairo's font cache is shared by the whole process, so text
// drawn on a thread that has since ended makes a later drawing crash it.
export { encodeGif as default } from './replay/gif.ts';
