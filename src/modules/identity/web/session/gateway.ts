/** A sign-in may be for another program. The screens carry its query along, and a module takes over at the end. */
import type { LoginParams } from 'haven-console/client';
import { config, gateFeatures, queryValue, type Session } from 'haven-console/gate';
import type { ComponentType } from 'react';

export interface Destination {
  /** Stands above the forms, and says where the sign-in leads. */
  Notice: ComponentType;
  /** Whether that program takes sign-ups. Nothing, until that is known. */
  useTakesSignUps(): boolean | undefined;
  /** Sends the browser there. `answered` is what the sign-in has already given for it, if anything. */
  handOver(account: Session, answered?: Partial<Session['user']>): Promise<void>;
}

declare module 'haven-console/gate' {
  interface GateFeature {
    destination?: Destination;
    /** A further way to sign in, above the password form. */
    WayIn?: ComponentType;
  }
}

export const destination = (): Destination | undefined =>
  gateFeatures.find((feature) => feature.destination)?.destination;

export const useTakesSignUps = (): boolean | undefined => destination()?.useTakesSignUps();

/** What the sign-in is for. Every screen on the way keeps these in its address. */
export const gateway = (): LoginParams => ({
  sso: queryValue('sso'),
  redirect_uri: (destination() && queryValue('redirect_uri')) || undefined,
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
