/** The small entry: settings, language, theme and the pre-login screens. The console loads behind them. */
import type { ComponentType } from 'react';
import { createRoot } from 'react-dom/client';
import type { Roles } from '../../contract/access';
import { defaultConfig } from '../../contract/config';
import type { EngineCalls } from '../../contract/engine-calls';
import type { ProjectConfig } from '../../contract/project-config';
import { hrefOf, moveBelowBase } from '../data/base-path';
import { loadConfig } from '../data/config';
import { watchIdleness } from '../data/idle';
import { askPermissionsEarly } from '../data/own-permissions';
import { api, product } from '../data/product';
import { purgeExpired, restoreSession, session } from '../data/session';
import { watchPresses } from '../gate/after-press';
import { visited } from '../gate/navigation';
import { gateFeatures, type GateFeature } from '../gate/page';
import { preferredLanguage, setMessages, showLanguage, type Packs } from '../i18n';
import type { Messages } from '../i18n/translation';
import { preferredMode, showMode } from '../ui/palette';
import { preloadable } from '../ui/preloadable';
import { gatePage, Root } from './Root';
import { reloadOnUpgrade } from './upgrade';
import '../ui/base.css';

interface Start {
  config: ProjectConfig;
  /** The address of the picture. */
  logo: string;
  roles: Roles;
  calls: EngineCalls;
  /** Each module's features before sign-in, by name. */
  modules: Record<string, GateFeature>[];
  english: Messages;
  russian: Packs;
  loadConsole(): Promise<{ default: ComponentType }>;
}

export function startConsole({ config, logo, roles, calls, modules, english, russian, loadConsole }: Start): void {
  Object.assign(product, { name: config.name, logo, roles });
  Object.assign(api, calls);
  gateFeatures.push(...modules.flatMap((features) => Object.values(features)));
  setMessages(english, russian);
  const behind = preloadable(loadConsole);
  const container = document.getElementById('root') as HTMLElement;

  moveBelowBase();
  showMode(preferredMode());
  restoreSession();
  if (session.get()) behind.preload();
  addEventListener('popstate', visited);
  watchPresses();
  if (import.meta.env.PROD) reloadOnUpgrade();

  loadConfig(defaultConfig(config, roles))
    .then(purgeExpired)
    .then(() => session.get() && !gatePage() && askPermissionsEarly())
    .then(() => showLanguage(preferredLanguage()))
    .then(watchIdleness)
    .then(() => createRoot(container).render(<Root behind={behind} />))
    .catch((error: Error) => {
      container.textContent = `${config.name} Console could not start. Check the connection and ${hrefOf('/config.json')}, then reload. (${error.message})`;
    });
}
