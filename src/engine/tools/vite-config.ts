import { join, resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import type { InlineConfig } from 'vite';
import { GENERATED, PACKAGE } from '../generate/layout';
import { ALIASES } from './aliases';
import { ownCreatePath } from './create-path';
import { earlyConsole } from './early-console';
import { lateExporter } from './late-exporter';

export const viteConfig = (command: 'build' | 'serve'): InlineConfig => ({
  configFile: false,
  logLevel: 'warn',
  root: resolve(GENERATED),
  cacheDir: resolve('.cache/vite'),
  publicDir: false,
  // A browser reads the catalog faster as JSON text than as code.
  json: { namedExports: false, stringify: true },
  plugins: [react(), ownCreatePath(), lateExporter(), earlyConsole()],
  resolve: {
    alias: {
      ...ALIASES,
      ...(command === 'build' && { 'object.entries': resolve(PACKAGE, 'src/engine/web/i18n/object-entries.ts') }),
    },
  },
  server: { fs: { allow: [resolve('src'), resolve('node_modules'), resolve(PACKAGE, 'src')] } },
  optimizeDeps: {
    // The package is source code, and Vite looks for libraries in it only when told to.
    exclude: ['haven-console'],
    entries: ['src', join(PACKAGE, 'src')].map((folder) => `${resolve(folder)}/**/web/**/!(*.test).{ts,tsx}`),
    rolldownOptions: { plugins: [ownCreatePath()] },
  },
  // Only the page names files from the root, so it alone changes when the console lives below a path.
  experimental: { renderBuiltUrl: (file, { hostType }) => (hostType === 'html' ? `/${file}` : { relative: true }) },
  build: {
    outDir: resolve('dist/web'),
    emptyOutDir: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
  },
});
