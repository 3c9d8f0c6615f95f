import type { App } from '../core/app';
import type { Actor } from './actor';

/** Lets each feature refuse a known caller, whether they came with a token, a signed URL or a socket. */
export async function admitCaller(app: App, actor: Actor, operationId?: string): Promise<void> {
  for (const feature of app.features) if (feature.admit) await feature.admit(app, actor, operationId);
}
