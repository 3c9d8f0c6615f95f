import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import openapiTS, { astToString, type OpenAPI3 } from 'openapi-typescript';
import { generate } from 'orval';
import ts from 'typescript';
import type { ApiDocument } from './document';

const BLOB = ts.factory.createTypeReferenceNode('Blob');
const NULL = ts.factory.createLiteralTypeNode(ts.factory.createNull());

export async function apiTypes(document: ApiDocument): Promise<string> {
  const nodes = await openapiTS(structuredClone(document) as unknown as OpenAPI3, {
    silent: true,
    defaultNonNullable: false,
    transform: ({ format, type }) => {
      if (format !== 'binary') return undefined;
      return Array.isArray(type) ? ts.factory.createUnionTypeNode([BLOB, NULL]) : BLOB;
    },
  });
  return astToString(nodes);
}

/** The operations of features, with the schemas they use. The data provider makes an entity's calls from the catalog. */
function featurePart(document: ApiDocument): ApiDocument {
  const paths: ApiDocument['paths'] = {};
  for (const [path, methods] of Object.entries(document.paths)) {
    const kept = Object.entries(methods).filter(([, operation]) => operation['x-feature']);
    if (kept.length > 0) paths[path] = Object.fromEntries(kept);
  }
  const components = document.components as { schemas: Record<string, unknown>; responses: unknown };
  const schemas: Record<string, unknown> = {};
  const collect = (part: unknown): void => {
    for (const [, name = ''] of JSON.stringify(part).matchAll(/#\/components\/schemas\/(\w+)/g)) {
      if (name in schemas) continue;
      schemas[name] = components.schemas[name];
      collect(schemas[name] ?? null);
    }
  };
  collect([paths, components.responses]);
  return { ...document, paths, components: { ...components, schemas } };
}

export async function apiClient(document: ApiDocument): Promise<string> {
  mkdirSync('.cache', { recursive: true });
  const folder = mkdtempSync('.cache/orval-');
  try {
    // orval reads the function that it is to call. A stand-in spares it bundling the whole transport.
    writeFileSync(`${folder}/mutator.ts`, 'export const send = (url: string, init: RequestInit) => fetch(url, init);');
    writeFileSync(`${folder}/openapi.json`, JSON.stringify(featurePart(document)));
    await generate({
      input: { target: resolve(folder, 'openapi.json') },
      output: {
        target: resolve(folder, 'client.ts'),
        client: 'fetch',
        override: {
          header: false,
          mutator: { path: resolve(folder, 'mutator.ts'), name: 'send' },
          fetch: { includeHttpResponseReturnType: false },
        },
      },
    });
    return readFileSync(`${folder}/client.ts`, 'utf8')
      .replace("'./mutator'", "'haven-console/gate'")
      .replace(/^\/\/ eslint-disable.*\n/gm, '')
      .replace(/[ \t]+$/gm, '')
      .replace(/\n{3,}/g, '\n\n');
  } finally {
    rmSync(folder, { recursive: true });
  }
}
