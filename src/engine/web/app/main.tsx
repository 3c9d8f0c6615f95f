/** The small entry: settings, language, theme and the pre-login screens. The console loads behind them. */
import { createRoot } from 'react-dom/client';
import { loadConfig } from '../data/config';
import { watchIdleness } from '../data/idle';
import { askPermissionsEarly } from '../data/own-permissions';
import { purgeExpired, restoreSession, session } from '../data/session';
import { visited } from '../gate/navigation';
import { preferredLanguage, showLanguage } from '../i18n';
import '../ui/base.css';
import { preferredMode, showMode } from '../ui/palette';
import { gatePage, preloadConsole, Root } from './Root';
import { reloadOnUpgrade } from './upgrade';

const container = document.getElementById('root') as HTMLElement;

showMode(preferredMode());
restoreSession();
if (session.get()) preloadConsole();
addEventListener('popstate', visited);
if (import.meta.env.PROD) reloadOnUpgrade();

loadConfig()
  .then(purgeExpired)
  .then(() => session.get() && !gatePage() && askPermissionsEarly())
  .then(() => showLanguage(preferredLanguage()))
  .then(watchIdleness)
  .then(() => createRoot(container).render(<Root />))
  .catch((error: Error) => {
    container.textContent = `Haven Console could not start. Check the connection and /config.json, then reload. (${error.message})`;
  });
