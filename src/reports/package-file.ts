import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** This file runs from src/ and from dist/src/, so the package's root is not a fixed way up. */
function packageRoot(folder: URL = new URL('.', import.meta.url)): URL {
  const isRoot = folder.pathname === '/' || existsSync(new URL('package.json', folder));
  return isRoot ? folder : packageRoot(new URL('..', folder));
}

export const packageFile = (path: string): string => fileURLToPath(new URL(path, packageRoot()));
