// Builds dist/. With --types it also checks the types and writes their declarations, which takes most of the time.
import { execSync } from 'node:child_process';
import { chmodSync, copyFileSync, cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
/** Each of these is many small modules, and most of them are never used. */
const BUNDLED = [
  'zod',
  'mailparser',
  'html-to-text',
  'htmlparser2',
  'encoding-sniffer',
  'lru-cache',
  'p-limit',
  'knex',
  'fast-sha256',
  'libmime',
  '@zone-eu/mailsplit',
];
/** Knex loads each of these only for a kind of database that the judge does not use. */
const UNUSED_DIALECTS =
  /^\.\/(?:cockroachdb|mssql|mariadb|oracle|oracledb|pgnative|postgres|redshift|sqlite3)$/;
const UNUSED_DRIVERS = ['better-sqlite3', 'sqlite3', 'mysql'];
/** A bundled CommonJS package still calls `require` for whatever is left out of the bundle. */
const REQUIRE =
  "import { createRequire as requireFor } from 'node:module'; const require = requireFor(import.meta.url);";

const withoutUnusedDialects = {
  name: 'without unused dialects',
  setup(bundler) {
    bundler.onResolve({ filter: UNUSED_DIALECTS }, ({ importer }) =>
      importer.endsWith(join('knex', 'lib', 'dialects', 'index.js')) ? { external: true } : null,
    );
  },
};
const COMMAND = join('src', 'cli', 'main.ts');
const BROWSER = join('src', 'web', 'browser');
const FOR_NODE = { format: 'esm', platform: 'node', target: 'node20.19', logLevel: 'warning' };

const sourcesEndingIn = (extension) =>
  ['src', 'migrations']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => file.endsWith(extension));

/** Puts the licence of each package in a bundle beside that bundle. */
function copyLicences({ inputs }, destination) {
  const packageFolders = Object.keys(inputs).flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  for (const folder of new Set(packageFolders)) {
    for (const file of readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name))) {
      copyFileSync(join(folder, file), `${destination}/${file}-${basename(folder)}`);
    }
  }
}

rmSync('dist', { recursive: true, force: true });
await import('./fonts.mjs');
execSync('node scripts/grammar.mjs', { stdio: 'inherit' });
if (process.argv.includes('--types')) execSync('tsc --emitDeclarationOnly', { stdio: 'inherit' });

// The package's exports and the thread that draws maps are loaded module by module.
const modules = sourcesEndingIn('.ts').filter(
  (file) => file !== COMMAND && !file.startsWith(BROWSER) && !file.endsWith('.d.ts'),
);
await build({ ...FOR_NODE, entryPoints: modules, outdir: 'dist', outbase: '.' });
for (const file of sourcesEndingIn('.json')) cpSync(file, join('dist', file));

// A mail server starts `rookery deliver` for each mail, and hundreds of small modules are slow to load.
const { metafile } = await build({
  ...FOR_NODE,
  entryPoints: [COMMAND],
  outdir: 'dist/src/cli',
  chunkNames: 'bundle/[name]-[hash]',
  bundle: true,
  splitting: true,
  metafile: true,
  banner: { js: REQUIRE },
  plugins: [withoutUnusedDialects],
  external: [...Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)), ...UNUSED_DRIVERS],
});
copyLicences(metafile, 'dist/src/cli/bundle');

const script = await build({
  entryPoints: [join(BROWSER, 'play.ts'), join(BROWSER, 'caret.ts')],
  outdir: 'dist/web',
  format: 'esm',
  target: 'es2020',
  bundle: true,
  minify: true,
  metafile: true,
  logLevel: 'warning',
});
copyLicences(script.metafile, 'dist/web');
chmodSync('dist/src/cli/main.js', 0o755);
