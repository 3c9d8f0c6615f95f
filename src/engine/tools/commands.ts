/** The commands that work on a project's sources. Each loads its own libraries, which are slow to load. */
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { DescriptionError } from '../generate/source';

function optionsIn<const Options extends ParseArgsConfig['options']>(args: string[], options: Options, usage: string) {
  try {
    return parseArgs({ args, options }).values;
  } catch (error) {
    throw new DescriptionError(`${(error as Error).message}\nUsage: ${usage}`);
  }
}

const generating = (): Promise<typeof import('../generate')> => import('../generate');
const building = (): Promise<typeof import('./build')> => import('./build');

const COMMANDS: Record<string, (args: string[]) => Promise<boolean | void>> = {
  async generate(args) {
    const options = {
      check: { type: 'boolean' },
      draft: { type: 'boolean' },
      drop: { type: 'string', multiple: true },
    } as const;
    const { drop: drops, ...flags } = optionsIn(args, options, 'npm run generate -- [--drop <entity>[.<field>]]…');
    await (await generating()).generate({ ...flags, drops });
  },

  async build(args) {
    const options = optionsIn(args, { 'if-stale': { type: 'boolean' } }, 'npm run build -- [--if-stale]');
    const { build, isBuilt } = await building();
    if (!options['if-stale'] || !isBuilt()) await build();
  },

  /** Before a project's server runs: catches up with its sources, and with an upgrade of the package. */
  async refresh() {
    const { build, isBuilt } = await building();
    if (isBuilt()) return;
    await (await generating()).generate({ unattended: true });
    await build();
  },

  dev: async () => (await import('./dev')).develop(),

  async test(filters) {
    await (await generating()).generate({ check: true });
    return (await import('./test')).testProject(filters);
  },
};

/** Gives the exit code. */
export async function runTool([name = '', ...args]: string[]): Promise<number> {
  try {
    return (await COMMANDS[name]?.(args)) === false ? 1 : 0;
  } catch (error) {
    console.error(error instanceof DescriptionError ? error.message : error);
    return 1;
  }
}
