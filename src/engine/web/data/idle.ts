/**
 * Signs every stored account out after thirty idle minutes. The time of the last activity is in local storage and is
 * compared with the clock, so all tabs share it, and sleep or a closed browser counts as idle.
 */
import { jwtDecode } from 'jwt-decode';
import { t } from '../i18n';
import { signal } from '../ui/signal';
import { toast } from '../ui/toast';
import { serverNow } from './clock';
import { renewSession, signOutOf } from './logins';
import { accounts, session } from './session';

const IDLE_MS = 1_800_000;
const WARNING_MS = 120_000;
const RENEW_EVERY_MS = 300_000;
const TICK_MS = 1000;
const LAST_ACTIVITY = 'lastActivity';

/** Set only while the sign-out is near. */
export const idleSecondsLeft = signal<number | undefined>(undefined);

const lastActivity = (): number => Number(localStorage.getItem(LAST_ACTIVITY)) || Date.now();

function signOutIfIdle(): void {
  // The clock was set back, which must not put the sign-out off.
  if (lastActivity() > Date.now() + TICK_MS) localStorage.setItem(LAST_ACTIVITY, String(Date.now()));
  const left = lastActivity() + IDLE_MS - Date.now();
  idleSecondsLeft.set(left > 0 && left <= WARNING_MS ? Math.ceil(left / 1000) : undefined);
  if (left > 0) return;
  const current = session.get();
  const others = accounts.get().filter(({ token }) => token !== current?.token);
  for (const account of current ? [...others, current] : others) signOutOf(account);
  if (current) toast('info', t('LOGIN.IDLE_SIGNED_OUT'));
  localStorage.setItem(LAST_ACTIVITY, String(Date.now()));
}

let notedAt = 0;

/** The first touch after a long sleep must not count, so the check comes first. */
export function noteActivity(): void {
  if (Math.abs(Date.now() - notedAt) < TICK_MS) return;
  signOutIfIdle();
  notedAt = Date.now();
  localStorage.setItem(LAST_ACTIVITY, String(notedAt));
  idleSecondsLeft.set(undefined);
}

/** When the token was made, or its renewal last tried, by this computer's clock. */
let renewal: { token?: string; at: number } = { at: 0 };

/** Only a person's activity renews the token, so a tab that polls does not keep a login alive. */
function renewIfDue(): void {
  const token = session.get()?.token;
  const { iat, exp } = token ? jwtDecode(token) : {};
  if (!iat || !exp) return;
  if (renewal.token !== token || renewal.at > Date.now() + RENEW_EVERY_MS)
    renewal = { token, at: iat * 1000 + Date.now() - serverNow() };
  const since = renewal.at;
  const interval = Math.min(RENEW_EVERY_MS, Math.max(10_000, ((exp - iat) * 1000) / 4));
  if (lastActivity() <= since || Date.now() < since + interval) return;
  renewal.at = Date.now();
  renewSession().catch(() => undefined);
}

export function watchIdleness(): void {
  noteActivity();
  for (const type of ['pointerdown', 'pointermove', 'keydown', 'wheel', 'input'])
    addEventListener(type, noteActivity, { capture: true, passive: true });
  document.addEventListener('visibilitychange', signOutIfIdle);
  setInterval(() => {
    signOutIfIdle();
    renewIfDue();
  }, TICK_MS);
}
