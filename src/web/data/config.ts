import { DEFAULT_CONFIG, type ConsoleConfig } from '../../contract/config';

/** Filled in before anything is drawn. */
export const config: ConsoleConfig = { ...DEFAULT_CONFIG };

export async function loadConfig(): Promise<void> {
  const answer = await fetch('/config.json');
  Object.assign(config, await answer.json());
}
