// Compiles each grammar/NAME.ne to src/language/generated/NAME.ts. Names given as arguments limit the run.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const nearleyc = createRequire(import.meta.url).resolve('nearley/bin/nearleyc.js');
const all = readdirSync('grammar').flatMap((file) => file.match(/^(.+)\.ne$/)?.[1] ?? []);
const names = process.argv.length > 2 ? process.argv.slice(2) : all;

mkdirSync('src/language/generated', { recursive: true });
for (const name of names) {
  const code = execFileSync(process.execPath, [nearleyc, `grammar/${name}.ne`], { encoding: 'utf8' });
  writeFileSync(`src/language/generated/${name}.ts`, `// @ts-nocheck\n${code}`);
}
