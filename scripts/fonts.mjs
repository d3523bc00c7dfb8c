// Cuts the fonts down to what the maps write, into dist/fonts/. resvg maps a font's file anew for each letter, so a
// small file saves a third of a map's time. The whole fonts still serve for any other letter.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import subsetFont from 'subset-font';

const { resolve } = createRequire(import.meta.url);
const LETTERS = `${String.fromCharCode(...Array(256).keys())}★◆`;

mkdirSync('dist/fonts', { recursive: true });
copyFileSync(resolve('dejavu-fonts-ttf/LICENSE'), 'dist/fonts/LICENSE');
for (const file of ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf']) {
  const whole = readFileSync(resolve(`dejavu-fonts-ttf/ttf/${file}`));
  writeFileSync(`dist/fonts/${file}`, await subsetFont(whole, LETTERS, { targetFormat: 'sfnt' }));
}
