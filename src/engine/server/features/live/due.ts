/** A scheduled row appears without any write, so open consoles would not hear of it. */
import { PUBLISHED_AT } from '../../../contract/publication';
import { perApp, type App } from '../../core/app';
import { everyRow } from '../../resource/read';

const MAX_IDS = 200;

const lastLook = perApp((): { at?: string } => ({}));

export async function announceDue(app: App): Promise<void> {
  const since = lastLook(app).at;
  const now = new Date().toISOString();
  for (const entity of Object.values(app.catalog.entities)) {
    if (!entity.drafts || !since) continue;
    const due = await everyRow(app.store.db, entity)
      .select('id')
      .where(PUBLISHED_AT, '>', since)
      .where(PUBLISHED_AT, '<=', now)
      .whereRef(PUBLISHED_AT, '>', 'updatedAt')
      .limit(MAX_IDS + 1)
      .execute();
    const ids = due.length > MAX_IDS ? undefined : due.map(({ id }) => id as number);
    if (due.length > 0) app.bus.publish('changed', { entity: entity.name, action: 'update', ids });
  }
  lastLook(app).at = now;
}
