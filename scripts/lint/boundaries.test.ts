import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function refusals(filePath, specifier, name = 'anything') {
  const [{ messages }] = await eslint.lintText(`import { ${name} } from '${specifier}';\nvoid ${name};\n`, {
    filePath,
  });
  return messages.map(({ message }) => message).join('\n');
}

test.each([
  ['src/engine/server/new.ts', '../../modules/identity/server', 'imports no module'],
  ['src/engine/web/new.ts', '../../generated/client', 'nothing generated'],
  ['src/engine/web/new.ts', 'haven-console/client', 'nothing generated'],
  ['src/modules/chat/server/new.ts', '../../identity/server/session/logins', 'inside of identity'],
  ['src/modules/chat/server/new.ts', '../../../engine/server/core/work', "the package's entries"],
  ['src/modules/identity/server/new.ts', '../../chat/server', 'close a cycle'],
  ['src/modules/chat/server/new.ts', '../../firewall/server', 'x-needs'],
  ['src/modules/chat/web/new.ts', 'haven-console/server', 'only through a contract folder'],
])('%s may not import %s', async (file, specifier, reason) => {
  expect(await refusals(file, specifier)).toContain(reason);
});

test('a cycle of files is refused', async () => {
  expect(await refusals('src/engine/server/core/failure.ts', '../access/actor', 'demand')).toContain('cycle');
});

test('a module imports the entries of the package and of the modules that it needs', async () => {
  for (const specifier of ['haven-console/server', '../../identity/server'])
    expect(await refusals('src/modules/chat/server/new.ts', specifier)).toBe('');
});
