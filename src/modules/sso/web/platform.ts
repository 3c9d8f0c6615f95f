/** The platform that sent the person here, as the query string names it. */
import { verifyPlatform, type LoginParams } from 'haven-console/client';
import { ANONYMOUS, config, go, hasStatus, queryValue, signal, useSignal } from 'haven-console/gate';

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

/** What the sign-in is for. Every screen on the way keeps these in its address. */
export const gateway = (): LoginParams => ({
  sso: queryValue('sso'),
  redirect_uri: queryValue('redirect_uri') || undefined,
  portal: queryValue('portal'),
  code_challenge: queryValue('code_challenge'),
});

/** At the gateway any role may try, since the server knows who a platform's own users are. */
export const signsInHere = (roleId: number): boolean =>
  Boolean(gateway().redirect_uri) || config.signInRoles.includes(roleId);

/** The query string for the next screen on the way: the gateway's part of this one's, and `more`. */
export function gatewaySearch(more: Record<string, string> = {}): string {
  const all = Object.entries({ ...gateway(), state: queryValue('state'), ...more });
  const query = new URLSearchParams(all.filter((pair): pair is [string, string] => Boolean(pair[1]))).toString();
  return query && `?${query}`;
}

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

export const useMaySignUp = (): boolean => usePlatform()?.isSignup ?? !gateway().redirect_uri;
