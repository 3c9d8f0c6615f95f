import { existsSync } from 'node:fs';
import { listOf, orElse, textThat, type Feature, type SettingsOf } from 'haven-console/server';

/** One path may itself hold a comma. */
const geoIpFiles = (text: string): string[] =>
  existsSync(text)
    ? [text]
    : listOf(textThat(existsSync, 'the paths of MaxMind-format files, separated by commas'))(text);

const READERS = {
  GEOIP_DB: orElse('', geoIpFiles),
};

declare module 'haven-console/server' {
  interface Settings extends SettingsOf<typeof READERS> {}
}

export const settings: Feature = { settings: READERS };
