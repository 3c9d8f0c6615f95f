import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** The scripts and styles that the page names: all that loads before the sign-in form. */
export const entryFiles = (folder: string): string[] =>
  readFileSync(join(folder, 'index.html'), 'utf8').match(/assets\/[\w.-]+\.(?:js|css)/g) ?? [];

export const entryBytes = (folder: string, suffix = '.br'): number =>
  entryFiles(folder).reduce((total, file) => total + statSync(join(folder, file + suffix)).size, 0);
