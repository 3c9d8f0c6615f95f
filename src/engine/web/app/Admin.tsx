import { QueryClient } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { CoreAdmin, CustomRoutes, memoryStore, Resource, type RaRecord } from 'react-admin';
import { Navigate, Route } from 'react-router';
import type { Entity } from '../../contract/catalog';
import { authProvider } from '../data/auth-provider';
import { catalog, entityNamed } from '../data/catalog';
import { createDataProvider } from '../data/data-provider';
import { rights, useCan } from '../data/rights';
import { EntityScreen } from '../resource/EntityScreen';
import { pathOf, type View } from '../resource/addresses';
import { iconNamed } from '../resource/icons';
import { askForFirstRows } from '../resource/list/first-rows';
import { shownTitle } from '../resource/record-name';
import { Shell } from '../shell/Shell';
import { features, type Screen } from '../shell/feature';
import { useMenu } from '../shell/menu-entries';
import { Crashed } from '../ui/CrashBoundary';
import { NotFound, Unauthorized } from '../ui/DeadEnd';
import { Loader } from '../ui/Loader';
import { Notifications } from './Notifications';
import { createI18nProvider } from './i18n-provider';

const dataProvider = createDataProvider(entityNamed);

function Guarded({ permission, Component }: Screen): ReactNode {
  return useCan()(permission) ? <Component /> : <Unauthorized />;
}

/** The home screen, or else the first one that the menu offers. */
function Landing(): ReactNode {
  const can = useCan();
  const home = features.find((feature) => feature.home && can(feature.home.permission))?.home;
  const first = useMenu().flatMap((entry) => entry.children ?? entry)[0];
  if (home) return <home.Component />;
  return first ? <Navigate to={first.path} replace /> : <Unauthorized />;
}

/** Its one screen shows all four views, so that the list can stay in place under a dialog. */
function resourceOf(entity: Entity): ReactElement {
  const hasScreen = entity.routes.length > 0;
  return (
    <Resource
      key={entity.name}
      name={entity.name}
      list={hasScreen ? <EntityScreen key={entity.name} entity={entity} /> : <NotFound />}
      hasCreate={hasScreen && Boolean(entity.calls.create)}
      hasEdit={hasScreen && Boolean(entity.calls.update)}
      hasShow={hasScreen}
      icon={iconNamed(entity.icon)}
      options={{ pathOf: (view: View, id?: string | number) => pathOf(entity, view, id) }}
      recordRepresentation={(record: RaRecord) => shownTitle(entity, record)}
    />
  );
}

/**
 * react-admin mounts a resource under its name. These are the addresses that the description gives it. They hold the
 * screen itself, since a `<Resource>` scrolls its list to where it was last left, also on arrival from the menu.
 */
const routesOf = (entity: Entity): ReactElement[] => [
  ...entity.routes.map((path) => (
    <Route key={path} path={`${path}/*`} element={<EntityScreen key={entity.name} entity={entity} />} />
  )),
  ...entity.nested.flatMap(({ field, routes }) =>
    routes.map((path) => (
      <Route key={path} path={`${path}/*`} element={<EntityScreen key={path} entity={entity} parentField={field} />} />
    )),
  ),
];

function adminChildren(): ReactElement[] {
  const entities = Object.values(catalog.entities);
  const screens = features
    .flatMap(({ screens = [] }) => screens)
    .map((screen) => <Route key={screen.path} path={screen.path} element={<Guarded {...screen} />} />);
  return [
    <CustomRoutes key="routes">{[...screens, ...entities.flatMap(routesOf)]}</CustomRoutes>,
    ...entities.map(resourceOf),
  ];
}

const Layout = ({ children }: { children: ReactNode }): ReactNode => (
  <>
    <Shell>{children}</Shell>
    <Notifications />
  </>
);

/** Some specified GETs change state, so nothing is retried unasked. Offline, a call fails at once and says so. */
function newQueryClient(): QueryClient {
  const queryClient = new QueryClient({
    defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
  });
  askForFirstRows(queryClient, dataProvider);
  return queryClient;
}

export function Admin(): ReactNode {
  const [memory] = useState(() => ({
    queryClient: newQueryClient(),
    store: memoryStore(),
    i18nProvider: createI18nProvider(),
    children: adminChildren(),
  }));
  // react-admin remembers the answers of `canAccess`.
  useEffect(() => rights.subscribe(() => void memory.queryClient.invalidateQueries({ queryKey: ['auth'] })), [memory]);
  return (
    <CoreAdmin
      {...memory}
      dataProvider={dataProvider}
      authProvider={authProvider}
      layout={Layout}
      dashboard={Landing}
      catchAll={NotFound}
      accessDenied={Unauthorized}
      loading={Loader}
      error={Crashed}
      disableTelemetry
    />
  );
}
