/** `npm run sample -- --events N --users N --scans N` */
import { parseArgs } from 'node:util';
import { closeApp } from '../../src/engine/server/core/app';
import { loadEnvironment, readSettings } from '../../src/engine/server/core/settings';
import { StartupError } from '../../src/engine/server/core/startup-error';
import { openInstallation } from '../../src/engine/server/serve';
import { project } from '../../src/generated/project';
import { addSample, type Amounts } from './add';

function readAmounts(): Amounts {
  const number = { type: 'string', default: '0' } as const;
  const { values } = parseArgs({ options: { events: number, users: number, scans: number } });
  const wrong = Object.entries(values).find(([, text]) => !/^\d{1,9}$/.test(text));
  if (wrong) throw new StartupError(`--${wrong[0]} must be a whole number, not "${wrong[1]}".`);
  if (Object.values(values).every((text) => Number(text) === 0))
    throw new StartupError('Say how many rows: --events N --users N --scans N');
  if (Number(values.scans) > 0 && !project.catalog.entities.mlScan)
    throw new StartupError('--scans needs the scans module.');
  return { events: Number(values.events), users: Number(values.users), scans: Number(values.scans) };
}

try {
  const amounts = readAmounts();
  const app = await openInstallation(project, readSettings(project, loadEnvironment(project)));
  await addSample(app, amounts, (what, done) => {
    if (done === amounts[what] || done % 50_000 === 0) console.log(`${done} of ${amounts[what]} ${what}`);
  }).finally(() => closeApp(app));
} catch (error) {
  console.error(error instanceof StartupError || error instanceof TypeError ? error.message : error);
  process.exitCode = 1;
}
