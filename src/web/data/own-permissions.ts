/** Apart from `rights.ts`, which needs the catalog: the entry asks while the console's code is still on its way. */
import type { Rights } from '../../contract/permissions';
import { ownPermissions } from '../../generated/client';
import { session } from './session';

const ask = async (): Promise<Rights> => (await ownPermissions()).response;

let early: { token?: string; answer: Promise<Rights> } | undefined;

export function askPermissionsEarly(): void {
  early = { token: session.get()?.token, answer: ask() };
  // Whoever takes the answer handles its failure.
  early.answer.catch(() => undefined);
}

/** An early answer serves once, and only the login that asked. */
export function heldPermissions(): Promise<Rights> {
  const answer = early && early.token === session.get()?.token ? early.answer : ask();
  early = undefined;
  return answer;
}
