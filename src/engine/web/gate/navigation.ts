import { currentPath, hrefOf } from '../data/base-path';
import { signal } from '../ui/signal';

/** Rises whenever the pre-login screens change the address, or the browser does. */
export const visits = signal(0);

export const visited = (): void => visits.set(visits.get() + 1);

export function go(address: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', hrefOf(address));
  scrollTo(0, 0);
  visited();
}

export const queryValue = (name: string): string | undefined =>
  new URLSearchParams(location.search).get(name) ?? undefined;

const RETURN_TO = 'returnTo';

export const rememberAddress = (): void =>
  sessionStorage.setItem(RETURN_TO, currentPath().replace(/^\/+/, '/') + location.search);

/** Where the person was before they had to sign in. It is given out once. */
export function takeRememberedAddress(): string {
  const address = sessionStorage.getItem(RETURN_TO);
  sessionStorage.removeItem(RETURN_TO);
  return address ?? '/';
}
