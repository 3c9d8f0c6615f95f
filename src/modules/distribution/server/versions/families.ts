import type { Db, Stored } from 'haven-console/server';

/** Versions of software and of submodules follow the same rules, each under its own parent. */
export const FAMILIES = {
  version: { parent: 'software', parentField: 'softwareId', installedAs: 'versionId' },
  submoduleVersion: { parent: 'submodule', parentField: 'submoduleId', installedAs: 'submoduleVersionId' },
} as const;

export type Family = keyof typeof FAMILIES;

/** A row of either family. */
export type Version = Omit<Stored<'version'>, 'softwareId'> & { softwareId?: number; submoduleId?: number };

export const parentIdOf = (version: Partial<Version>): number => version.softwareId ?? version.submoduleId ?? 0;

/** The software that a version belongs to, by itself or through its submodule. */
export async function softwareIdOf(db: Db, version: Partial<Version>): Promise<number | undefined> {
  if (version.softwareId) return version.softwareId;
  const submodule = db.selectFrom('submodule').select('softwareId').where('id', '=', parentIdOf(version));
  return (await submodule.executeTakeFirst())?.softwareId;
}
