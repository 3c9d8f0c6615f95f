import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { decodeText } from '../../contract/decoding';
import { StartupError } from './startup-error';

/** What dotenv would pass over, or read as something other than was meant. No value is quoted: it may be a secret. */
function mistakeIn(line: string, names: string[]): string | undefined {
  const [, given = '', rest = ''] = /^\s*(?:export\s+|set\s+|\$env:)?(\w+)(.*)/i.exec(line) ?? [];
  const name = names.find((known) => known === given.toUpperCase());
  if (!name) return undefined;
  if (!(name in parse(line))) return `must be written as ${name}=value`;
  const value = rest.replace(/^\s*[=:]/, '');
  if (/^\s*(["'`]).*\1\s*(#.*)?$/.test(value)) return undefined;
  if (/^\s*["'`“”‘’«„]/.test(value)) return `${name} must have a pair of straight quotes around its value, or none`;
  return /^[^#]*(?<!\s)#/.test(value)
    ? `${name} holds a #, which starts a comment unless the value is in quotes`
    : undefined;
}

function textOf(file: string): string {
  try {
    return decodeText(readFileSync(file));
  } catch (cause) {
    throw new StartupError(`${file} could not be read as UTF-8: ${(cause as Error).message}`, { cause });
  }
}

/** The values of a `.env` file, if there is one. Lines that are about none of `names` are left to other programs. */
export function readEnvFile(file: string, names: string[]): Record<string, string> {
  if (!existsSync(file)) return {};
  const text = textOf(file);
  const mistakes = text.split(/\r\n?|\n/).flatMap((line, index) => {
    const mistake = mistakeIn(line, names);
    return mistake ? [`${file}:${index + 1}: ${mistake}`] : [];
  });
  if (mistakes.length > 0) throw new StartupError(mistakes.join('\n'));
  return parse(text);
}
