/** The platform that sent the person here, as the query string names it. */
import { verifyPlatform } from 'haven-console/client';
import { ANONYMOUS, go, hasStatus, signal, useSignal } from 'haven-console/gate';
import { gateway } from '../../identity/web/gate';

export interface Platform {
  name?: string;
  redirectUrl: string;
  isSignup: boolean;
}

export interface Refusal {
  platformUrl: string;
  isUnpaid: boolean;
}

const REFUSAL = 'platformRefusal';

const checked = signal<Platform | undefined>(undefined);

export function showRefusal(refusal: Refusal): void {
  sessionStorage.setItem(REFUSAL, JSON.stringify(refusal));
  go('/not-found', { replace: true });
}

export const lastRefusal = (): Refusal | undefined =>
  JSON.parse(sessionStorage.getItem(REFUSAL) ?? 'null') ?? undefined;

/** The registered platform. For any other address it shows the "not registered" page, and gives nothing. */
export async function checkPlatform(): Promise<Platform | undefined> {
  const { sso, redirect_uri, portal } = gateway();
  if (!redirect_uri) return undefined;
  const answer = await verifyPlatform({ sso, redirect_uri, portal }, ANONYMOUS).catch((error: unknown) => {
    if (![400, 403, 404].some((status) => hasStatus(error, status))) throw error;
  });
  // Another backend may answer with a list, and may compare less strictly.
  const platform = [answer?.response ?? []].flat().find(({ redirectUrl }) => redirectUrl === redirect_uri);
  checked.set(platform);
  if (platform) sessionStorage.removeItem(REFUSAL);
  else showRefusal({ platformUrl: redirect_uri, isUnpaid: false });
  return platform;
}

export function usePlatform(): Platform | undefined {
  const platform = useSignal(checked);
  return platform?.redirectUrl === gateway().redirect_uri ? platform : undefined;
}
