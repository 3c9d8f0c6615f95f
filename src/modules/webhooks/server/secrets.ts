import { randomBytes } from 'node:crypto';
import type { App, Stored } from 'haven-console/server';

const PURPOSE = 'webhook';

export const newSealedSecret = ({ keys }: App): string =>
  keys.seal(PURPOSE, `whsec_${randomBytes(32).toString('base64')}`);

export const secretOf = ({ keys }: App, { sealedSecret }: Pick<Stored<'webhook'>, 'sealedSecret'>): string =>
  keys.unseal(PURPOSE, sealedSecret ?? '');
