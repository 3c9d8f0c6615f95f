import { currentPath, go, session, takeRememberedAddress } from 'haven-console/gate';
import { gateway } from './gateway';

/** Runs a last step of signing in. If it started a session, and no platform is waiting, the person goes back to where they were. */
export async function enterAfter(finish: () => Promise<void>): Promise<void> {
  const before = session.get();
  // Read first, since a refusal leaves the gateway's address.
  const isForPlatform = Boolean(gateway().redirect_uri);
  await finish();
  if (session.get() === before || isForPlatform) return;
  const address = takeRememberedAddress();
  // At the root the console has taken the login screen's place already.
  if (currentPath() !== '/') go(address, { replace: true });
}
