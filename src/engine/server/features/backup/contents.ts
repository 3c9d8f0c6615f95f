/** What a backup holds, in this order: the manifest, the key, `tables/`, `files/` and `data/`. */
import { DerivedKeys } from '../../core/derived-keys';
import { PROOF } from '../../core/keyring';
import type { Applied } from '../../store/migrate';

export const MANIFEST = 'manifest.json';
export const FORMAT = 1;

export interface Manifest {
  format: number;
  version: string;
  createdAt: string;
  migrations: Applied[];
  /** Sealed under SECRET_KEY, so that a key can be tried before anything is restored. */
  proof: string;
  /** The highest id that each table has given out. */
  lastIds: Record<string, number>;
}

export interface Tally {
  rows: number;
  files: number;
}

export const isKeyOf = ({ proof }: Manifest, secret: string): boolean =>
  new DerivedKeys(secret).tryUnseal(PROOF, proof) === PROOF;
