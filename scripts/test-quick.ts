/** `npm run test:quick`: the types, and the unit and SQLite tests that lie nearest to what differs from the last commit. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename, dirname } from 'node:path';

const git = (...args: string[]): string[] =>
  execFileSync('git', args, { encoding: 'utf8' }).split('\n').filter(Boolean);

const [since = 'HEAD'] = process.argv.slice(2);
const changed = [...git('diff', '--name-only', since), ...git('ls-files', '--others', '--exclude-standard')];
const tests = git('ls-files', '--cached', '--others', '--exclude-standard', '*.test.ts').filter(
  (file) => !/^(tests\/production|template)\/|built-sizes/.test(file),
);

/** Every API test starts the whole server, so following imports would choose them all. Names and folders choose instead. */
function testsNear(file: string): string[] {
  if (tests.includes(file)) return [file];
  const module = /^(?:src\/modules|openapi)\/(\w+)\//.exec(file)?.[1];
  if (module && module !== 'engine' && !file.includes('/web/'))
    return tests.filter((test) => test.startsWith(`src/modules/${module}/`));
  const names = [basename(file).replace(/\..*/, ''), basename(dirname(file))];
  const near = tests.filter(
    (test) => dirname(test) === dirname(file) || names.some((name) => basename(test).startsWith(name)),
  );
  if (/^src\/engine\/(server|contract)\//.test(file)) near.push('tests/api/records.test.ts', 'tests/api/lists.test.ts');
  if (/\/(web|messages)\//.test(file)) near.push('tests/unit/messages.test.ts');
  return file.startsWith('src/generated/') ? [] : near;
}

async function succeeds(command: string): Promise<boolean> {
  const [code] = (await once(spawn(command, { shell: true, stdio: 'inherit' }), 'exit')) as [number];
  return code === 0;
}

const chosen = [...new Set(changed.flatMap(testsNear))];
console.log(`Checking the types, and ${chosen.length} test files. \`npm test\` runs everything.`);
const results = await Promise.all([
  succeeds('tsc'),
  chosen.length === 0 ||
    succeeds(`vitest run --project unit --project sqlite ${chosen.map((file) => JSON.stringify(file)).join(' ')}`),
]);
process.exitCode = results.every(Boolean) ? 0 : 1;
