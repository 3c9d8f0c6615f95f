/** `npm test`: every check, and then one line that sums them up. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { findHeadlessChromium, findProgram, INSTALL_COMMANDS } from './programs';

interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

const REPORT = resolve('.cache/report.json');

async function succeeds(command: string): Promise<boolean> {
  console.log(`\n> ${command}`);
  const env = {
    ...process.env,
    PLAYWRIGHT_JSON_OUTPUT_NAME: REPORT,
    REDOCLY_TELEMETRY: 'off',
    REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true',
  };
  const [status] = (await once(spawn(command, { shell: true, stdio: 'inherit', env }), 'exit')) as [number | null];
  return status === 0;
}

const check = async (command: string): Promise<Tally> =>
  (await succeeds(command)) ? { passed: 1, failed: 0, skipped: 0 } : { passed: 0, failed: 1, skipped: 0 };

/** A runner that fails outside any test counts as one failure. */
async function suite<Report>(command: string, read: (report: Report) => Tally): Promise<Tally> {
  rmSync(REPORT, { force: true });
  const isGreen = await succeeds(command);
  const tally = existsSync(REPORT)
    ? read(JSON.parse(readFileSync(REPORT, 'utf8')) as Report)
    : { passed: 0, failed: 1, skipped: 0 };
  return { ...tally, failed: Math.max(tally.failed, Number(!isGreen)) };
}

mkdirSync('.cache', { recursive: true });
if (!findHeadlessChromium()) await succeeds('playwright install chromium');

const tallies = [
  await check('node bin/haven-console.js generate --check'),
  // Each takes one core, and they only read.
  ...(await Promise.all([
    check('redocly lint src/generated/openapi.json --config openapi/redocly.yaml --format summary'),
    check('npm run --silent lint'),
    check('prettier --log-level warn --check .'),
    check('npm run --silent typecheck'),
  ])),
  await check('node bin/haven-console.js build --if-stale'),
  await suite<Record<`num${'Total' | 'Passed' | 'Failed'}Tests`, number>>(
    `vitest run --reporter=default --reporter=json --outputFile.json="${REPORT}"`,
    ({ numTotalTests: total, numPassedTests: passed, numFailedTests: failed }) => ({
      passed,
      failed,
      skipped: total - passed - failed,
    }),
  ),
  await suite<{ stats: Record<'expected' | 'unexpected' | 'skipped', number> }>(
    'playwright test --reporter=list,json',
    ({ stats }) => ({
      passed: stats.expected,
      failed: stats.unexpected,
      skipped: stats.skipped,
    }),
  ),
];

const sum = (name: keyof Tally): number => tallies.reduce((total, tally) => total + tally[name], 0);

for (const [program, command] of Object.entries(INSTALL_COMMANDS)) {
  if (!findProgram(program)) console.log(`The tests that need ${program} were skipped. Install it with: ${command}`);
}
const [failed, skipped] =
  process.env.CI === 'true' ? [sum('failed') + sum('skipped'), 0] : [sum('failed'), sum('skipped')];
console.log(`\n${sum('passed')} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`);
process.exitCode = failed > 0 ? 1 : 0;
