import { join, resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import type { InlineConfig, Rolldown } from 'vite';
import { GENERATED, PACKAGE } from '../generate/layout';
import { ALIASES } from './aliases';
import { ownCreatePath } from './create-path';
import { earlyConsole } from './early-console';
import { lateExporter } from './late-exporter';

/**
 * What loads together is one file. Each takes those of its imports that no earlier one has. Otherwise the first dialog
 * is some fifty small files, which a browser fetches six at a time.
 */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'gate', tags: ['$initial'] },
  { name: 'Console', test: /\/generated\/Console\.ts$/ },
  { name: 'overlays', test: /\/web\/ui\/overlays\.ts$/ },
  { name: 'forms', test: /\/web\/resource\/form\/(RecordDialog|Rehearsal)\.tsx$/ },
];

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
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
});
