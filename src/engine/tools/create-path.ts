import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const STOCK = /\/ra-core\/dist\/routing\/useCreatePath\.js$/;

/**
 * react-admin makes every link in `useCreatePath`, from the resource's name, and has no setting for other addresses.
 * This swaps that one file for ours, which reads them from the resource's options.
 */
export const ownCreatePath = (): Plugin => ({
  name: 'own-create-path',
  enforce: 'pre',
  load: {
    filter: { id: STOCK },
    handler: () => readFileSync(new URL('./use-create-path.js', import.meta.url), 'utf8'),
  },
});
