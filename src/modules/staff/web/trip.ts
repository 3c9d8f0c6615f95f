/** The way to the provider and back. What is kept for it is this tab's alone, so no other can finish the sign-in. */
import { startStaffSignIn, type StaffAttempt } from 'haven-console/client';
import { ANONYMOUS, config } from 'haven-console/gate';
import { gatewaySearch } from '../../identity/web/gate';
import type { StaffConfig } from '../contract/staff';

interface Trip {
  attempt: string;
  /** The login screen's query, which says what the sign-in is for. */
  search: string;
  isLinking: boolean;
}

const KEY = 'staffTrip';

/** Nothing, where the server has no provider. */
export const provider = (): StaffConfig['staffSignIn'] => (config as StaffConfig).staffSignIn;

export function leaveFor({ url, attempt }: StaffAttempt, isLinking = false): void {
  sessionStorage.setItem(KEY, JSON.stringify({ attempt, search: gatewaySearch(), isLinking } satisfies Trip));
  location.assign(url);
}

export const signInAtProvider = async (): Promise<void> => leaveFor((await startStaffSignIn(ANONYMOUS)).response);

/** It is given out once. */
export function takeTrip(): Trip {
  const kept = sessionStorage.getItem(KEY);
  sessionStorage.removeItem(KEY);
  return kept ? (JSON.parse(kept) as Trip) : { attempt: '', search: '', isLinking: false };
}
