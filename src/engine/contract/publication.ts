/** Drafts: a row's `publishedAt` is empty, in the future or in the past. */
import type { Entity } from './catalog';
import { allows, type Rights } from './permissions';

export const PUBLISHED_AT = 'publishedAt';

/** In place of a time: published from now on by the server's clock, unless it is already. */
export const NOW = 'now';

export type PublishStatus = 'draft' | 'scheduled' | 'published';

export function publishStatusOf(publishedAt: unknown, now = Date.now()): PublishStatus {
  if (typeof publishedAt !== 'string') return 'draft';
  return Date.parse(publishedAt) > now ? 'scheduled' : 'published';
}

export const isPublished = (entity: Entity, row: Record<string, unknown> | undefined): boolean =>
  row !== undefined && (!entity.drafts || publishStatusOf(row[PUBLISHED_AT]) === 'published');

export const seesDrafts = (rights: Rights, entity: Entity): boolean =>
  !entity.drafts || allows(rights, `${entity.module}.update`);
