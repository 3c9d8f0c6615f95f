import { checkLink } from 'haven-console/client';
import { ANONYMOUS, ApiError, errorTexts, GateLayout, Loader, serverNow, t } from 'haven-console/gate';
import { jwtDecode } from 'jwt-decode';
import { useEffect, useState, type ReactNode } from 'react';
import { BackToLogin, GateActions } from './GateActions';
import { LinkExpired } from './LinkExpired';

type LinkData = Partial<Awaited<ReturnType<typeof checkLink>>['response']>;

export interface LiveLink {
  token: string;
  /** Another backend may not say. */
  email?: string;
  iterationCount?: number;
  /** Runs the call that uses the link. If the link has died meanwhile, the link-expired screen takes over. */
  spend<T>(call: Promise<T>): Promise<T>;
}

interface WithLinkProps {
  token: string;
  types: LinkData['type'][];
  children(link: LiveLink): ReactNode;
}

/** Another backend's token may be a JWT that holds what its check leaves out. */
function claimsOf(token: string): LinkData {
  try {
    return jwtDecode<LinkData>(token);
  } catch {
    return {};
  }
}

async function readLink(token: string): Promise<LinkData> {
  try {
    return { ...claimsOf(token), ...(await checkLink({ token }, ANONYMOUS)).response };
  } catch (error) {
    if (error instanceof ApiError && [400, 401, 403, 404].includes(error.status))
      return { ...claimsOf(token), valid: false };
    throw error;
  }
}

/** Shows its children only for a mailed link that still works, and is of one of the `types`. */
export function WithLink({ token, types, children }: WithLinkProps): ReactNode {
  const [state, setState] = useState<{ link?: LinkData; error?: unknown }>({});
  useEffect(() => {
    readLink(token).then(
      (link) => setState({ link: { valid: !link.used && (link.expires ?? Infinity) > serverNow(), ...link } }),
      (error: unknown) => setState({ error }),
    );
  }, [token]);

  const { link, error } = state;
  if (error)
    return (
      <GateLayout title={t('SHELL.LOAD_FAILED')} intro={errorTexts(error).join(' ')}>
        <GateActions>
          <button className="gate-button" onClick={() => location.reload()}>
            {t('ACTION.RETRY')}
          </button>
          <BackToLogin />
        </GateActions>
      </GateLayout>
    );
  if (!link) return <Loader />;
  if (link.type && !types.includes(link.type)) return <LinkExpired token={token} />;
  if (!link.valid) return <LinkExpired token={token} type={link.type} />;
  const spend: LiveLink['spend'] = (call) =>
    call.catch((refusal: Error) => {
      if (refusal.message === 'LINK_EXPIRED') setState({ link: { ...link, valid: false } });
      throw refusal;
    });
  return children({ token, email: link.email, iterationCount: link.iterationCount, spend });
}
