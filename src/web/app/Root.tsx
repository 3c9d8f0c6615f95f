import { Suspense, useEffect, useLayoutEffect, type ReactNode } from 'react';
import { session } from '../data/session';
import * as gateFeatures from '../features/gate';
import { go, rememberAddress, takeRememberedAddress, visits } from '../gate/navigation';
import { matchPage } from '../gate/page';
import { language } from '../i18n';
import { CrashBoundary } from '../ui/CrashBoundary';
import { Loader } from '../ui/Loader';
import { preloadable } from '../ui/preloadable';
import { useSignal } from '../ui/signal';
import { Toaster } from '../ui/Toaster';

const PAGES = Object.values(gateFeatures).flat();
const LOGIN = '/login';

/** After the form has been painted, and long before anyone has filled it in. */
const PRELOAD_MS = 250;

const { Component: Console, preload: preloadConsole } = preloadable(() => import('./Console'));
export { preloadConsole };

function Redirect({ to }: { to(): string }): ReactNode {
  useLayoutEffect(() => go(to(), { replace: true }), [to]);
  return null;
}

function toLogin(): string {
  rememberAddress();
  return LOGIN;
}

/** The root shows the login screen under its own address, as it does after a logout. */
export const gatePage = (): ReturnType<typeof matchPage> =>
  matchPage(PAGES, !session.get() && location.pathname === '/' ? LOGIN : location.pathname);

function Screen(): ReactNode {
  const account = useSignal(session);
  const shownLanguage = useSignal(language);
  useSignal(visits);
  const page = gatePage();
  const isLogin = page?.path === LOGIN;
  useEffect(() => {
    const timer = isLogin ? setTimeout(preloadConsole, PRELOAD_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isLogin]);

  // Another account gets a new console, so nothing of the last one is left to show.
  if (!page) return account ? <Console key={`${account.user.id} ${shownLanguage}`} /> : <Redirect to={toLogin} />;
  const { signedOutOnly, Component, params } = page;
  if (account && (typeof signedOutOnly === 'function' ? signedOutOnly() : signedOutOnly))
    return <Redirect to={takeRememberedAddress} />;
  return <Component params={params} />;
}

export function Root(): ReactNode {
  return (
    <CrashBoundary>
      <Suspense fallback={<Loader />}>
        <Screen />
      </Suspense>
      <Toaster />
    </CrashBoundary>
  );
}
