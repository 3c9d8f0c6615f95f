/** What an auditor waits for on a long trail. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SYSTEM } from '../../src/engine/server/access/actor';
import { closeApp } from '../../src/engine/server/core/app';
import { readSettings } from '../../src/engine/server/core/settings';
import { readerFor } from '../../src/engine/server/core/work';
import { openInstallation } from '../../src/engine/server/serve';
import { project } from '../../src/generated/project';
import { eventActivity } from '../../src/modules/audit/server/events/activity';
import { eventChoices } from '../../src/modules/audit/server/events/choices';
import { inWords, verifyChain } from '../../src/modules/audit/server/events/verify';
import { addSample } from '../sample/add';
import type { Figure } from './figure';
import { timed } from './support/measure';

const EVENTS = 50_000;
const ROUNDS = 3;

export async function run(): Promise<Figure[]> {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'haven-bench-'));
  const app = await openInstallation(project, readSettings(project, { DATA_DIR, LOG_LEVEL: 'error' }));
  const asking = (query: object): never => ({ ...readerFor(app, SYSTEM), query }) as never;
  const tasks = {
    async 'Verify the trail'() {
      const result = await verifyChain(app, []);
      if (!result.intact) throw new Error(inWords(result));
    },
    'Activity chart': () => eventActivity(asking({})),
    'Activity chart of one action': () => eventActivity(asking({ action: 'update' })),
    'Search the names of the person filter': () => eventChoices(asking({ field: 'user', q: 'nobody' })),
  };
  try {
    await addSample(app, { users: 1000, scans: 0, events: EVENTS }, () => undefined);
    const figures: Figure[] = [];
    for (const [name, task] of Object.entries(tasks)) {
      const ours: number[] = [];
      for (let round = 0; round < ROUNDS; round++) ours.push(await timed(task));
      figures.push({ name: `${name}, ${EVENTS.toLocaleString('en')} events`, unit: 'ms', ours });
    }
    return figures;
  } finally {
    await closeApp(app);
    rmSync(DATA_DIR, { recursive: true });
  }
}
