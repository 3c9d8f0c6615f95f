import type { Entity } from '../../../contract/catalog';
import { entityNamed } from '../../../contract/entities';
import { allows } from '../../../contract/permissions';
import { LIST_CHANGED } from '../../../contract/socket';
import type { Actor } from '../../access/actor';
import { perApp, type App } from '../../core/app';
import type { Topics } from '../../core/bus';
import type { Feature } from '../../core/feature';
import { memo } from '../../core/memo';
import { readerFor } from '../../core/work';
import { countRows, existingIds, reachable } from '../../resource/read';
import { sendToEach } from '../socket';

type Change = Topics['changed'];

/** A burst of writes becomes one message. */
const GATHER_MS = 250;

const lastCounts = perApp(() => memo<{ count?: number }>(10_000));

/** A row that has left a viewer's reach can no longer be looked up, but it shows in their count. */
async function concerns(app: App, actor: Actor, entity: Entity, changes: Change[]): Promise<boolean> {
  if (!allows(actor, `${entity.module}.read`)) return false;
  const rows = reachable(readerFor(app, actor), entity);
  if (!rows.toOperationNode().where) return true;
  const last = lastCounts(app)(`${actor.loginId} ${entity.name}`, () => ({}));
  const before = last.count;
  last.count = await countRows(rows);
  const hasLeft = before === undefined ? changes.some(({ action }) => action === 'delete') : before !== last.count;
  return (
    hasLeft ||
    changes.some(({ ids }) => !ids) ||
    (
      await existingIds(
        rows,
        changes.flatMap(({ ids = [] }) => ids),
      )
    ).size > 0
  );
}

function announcer(app: App): (change: Change) => void {
  const gathered = new Map<string, Change[]>();
  const announce = (name: string): void => {
    const changes = gathered.get(name) ?? [];
    gathered.delete(name);
    // One verdict for each login, however many tabs it has open.
    const verdicts = memo<Promise<boolean>>(Infinity);
    void sendToEach(app, async (actor) => {
      const isConcerned = await verdicts(String(actor.loginId), () => concerns(app, actor, entityNamed(name), changes));
      return isConcerned ? { type: LIST_CHANGED, data: { entity: name } } : undefined;
    });
  };
  return (change) => {
    if (!gathered.has(change.entity)) setTimeout(announce, GATHER_MS, change.entity).unref();
    gathered.set(change.entity, [...(gathered.get(change.entity) ?? []), change]);
  };
}

/** Tells open consoles which list to read again. The message holds no row: the read path decides what they get. */
export const live: Feature = {
  async start(app) {
    const announce = announcer(app);
    app.bus.subscribe('changed', announce);
    app.bus.subscribe('recorded', () => announce({ entity: 'systemEvent', action: 'create' }));
  },
};
