/** A browser saves a download straight to disk but tells the page nothing, so the server keeps the progress. */
import { finished } from 'node:stream';
import type { Entity } from '../../../contract/catalog';
import { actorOfGrant, signedUrl } from '../../access/signed-urls';
import type { App } from '../../core/app';
import { notFound } from '../../core/failure';
import type { Call, Handler } from '../../core/feature';
import { readerFor, write } from '../../core/work';
import { checkExport, exportList, sendExport, type ExportOptions } from '../../resource/export';
import { listQueryOf } from '../../resource/handlers';
import type { ListQuery } from '../../resource/list-query';
import { type Columns, type Db, type Stored } from '../../store/database';
import { askedEntity } from './asked-entity';

const PROGRESS_EVERY_MS = 1000;

/** Longer than a signed URL lasts. */
const KEPT_MS = 3 * 3600 * 1000;

const SEAL = 'export';

type Request = ExportOptions & { parameters?: Columns };

const pathOf = (id: number): string => `/api/v1/exports/${id}/file`;

const selectionOf = (call: Omit<Call, 'params' | 'query'>, entity: Entity, { parameters = {} }: Request): ListQuery =>
  listQueryOf({ ...call, params: {}, query: parameters }, entity);

async function findLink(app: App, id: number, loginId: number | null): Promise<Stored<'exportLink'>> {
  const link = await app.store.db.selectFrom('exportLink').selectAll().where('id', '=', id).executeTakeFirst();
  if (link?.loginId !== loginId) throw notFound();
  return link;
}

export const createExportLink: Handler<'createExportLink'> = async (call) => {
  const { app, actor, body } = call;
  const entity = askedEntity(call, body.entity);
  const request: Request = { parameters: body.parameters, format: body.format, labels: body.labels };
  const total = await checkExport(call, entity, selectionOf(call, entity, request), request);
  const link = {
    loginId: actor.loginId as number,
    entity: entity.name,
    request: app.keys.seal(SEAL, JSON.stringify(request)),
    total,
    createdAt: new Date().toISOString(),
  };
  const { id } = await write(call, ({ db }) =>
    db.insertInto('exportLink').values(link).returning('id').executeTakeFirstOrThrow(),
  );
  return { id, total, url: signedUrl(app, actor, pathOf(id)) };
};

export const exportProgress: Handler<'exportProgress'> = ({ app, actor, params }) =>
  findLink(app, params.id, actor.loginId);

export const downloadExport: Handler<'downloadExport'> = async (call) => {
  const { app, params, query, reply } = call;
  const reader = readerFor(app, await actorOfGrant(call, pathOf(params.id), query.grant));
  const link = await findLink(app, params.id, reader.actor.loginId);
  const [entity, request] = [call.app.entity(link.entity), JSON.parse(app.keys.unseal(SEAL, link.request)) as Request];

  let [written, notedAt] = [0, 0];
  // In order, and never awaited: the download must not wait for other writers.
  let noted: Promise<unknown> = Promise.resolve();
  const note = (state: Stored<'exportLink'>['state']): void => {
    notedAt = Date.now();
    const store = ({ db }: { db: Db }): Promise<unknown> =>
      db.updateTable('exportLink').set({ state, written }).where('id', '=', link.id).execute();
    noted = noted
      .then(() => app.store.write(store))
      .catch((err: unknown) => app.log.error({ err }, 'export progress not stored'));
  };
  finished(reply.raw, (error) => note(error || reply.statusCode !== 200 ? 'failed' : 'done'));
  const onProgress = (rows: number): void => {
    written = rows;
    if (Date.now() - notedAt >= PROGRESS_EVERY_MS && !reply.raw.destroyed) note('running');
  };
  const selection = selectionOf({ ...call, ...reader }, entity, request);
  return sendExport(reply, await exportList(reader, entity, selection, { ...request, onProgress }));
};

export async function sweepExportLinks(app: App): Promise<void> {
  const limit = new Date(Date.now() - KEPT_MS).toISOString();
  await app.store.write(({ db }) => db.deleteFrom('exportLink').where('createdAt', '<', limit).execute());
}
