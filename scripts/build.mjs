// Builds dist/: the grammars and fonts, then every module with its types, then the command as a bundle.
import { execSync } from 'node:child_process';
import { chmodSync, copyFileSync, readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

const COMMAND = 'dist/src/cli/main.js';
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

rmSync('dist', { recursive: true, force: true });
execSync('node scripts/grammar.mjs && node scripts/fonts.mjs && tsc', { stdio: 'inherit' });
// A mail server starts `rookery deliver` for each mail, and hundreds of small modules are slow to load.
await build({
  entryPoints: [COMMAND],
  outdir: 'dist/src/cli',
  chunkNames: 'bundle/[name]-[hash]',
  allowOverwrite: true,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  // Zod alone is a hundred modules, most of them unused.
  external: Object.keys(dependencies).filter((name) => name !== 'zod'),
  logLevel: 'warning',
});
copyFileSync('node_modules/zod/LICENSE', 'dist/src/cli/bundle/LICENSE-zod');
chmodSync(COMMAND, 0o755);
