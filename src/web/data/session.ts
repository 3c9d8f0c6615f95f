import { jwtDecode } from 'jwt-decode';
import type { UserData } from '../../generated/client';
import { signal } from '../ui/signal';

export interface Session {
  token: string;
  user: UserData;
}

const TOKEN = 'authToken';
const CREDENTIAL = 'cred';

export function isExpired(token: string): boolean {
  try {
    return (jwtDecode<{ expires?: number }>(token).expires ?? Infinity) * 1000 <= Date.now();
  } catch {
    return true;
  }
}

function stored(): Session | undefined {
  const token = localStorage.getItem(TOKEN);
  if (!token || isExpired(token)) return undefined;
  try {
    const { userData } = JSON.parse(localStorage.getItem(CREDENTIAL) ?? '') as { userData: UserData };
    return userData.role ? { token, user: userData } : undefined;
  } catch {
    return undefined;
  }
}

/** Who is signed in, in every tab of this browser. */
export const session = signal<Session | undefined>(undefined);

export function restoreSession(): void {
  session.set(stored());
  addEventListener('storage', ({ key }) => {
    if (key === TOKEN || key === CREDENTIAL || key === null) session.set(stored());
  });
}

export function startSession(next: Session): void {
  localStorage.setItem(CREDENTIAL, JSON.stringify({ userData: next.user }));
  localStorage.setItem(TOKEN, next.token);
  session.set(next);
}

/** Forgets the account in this browser. It tells the server nothing. */
export function endSession(): void {
  for (const key of [TOKEN, CREDENTIAL]) localStorage.removeItem(key);
  for (const key of ['socketToken', 'displayImg']) sessionStorage.removeItem(key);
  session.set(undefined);
}
