/** Apart from `rights.ts`, which needs the catalog: the entry asks while the console's code is still on its way. */
import type { Rights } from '../../contract/permissions';
import { api } from './product';
import { session } from './session';

/** `outrankedBy` names the profiles that hold more, and the roles that default to them. */
export type OwnRights = Rights & { outrankedBy?: { profileIds: number[]; roleIds: number[] } };

const ask = async (): Promise<OwnRights> => (await api.ownPermissions()).response;

let early: { token?: string; answer: Promise<OwnRights> } | undefined;

export function askPermissionsEarly(): void {
  early = { token: session.get()?.token, answer: ask() };
  // Whoever takes the answer handles its failure.
  early.answer.catch(() => undefined);
}

/** An early answer serves once, and only the login that asked. */
export function heldPermissions(): Promise<OwnRights> {
  const answer = early && early.token === session.get()?.token ? early.answer : ask();
  early = undefined;
  return answer;
}
