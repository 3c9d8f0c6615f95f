import type { Catalog, Entity } from 'haven-console/contract';

export const ACTIONS = ['create', 'update', 'delete'] as const;

export type Action = (typeof ACTIONS)[number];

export const TEST_EVENT = 'webhook.test';

/** Logs, whose rows come and go without being changes themselves. */
const LOGS = ['webhookDelivery', 'systemEvent'];

export const watchable = ({ entities }: Catalog): Entity[] =>
  Object.values(entities).filter(({ name }) => !LOGS.includes(name));

/** The entity that an event such as `license.create` is about. Nothing, if there is no such event. */
export const entityOfEvent = (catalog: Catalog, event: string): Entity | undefined =>
  watchable(catalog).find(({ name }) => ACTIONS.some((action) => event === `${name}.${action}`));
