import { allows, existingIds, readable, type Reader } from 'haven-console/server';

/** Those of these accounts whose details, such as the address, the reader may see. Their own is always one. */
export async function readableAccounts(reader: Reader, userIds: number[]): Promise<Set<number>> {
  const { actor } = reader;
  const others = allows(actor, `${reader.app.entity('user').module}.read`)
    ? await existingIds(readable(reader, reader.app.entity('user')), userIds)
    : [];
  return new Set([...others, ...userIds.filter((id) => id === actor.userId)]);
}
