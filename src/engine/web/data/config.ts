import type { ConsoleConfig } from '../../contract/config';
import { hrefOf } from './base-path';
import { noteServerTime } from './clock';

/** Filled in before anything is drawn. */
export const config = {} as ConsoleConfig;

export async function loadConfig(defaults: ConsoleConfig): Promise<void> {
  const answer = await fetch(hrefOf('/config.json'));
  noteServerTime(answer.headers.get('date'));
  Object.assign(config, defaults, await answer.json());
}
