import { fileIn, nameOfRow, type Reader, type Wording } from 'haven-console/server';
import { FAMILIES, parentIdOf, type Family, type Version } from './families';

const hashOf = (version?: Version): string | null => fileIn(version?.buildFile)?.sha256 ?? null;

function verbOf(row: Version, previous: Version): string | undefined {
  if (row.isWithdrawn !== previous.isWithdrawn) return row.isWithdrawn ? 'Withdrew' : 'Reinstated';
  if (hashOf(row) === hashOf(previous)) return undefined;
  return `${hashOf(row) ? (hashOf(previous) ? 'Replaced' : 'Added') : 'Removed'} the build of`;
}

/** A number alone names no version, and a file's name no build. */
export async function versionWording(work: Reader, family: Family, row: Version, previous?: Version): Promise<Wording> {
  const parent = await nameOfRow(work, FAMILIES[family].parent, parentIdOf(row));
  const platform = row.platformId === null ? '' : ` for ${await nameOfRow(work, 'platform', row.platformId)}`;
  const hashes = hashOf(row) === hashOf(previous) ? [] : [hashOf(previous), hashOf(row)].filter(Boolean);
  return {
    verb: previous && verbOf(row, previous),
    name: `${row.versionNumber} of ${parent}${platform}`,
    detail: hashes.length > 0 ? `SHA-256 ${hashes.join(' → ')}` : undefined,
  };
}
