import {
  browserSupportsWebAuthn,
  startAuthentication,
  startRegistration,
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
} from '@simplewebauthn/browser';
import type { WebAuthnJson } from 'haven-console/client';
import { ApiError, t, type Arguments } from 'haven-console/gate';

const problem = (key: string, args?: Arguments): ApiError => new ApiError(400, [{ msg: t(key, args) }]);

/** Browsers refuse keys at an IP address or over plain HTTP, and do not say so in words that help. */
export function demandKeySupport(): void {
  const { hostname, protocol, port } = location;
  if (hostname === '127.0.0.1' || hostname === '[::1]')
    throw problem('TOASTER.KEYS_NEED_LOCALHOST', { url: `${protocol}//localhost${port && `:${port}`}` });
  if (/^[\d.]+$|^\[/.test(hostname) || !isSecureContext) throw problem('TOASTER.KEYS_NEED_HTTPS');
  if (!browserSupportsWebAuthn()) throw problem('TOASTER.BROWSER_SUPPORT_ERROR');
}

function failed({ name }: Error): never {
  throw problem(name === 'InvalidStateError' ? 'API.KEY_ALREADY_REGISTERED' : 'TOASTER.FAILED_DEVICE');
}

export async function createKey(options: WebAuthnJson): Promise<WebAuthnJson> {
  const optionsJSON = options as unknown as PublicKeyCredentialCreationOptionsJSON;
  return { ...(await startRegistration({ optionsJSON }).catch(failed)) };
}

export async function signWithKey(options: WebAuthnJson): Promise<WebAuthnJson> {
  const optionsJSON = options as unknown as PublicKeyCredentialRequestOptionsJSON;
  return { ...(await startAuthentication({ optionsJSON }).catch(failed)) };
}
