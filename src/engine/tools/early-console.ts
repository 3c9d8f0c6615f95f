/**
 * A build step that lets the console download beside the entry, not after it, for someone who is signed in.
 * It writes a script of a few hundred bytes: a file of its own, since the content security policy allows none inline.
 */
import { basename } from 'node:path';
import type { Plugin, Rollup } from 'vite';

const CONSOLE = '/generated/Console.ts';

/** A chunk's own file, its styles, and those of all that it imports statically. */
function filesOf(bundle: Rollup.OutputBundle, name: string, found = new Set<string>()): Set<string> {
  const chunk = bundle[name];
  if (chunk?.type !== 'chunk' || found.has(name)) return found;
  found.add(name);
  for (const style of chunk.viteMetadata?.importedCss ?? []) found.add(style);
  for (const imported of chunk.imports) filesOf(bundle, imported, found);
  return found;
}

function scriptFor(files: string[]): string {
  const links = files.map((file) => ({
    ...(file.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' }),
    crossOrigin: '',
    href: basename(file),
  }));
  return `if(localStorage.authToken)for(const link of ${JSON.stringify(links)})document.head.append(Object.assign(document.createElement("link"),link,{href:new URL(link.href,document.currentScript.src)}))`;
}

export const earlyConsole = (): Plugin => ({
  name: 'early-console',
  apply: 'build',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
      const entry = chunks.find(({ isEntry }) => isEntry);
      const behind = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(CONSOLE)));
      const page = bundle['index.html'];
      if (!entry || !behind || page?.type !== 'asset') return this.error(`The build lacks the page or ${CONSOLE}.`);
      const loaded = filesOf(bundle, entry.fileName);
      const source = scriptFor([...filesOf(bundle, behind.fileName)].filter((file) => !loaded.has(file)));
      const file = this.getFileName(this.emitFile({ type: 'asset', name: 'early.js', source }));
      page.source = String(page.source).replace('<script', `<script async src="/${file}"></script>\n    <script`);
    },
  },
});
