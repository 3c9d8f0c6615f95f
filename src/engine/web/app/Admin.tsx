import { QueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { CoreAdmin, CustomRoutes, memoryStore, Resource, type I18nProvider, type RaRecord } from 'react-admin';
import { Navigate, Route } from 'react-router';
import { titleOf, type Language } from '../../contract/catalog';
import { catalog, entityNamed } from '../../contract/entities';
import { authProvider } from '../data/auth-provider';
import { createDataProvider } from '../data/data-provider';
import { useCan } from '../data/rights';
import * as registered from '../features';
import { chooseLanguage, language, t, type Arguments } from '../i18n';
import { registerCustomizations } from '../resource/customize';
import { EntityScreen } from '../resource/EntityScreen';
import { features, type Screen } from '../shell/feature';
import { useMenu } from '../shell/menu-entries';
import { Shell } from '../shell/Shell';
import { Crashed } from '../ui/CrashBoundary';
import { NotFound, Unauthorized } from '../ui/DeadEnd';
import { Loader } from '../ui/Loader';

features.push(...Object.values(registered));
registerCustomizations(features.flatMap(({ customizations = [] }) => customizations));

const dataProvider = createDataProvider(entityNamed);

const i18nProvider: I18nProvider = {
  translate: (key, args) => t(key, args as Arguments),
  changeLocale: (locale) => chooseLanguage(locale as Language),
  getLocale: language.get,
};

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

const entities = Object.values(catalog.entities);

const routes = [
  ...features
    .flatMap(({ screens = [] }) => screens)
    .map((screen) => <Route key={screen.path} path={screen.path} element={<Guarded {...screen} />} />),
  ...entities.flatMap((entity) =>
    [{ field: undefined, routes: entity.routes }, ...entity.nested].flatMap(({ field, routes: paths }) =>
      paths.map((path) => (
        <Route
          key={path}
          path={`${path}/*`}
          element={<EntityScreen key={path} entity={entity} parentField={field} />}
        />
      )),
    ),
  ),
];

const resources = entities.map((entity) => (
  <Resource
    key={entity.name}
    name={entity.name}
    list={entity.routes[0] ? <Navigate to={entity.routes[0]} replace /> : <NotFound />}
    recordRepresentation={(record: RaRecord) => titleOf(entity, record)}
  />
));

/** Some specified GETs change state, so nothing is retried unasked. Offline, a call fails at once and says so. */
const newQueryClient = (): QueryClient =>
  new QueryClient({
    defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
  });

export function Admin(): ReactNode {
  const [memory] = useState(() => ({ queryClient: newQueryClient(), store: memoryStore() }));
  return (
    <CoreAdmin
      {...memory}
      dataProvider={dataProvider}
      authProvider={authProvider}
      i18nProvider={i18nProvider}
      layout={Shell}
      dashboard={Landing}
      catchAll={NotFound}
      accessDenied={Unauthorized}
      loading={Loader}
      error={Crashed}
      requireAuth
      disableTelemetry
    >
      <CustomRoutes>{routes}</CustomRoutes>
      {resources}
    </CoreAdmin>
  );
}
