import { Suspense, useEffect, useLayoutEffect, type ReactNode } from 'react';
import { currentPath } from '../data/base-path';
import { signOutOf } from '../data/logins';
import { session } from '../data/session';
import { go, rememberAddress, takeRememberedAddress, visits } from '../gate/navigation';
import { gateFeatures, matchPage } from '../gate/page';
import { language, t } from '../i18n';
import { CrashBoundary } from '../ui/CrashBoundary';
import { Loader } from '../ui/Loader';
import { Toaster } from '../ui/Toaster';
import type { Preloadable } from '../ui/preloadable';
import { useSignal } from '../ui/signal';
import { banner } from '../ui/toast';

const LOGIN = '/login';

/** After the form has been painted, and long before anyone has filled it in. */
const PRELOAD_MS = 250;

interface RootProps {
  /** The console, which loads behind the screens before sign-in. */
  behind: Preloadable<object>;
}

function Redirect({ to }: { to(): string }): ReactNode {
  useLayoutEffect(() => go(to(), { replace: true }), [to]);
  return null;
}

function toLogin(): string {
  rememberAddress();
  return LOGIN;
}

function toConsole(): string {
  const link = currentPath() + location.search;
  const run = (): void => {
    const account = session.get();
    if (account) signOutOf(account);
    go(link);
  };
  const text = t('LINK.SIGNED_IN', { email: session.get()?.user.email });
  banner.set({ tone: 'info', text, action: { label: t('LINK.SIGN_OUT_AND_CONTINUE'), run } });
  return takeRememberedAddress();
}

/** The root shows the login screen under its own address, as it does after a logout. */
export const gatePage = (): ReturnType<typeof matchPage> =>
  matchPage(
    gateFeatures.flatMap(({ pages = [] }) => pages),
    !session.get() && currentPath() === '/' ? LOGIN : currentPath(),
  );

function Screen({ behind: { Component: Console, preload: preloadConsole } }: RootProps): ReactNode {
  const account = useSignal(session);
  const shownLanguage = useSignal(language);
  useSignal(visits);
  const page = gatePage();
  const isLogin = page?.path === LOGIN;
  useEffect(() => {
    const timer = isLogin ? setTimeout(preloadConsole, PRELOAD_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isLogin, preloadConsole]);

  // Another account gets a new console, so nothing of the last one is left to show.
  if (!page) return account ? <Console key={`${account.user.id} ${shownLanguage}`} /> : <Redirect to={toLogin} />;
  const { signedOutOnly, Component, params } = page;
  if (account && signedOutOnly) return <Redirect to={toConsole} />;
  return <Component params={params} />;
}

export function Root(props: RootProps): ReactNode {
  return (
    <CrashBoundary>
      <Suspense fallback={<Loader />}>
        <Screen {...props} />
      </Suspense>
      <Toaster />
    </CrashBoundary>
  );
}
