import type { App, Columns, DerivedKeys, Stored } from 'haven-console/server';
import { digestOf, searchColumnsOf, type Personal } from './chain';

export type EventRow = Stored<'systemEvent'>;
export type Link = Stored<'eventLink'>;

/** Vouches for what an erasure left of one event. It takes the key, so an erasure cannot be forged in the database. */
export const sealOf = (keys: DerivedKeys, link: Link, erasedAt: string, left: Personal): string =>
  keys.sign('event-erasure', JSON.stringify([link.hash, erasedAt, digestOf(null, left)]));

/** The readable row says what its link vouches for, down to the columns by which a filter finds it. */
export function agreesWithLink(app: App, row: EventRow, link: Link, signers = app.keys.generations): boolean {
  const expected: Columns = {
    createdAt: link.at,
    updatedAt: link.at,
    creatorId: link.actorId,
    action: link.action,
    category: link.category,
    performedOn: link.objectType,
    objectId: link.objectId,
    subjectId: link.subjectId,
    ...searchColumnsOf(app, row),
  };
  if (Object.keys(expected).some((name) => (row as Columns)[name] !== expected[name])) return false;
  const { erasedAt } = row;
  return erasedAt
    ? signers.some((keys) => row.seal === sealOf(keys, link, erasedAt, row))
    : digestOf(row.salt, row) === link.digest;
}
