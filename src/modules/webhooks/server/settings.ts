import { listOf, orElse, perApp, textThat, type Feature, type SettingsOf } from 'haven-console/server';
import { AddressGuard, isHostEntry } from './addresses';

const WANTED = 'host names, addresses or ranges such as 10.1.0.0/16, with commas between them and no scheme or port';

const READERS = { WEBHOOK_ALLOWED_HOSTS: orElse('', listOf(textThat(isHostEntry, WANTED))) };

declare module 'haven-console/server' {
  interface Settings extends SettingsOf<typeof READERS> {}
}

export const settings: Feature = { settings: READERS };

export const guardOf = perApp((app) => new AddressGuard(app.settings.WEBHOOK_ALLOWED_HOSTS));
