import { readFileSync } from 'node:fs';
import { packageFile } from './package-file.js';

/** The text of a file under templates/. */
export const templateText = (path: string): string => readFileSync(packageFile(`templates/${path}`), 'utf8');
