import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../../scripts/programs';

/** Where an installation holds text that matches, apart from files that come and go meanwhile: in its folder, or in a dump. */
export function placesHolding({ DATA_DIR, DATABASE_URL }, pattern) {
  const found = readdirSync(DATA_DIR, { recursive: true }).filter((name) => {
    const path = join(DATA_DIR, name);
    // Closing any descriptor of a database would give up this process's locks on it, so another process reads.
    return (
      statSync(path, { throwIfNoEntry: false })?.isFile() &&
      pattern.test(
        String(
          name.startsWith('haven.sqlite') ? execFileSync('cat', [path], { maxBuffer: 2 ** 30 }) : readFileSync(path),
        ),
      )
    );
  });
  const dump =
    DATABASE_URL && execFileSync(join(findProgram('initdb'), '../pg_dump'), [DATABASE_URL], { maxBuffer: 2 ** 30 });
  return dump && pattern.test(String(dump)) ? [...found, 'pg_dump'] : found;
}
