import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { earlyConsole } from './early-console.ts';

export default defineConfig(({ command }) => ({
  root: 'src/web',
  cacheDir: '../../.cache/vite',
  publicDir: false,
  plugins: [react(), earlyConsole()],
  resolve: {
    alias:
      command === 'build' ? [{ find: 'object.entries', replacement: resolve('src/engine/web/i18n/object-entries.ts') }] : [],
  },
  build: { outDir: '../../dist/web', emptyOutDir: true, reportCompressedSize: false, chunkSizeWarningLimit: 1000 },
}));
