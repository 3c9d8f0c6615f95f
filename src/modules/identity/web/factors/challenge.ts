/** The sign-in that waits for its second factor. It is kept for this tab alone, apart from the console's token. */
import type { Credential } from 'haven-console/client';
import { go, isExpired, noteFreshToken } from 'haven-console/gate';
import { jwtDecode } from 'jwt-decode';
import { METHOD, type FactorClaims, type Method } from '../../contract/factors';
import { demandAdmitted } from '../session/finish';

export interface Challenge extends Partial<FactorClaims> {
  token: string;
  email?: string;
  role: { id: number };
}

export const METHOD_PATHS: Record<Method, string> = {
  otp: '/otp',
  sms: '/verify-sms',
  u2f: '/verify-securityKey',
  recovery: '/verify-recoveryCode',
};

const KEY = 'challengeToken';
const SMS_SENT = 'challengeSmsAt';

const decoded = (token: string): Challenge => ({ ...jwtDecode<Challenge>(token), token });

export function currentChallenge(): Challenge | undefined {
  const token = sessionStorage.getItem(KEY);
  return token && !isExpired(token) ? decoded(token) : undefined;
}

export const dropChallenge = (): void => sessionStorage.removeItem(KEY);

/** When this challenge's code was last sent, by this computer's clock. */
export const smsSentAt = (): number | undefined => Number(sessionStorage.getItem(SMS_SENT)) || undefined;

export const noteSmsSent = (at: number | undefined): void => sessionStorage.setItem(SMS_SENT, String(at ?? ''));

export function startChallenge({ token, defaultAuthMethod }: Credential): void {
  const challenge = decoded(token);
  demandAdmitted(challenge.role.id);
  noteFreshToken(token);
  noteSmsSent(undefined);
  sessionStorage.setItem(KEY, token);
  const first = Number(defaultAuthMethod ?? challenge.defaultAuthMethod);
  go(METHOD_PATHS[first === METHOD.sms ? 'sms' : first === METHOD.u2f ? 'u2f' : 'otp'] + location.search);
}

/** The query string with `method`, which names the screen that led to the list of methods, set or taken out. */
export function searchWith(method?: Method): string {
  const query = new URLSearchParams(location.search);
  if (method) query.set('method', String(METHOD[method]));
  else query.delete('method');
  return String(query) && `?${query}`;
}
