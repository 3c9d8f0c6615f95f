import { createPublicKey, type KeyObject } from 'node:crypto';
import { invalid } from 'haven-console/server';

const RSA_BITS = { min: 2048, max: 8192 };

function parsed(pem: string): KeyObject | undefined {
  try {
    return createPublicKey(pem);
  } catch {
    return undefined;
  }
}

/** The key as SPKI PEM. A private key would yield its public half, but whoever sends one must learn of the slip. */
export function acceptPublicKey(pem: string, param: string): string {
  if (pem.includes('PRIVATE KEY')) throw invalid({ msg: 'PRIVATE_KEY_GIVEN', param });
  const key = parsed(pem);
  const bits = key?.asymmetricKeyDetails?.modulusLength ?? 0;
  if (!key || (key.asymmetricKeyType === 'rsa' && (bits < RSA_BITS.min || bits > RSA_BITS.max)))
    throw invalid({ msg: 'INVALID_PUBLIC_KEY', param, args: RSA_BITS });
  return key.export({ type: 'spki', format: 'pem' }) as string;
}
