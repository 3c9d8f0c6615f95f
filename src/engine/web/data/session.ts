import { jwtDecode } from 'jwt-decode';
import type { Schemas } from '../../contract/generated';
import { signal } from '../ui/signal';
import { noteServerTime, serverNow } from './clock';

export interface Session {
  token: string;
  user: Schemas['UserData'];
}

/** An entry of the stored list, as specified. */
interface StoredSession {
  key: string;
  cred: { userData: Schemas['UserData'] };
  token: string;
  isActive: boolean;
}

const TOKEN = 'authToken';
const CREDENTIAL = 'cred';
const SESSIONS = 'sessions';

export function isExpired(token: string): boolean {
  try {
    return (jwtDecode<{ expires?: number }>(token).expires ?? Infinity) * 1000 <= serverNow();
  } catch {
    return true;
  }
}

/** A token that has just been made tells the time of a backend at another origin, whose `Date` header may be hidden. */
export function noteFreshToken(token: string): void {
  try {
    noteServerTime((jwtDecode(token).iat ?? NaN) * 1000);
  } catch {
    // It is no JWT, and is taken for expired.
  }
}

function stored(): Session | undefined {
  const token = localStorage.getItem(TOKEN);
  if (!token) return undefined;
  try {
    const { userData } = JSON.parse(localStorage.getItem(CREDENTIAL) ?? '') as { userData: Schemas['UserData'] };
    return userData.role ? { token, user: userData } : undefined;
  } catch {
    return undefined;
  }
}

function storedList(): Session[] {
  try {
    const entries = JSON.parse(localStorage.getItem(SESSIONS) ?? '[]') as StoredSession[];
    return entries.filter(({ cred }) => cred.userData.email).map(({ cred, token }) => ({ token, user: cred.userData }));
  } catch {
    return [];
  }
}

/** Who is signed in, in every tab of this browser. */
export const session = signal<Session | undefined>(undefined);

/** Everyone who has signed in here and not signed out, the current account included. */
export const accounts = signal<Session[]>([]);

const keyOf = ({ user }: Session): string => user.email.toLowerCase();

function saveAccounts(list: Session[]): void {
  const entries = list.map((account): StoredSession => ({
    key: keyOf(account),
    cred: { userData: account.user },
    token: account.token,
    isActive: account.token === localStorage.getItem(TOKEN),
  }));
  if (list.length > 0) localStorage.setItem(SESSIONS, JSON.stringify(entries));
  else localStorage.removeItem(SESSIONS);
  accounts.set(list);
}

/** What this tab keeps for one account must not reach the next. */
function show(next: Session | undefined): void {
  if (next?.user.id !== session.get()?.user.id) sessionStorage.removeItem('socketToken');
  if (next?.user.avatar) sessionStorage.setItem('displayImg', next.user.avatar);
  else sessionStorage.removeItem('displayImg');
  session.set(next);
}

function dropCurrent(): void {
  for (const key of [TOKEN, CREDENTIAL]) localStorage.removeItem(key);
  show(undefined);
}

/** Call it only once the server's time is known. */
export function purgeExpired(): void {
  const current = session.get();
  if (current && isExpired(current.token)) dropCurrent();
  saveAccounts(storedList().filter(({ token }) => !isExpired(token)));
}

/** The token that this browser holds for an account. */
export const storedTokenOf = (account: Session): string | undefined =>
  [session.get(), ...storedList()].find((other) => other && keyOf(other) === keyOf(account))?.token;

export function restoreSession(): void {
  const current = stored();
  if (current) show(current);
  else dropCurrent();
  addEventListener('storage', ({ key }) => {
    if (key === TOKEN || key === CREDENTIAL || key === null) show(stored());
    if (key === SESSIONS || key === null) accounts.set(storedList());
  });
}

/** A known account keeps its place in the list. */
export function startSession(next: Session): void {
  localStorage.setItem(CREDENTIAL, JSON.stringify({ userData: next.user }));
  localStorage.setItem(TOKEN, next.token);
  saveAccounts([...new Map([...storedList(), next].map((account) => [keyOf(account), account])).values()]);
  show(next);
}

/** Forgets an account in this browser, by default the current one. It tells the server nothing. */
export function endSession(account = session.get()): void {
  if (!account) return;
  const current = session.get();
  saveAccounts(storedList().filter((other) => keyOf(other) !== keyOf(account)));
  if (current && keyOf(current) === keyOf(account)) dropCurrent();
}
