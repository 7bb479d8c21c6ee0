// Bundles the page into dist, from where the bot serves it.
import { build } from 'esbuild';

await build({
  entryPoints: ['main.ts', 'style.css', 'index.html', 'icon.svg'],
  absWorkingDir: `${import.meta.dirname}/page`,
  outdir: '../../../dist/web-page',
  bundle: true,
  minify: true,
  format: 'esm',
  target: ['chrome111', 'firefox121', 'safari16.4'],
  loader: { '.html': 'copy', '.svg': 'copy' },
  assetNames: '[name]',
  // The bot serves these from the renderer and from the font's package.
  external: ['cards-*.png', '*.ttf'],
  logLevel: 'warning',
});
