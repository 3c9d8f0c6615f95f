// The lint rule that keeps imports running one way: project → modules → engine.
import { existsSync, readFileSync } from 'node:fs';
import { posix, relative, sep } from 'node:path';
import { parse } from 'yaml';

const PUBLIC_ENTRIES = /^(server|web|web\/gate|contract)(\/index)?$/;

/** @param {string} module @returns {string[]} */
function needsOf(module) {
  const file = `openapi/${module}/openapi.yaml`;
  return (existsSync(file) && parse(readFileSync(file, 'utf8'))?.['x-needs']) || [];
}

/** @param {string} module @param {string} wanted @returns {boolean} */
const reaches = (module, wanted, seen = new Set()) =>
  module === wanted || (!seen.has(module) && needsOf(module).some((next) => reaches(next, wanted, seen.add(module))));

/** @param {string} path */
function placeOf(path) {
  const [, module, inside = ''] = /^src\/(?:engine|modules\/([^/]+))(?:\/(.*))?$/.exec(path) ?? [];
  return { isEngine: path.startsWith('src/engine'), module, inside, side: inside.split('/')[0] };
}

/** Why the file `from` may not import `specifier`, if it may not. @param {string} from @param {string} specifier */
function faultOf(from, specifier) {
  const here = placeOf(from);
  const entry = /^haven-console\/(.*)/.exec(specifier)?.[1];
  if (!entry && !specifier.startsWith('.')) return undefined;
  const path = entry ? undefined : posix.join(posix.dirname(from), specifier);
  const there = path ? placeOf(path) : { side: { gate: 'web', client: 'web' }[entry] ?? entry };
  if (
    ['server', 'web'].includes(there.side) &&
    ['server', 'web', 'contract'].includes(here.side) &&
    there.side !== here.side
  )
    return 'The console and the server share code only through a contract folder.';
  if (here.isEngine)
    return there.isEngine || path === 'package.json'
      ? undefined
      : 'The engine imports no module and nothing generated.';
  if (!here.module || entry || there.module === here.module) return undefined;
  if (!there.module) return "A module reaches the engine and generated code only through the package's entries.";
  if (!PUBLIC_ENTRIES.test(there.inside)) return `That is the inside of ${there.module}. Import its public entry.`;
  if (reaches(there.module, here.module))
    return `${there.module} needs ${here.module}, so this import would close a cycle.`;
  return needsOf(here.module).includes(there.module) ? undefined : `List ${there.module} in this module's x-needs.`;
}

/** @type {import('eslint').Rule.RuleModule} */
export const boundaries = {
  create(context) {
    const from = relative(context.cwd, context.filename).replaceAll(sep, '/');
    const check = ({ source }) => {
      const message = typeof source?.value === 'string' && faultOf(from, source.value);
      if (message) context.report({ node: source, message });
    };
    return { 'ImportDeclaration, ImportExpression, TSImportType, ExportNamedDeclaration, ExportAllDeclaration': check };
  },
};
