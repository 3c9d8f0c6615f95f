import { createHash, randomBytes } from 'node:crypto';

/** It tells these tokens from a login's, and lets a scanner find one that has leaked. */
export const PREFIX = 'hvn_';

export const newSecret = (): string => PREFIX + randomBytes(32).toString('base64url');

/** 256 random bits need neither salt nor key, so the hashes outlive a change of `SECRET_KEY`. */
export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');
