// Generated from openapi/ by `npm run generate`. Do not edit.
import { fileURLToPath } from 'node:url';
import { runCommandLine } from 'haven-console/server';
import { project } from './project';

const consoleFolder = fileURLToPath(new URL('../web', import.meta.url));
process.exitCode = await runCommandLine(project, process.argv.slice(2), consoleFolder);
