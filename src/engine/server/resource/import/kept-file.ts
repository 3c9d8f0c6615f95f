/** The file of a running import, sealed and in pieces, where any server finds it after a restart. */
import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { SYSTEM } from '../../access/actor';
import type { App } from '../../core/app';
import { write } from '../../core/work';

const SEAL = 'import';
const PIECE_BYTES = 500_000;

export interface KeptFile {
  upload: string;
  bytes: number;
}

export async function keepFile(app: App, bytes: Buffer): Promise<KeptFile> {
  const upload = randomUUID();
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    const content = app.keys.seal(SEAL, bytes.toString('latin1', start, start + PIECE_BYTES));
    const piece = { upload, content, createdAt: new Date().toISOString() };
    await write({ app, actor: SYSTEM }, ({ db }) => db.insertInto('importPiece').values(piece).execute());
    await nextTurn();
  }
  return { upload, bytes: bytes.length };
}

const piecesOf = ({ store }: App, upload: string): Promise<{ id: number }[]> =>
  store.db.selectFrom('importPiece').select('id').where('upload', '=', upload).orderBy('id').execute();

/** Nothing, if any of it is gone. */
export async function readKeptFile(app: App, file: KeptFile): Promise<Buffer | undefined> {
  const pieces: Buffer[] = [];
  for (const { id } of await piecesOf(app, file.upload)) {
    const piece = await app.store.db
      .selectFrom('importPiece')
      .select('content')
      .where('id', '=', id)
      .executeTakeFirst();
    if (piece) pieces.push(Buffer.from(app.keys.unseal(SEAL, piece.content), 'latin1'));
    await nextTurn();
  }
  const bytes = Buffer.concat(pieces);
  return bytes.length === file.bytes ? bytes : undefined;
}

export async function dropKeptFile(app: App, upload: string): Promise<void> {
  for (const { id } of await piecesOf(app, upload)) {
    await write({ app, actor: SYSTEM }, ({ db }) => db.deleteFrom('importPiece').where('id', '=', id).execute());
    await nextTurn();
  }
}
