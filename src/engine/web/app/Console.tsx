import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { createBrowserRouter, RouterProvider } from 'react-router';
import { basePath } from '../data/base-path';
import { catalog } from '../data/catalog';
import { setIssueWording } from '../data/errors';
import { fitCatalogToBackend } from '../data/fit-catalog';
import { loadRights, NO_RIGHTS, rights } from '../data/rights';
import { lastRefusal } from '../data/transport';
import { addConsoleMessages, labelOf } from '../i18n';
import type { Messages } from '../i18n/translation';
import { registerCustomizations } from '../resource/customize';
import { icons } from '../resource/icons';
import { features, type Feature } from '../shell/feature';
import { Crashed } from '../ui/CrashBoundary';
import { LoadFailure } from '../ui/EmptyState';
import { Loader } from '../ui/Loader';
import { Themed } from '../ui/Themed';
import { useSignal } from '../ui/signal';
import { Admin } from './Admin';

type Router = ReturnType<typeof createBrowserRouter>;

setIssueWording((args) => {
  const entity = catalog.entities[String(args.entity)];
  if (!entity) return args;
  const options = entity.fields.find(({ name }) => name === args.field)?.options;
  const inWords = (value: string | number = ''): string | number => {
    const option = options?.find((each) => String(each.value) === value);
    return option ? labelOf(option.label) : value;
  };
  return { ...args, usedBy: labelOf(entity.label), from: inWords(args.from), to: inWords(args.to) };
});

/** Rights are asked for again whenever they may have changed: on a refusal, and on coming back to the tab. */
function watchRights(): () => void {
  let isAsking = false;
  const refresh = (): void => {
    if (isAsking) return;
    isAsking = true;
    loadRights()
      .catch(() => undefined)
      .finally(() => (isAsking = false));
  };
  const unsubscribe = lastRefusal.subscribe(refresh);
  addEventListener('focus', refresh);
  return () => {
    unsubscribe();
    removeEventListener('focus', refresh);
    rights.set(NO_RIGHTS);
    lastRefusal.set(undefined);
  };
}

/** One account's console. It draws nothing until it knows what that account may see. */
function Console({ english }: { english: Messages }): ReactNode {
  const [state, setState] = useState<{ router?: Router; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(watchRights, []);
  useEffect(() => {
    const router = createBrowserRouter([{ path: '*', element: <Admin />, errorElement: <Crashed /> }], {
      basename: `${basePath}/`,
    });
    Promise.all([loadRights(), addConsoleMessages(english)]).then(
      () => {
        fitCatalogToBackend();
        setState({ router });
      },
      (error: unknown) => setState({ error }),
    );
    return () => router.dispose();
  }, [attempt, english]);

  const issue = useSignal(lastRefusal)?.issues[0];
  const Refused = issue && features.find(({ refusals }) => refusals?.[issue.msg])?.refusals?.[issue.msg];
  const retry = (): void => {
    lastRefusal.set(undefined);
    setState({});
    setAttempt(attempt + 1);
  };
  if (issue && Refused) return <Refused issue={issue} retry={retry} />;
  if (state.router)
    return (
      <Themed>
        {/* A transition draws in slices, with a frame between them, which slows the turn of a page. */}
        <RouterProvider router={state.router} useTransitions={false} />
      </Themed>
    );
  return state.error ? (
    <Themed>
      <LoadFailure error={state.error} retry={retry} />
    </Themed>
  ) : (
    <Loader />
  );
}

interface ConsoleParts {
  /** The Material icons that the catalog names. */
  icons: typeof icons;
  english: Messages;
  /** Each module's features, by name. */
  modules: Record<string, Feature>[];
}

/** The console of one project. `src/generated/Console.ts` calls it. */
export function consoleOf(parts: ConsoleParts): ComponentType {
  Object.assign(icons, parts.icons);
  // Under hot reload this runs again.
  features.splice(0, Infinity, ...parts.modules.flatMap((module) => Object.values(module)));
  registerCustomizations(features.flatMap(({ customizations = [] }) => customizations));
  return function ProjectConsole() {
    return <Console english={parts.english} />;
  };
}
