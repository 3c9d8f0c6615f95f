import { DEFAULT_CONFIG, type ConsoleConfig } from '../../contract/config';
import { noteServerTime } from './clock';

/** Filled in before anything is drawn. */
export const config: ConsoleConfig = { ...DEFAULT_CONFIG };

export async function loadConfig(): Promise<void> {
  const answer = await fetch('/config.json');
  noteServerTime(answer.headers.get('date'));
  Object.assign(config, await answer.json());
}
