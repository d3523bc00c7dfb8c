import { existsSync, readFileSync } from 'node:fs';

/** This file runs from src/ and from dist/src/, so the package's root is not a fixed way up. */
function packageRoot(folder: URL = new URL('.', import.meta.url)): URL {
  const isRoot = folder.pathname === '/' || existsSync(new URL('package.json', folder));
  return isRoot ? folder : packageRoot(new URL('..', folder));
}

/** The text of a file under templates/. */
export const templateText = (path: string): string =>
  readFileSync(new URL(`templates/${path}`, packageRoot()), 'utf8');
