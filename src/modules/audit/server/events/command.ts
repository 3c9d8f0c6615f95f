import { open as openFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { StartupError, type Command, type Keyring } from 'haven-console/server';
import { checkpointsIn, type Checkpoint } from './checkpoints';
import { inWords, verifyChain } from './verify';

/** Line by line, since a collector's file can be larger than memory. */
async function readCheckpoints(keys: Keyring, path: string): Promise<Checkpoint[]> {
  const found: Checkpoint[] = [];
  try {
    for await (const line of (await openFile(path)).readLines()) found.push(...checkpointsIn(keys, line));
  } catch (cause) {
    throw new StartupError(`${path} could not be read: ${(cause as Error).message}`, { cause });
  }
  if (found.length === 0) throw new StartupError(`${path} holds no checkpoint that this installation signed.`);
  return found;
}

export const verifyAudit: Command = {
  usage: '[--checkpoint FILE]...',
  summary: 'Name the first altered, removed or inserted event. FILE is a downloaded checkpoint, or a syslog file.',
  async run({ args, open }) {
    const { values } = parseArgs({ args, options: { checkpoint: { type: 'string', multiple: true, default: [] } } });
    const app = await open();
    const checkpoints = (await Promise.all(values.checkpoint.map((path) => readCheckpoints(app.keys, path)))).flat();
    const result = await verifyChain(app, checkpoints);
    console.log(inWords(result));
    if (!result.intact) return 1;
    if (checkpoints.length === 0) console.log('Without --checkpoint, the loss of the newest events would not show.');
    else console.log(`Checkpoints that agree with it: ${result.checkpoints}.`);
    const outdated = checkpoints.length - result.checkpoints;
    if (outdated > 0)
      console.log(`Checkpoints that are older than the oldest event kept, and prove nothing: ${outdated}.`);
    return 0;
  },
};
