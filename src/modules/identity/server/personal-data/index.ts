import {
  allows,
  forbidden,
  isHidden,
  located,
  notFound,
  sendExport,
  withOperations,
  write,
  type Call,
  type Stored,
} from 'haven-console/server';
import { actorOfAccount } from '../session/accounts';
import type { PrivateParts } from './archive';
import { holderOfLink, mailDataLink } from './link';
import { ownParts } from './own-parts';

/** The event, and any mail, are stored before the first byte leaves. */
async function sendData(call: Call<unknown, unknown>, person: Stored<'user'>): Promise<Call['reply']> {
  const { app, actor } = call;
  const hasPrivate = app.features.some(({ personalData }) => personalData?.some(({ isPrivate }) => isPrivate));
  const privateParts = await write(call, async (work): Promise<PrivateParts> => {
    const description = `Exported all the data of User #${person.id}`;
    work.record({ action: 'export', category: 'people', description, objectType: 'user', objectId: person.id });
    if (actor.userId === person.id) return 'included';
    return hasPrivate && (await mailDataLink(work, person)) ? 'mailed' : 'withheld';
  });
  const { archiveChunks } = await import('./archive');
  return sendExport(call.reply.header('cache-control', 'no-store'), {
    count: 1,
    name: `personal-data-${person.id}.zip`,
    type: 'application/zip',
    chunks: archiveChunks(call, person, privateParts),
  });
}

export const personalData = withOperations('personalData', {
  handlers: {
    async personalData(call) {
      const { actor, db, params } = call;
      if (params.id !== actor.userId && !allows(actor, 'administrator')) throw forbidden('NOT_OWN_DATA');
      const person = await db.selectFrom('user').selectAll().where('id', '=', params.id).executeTakeFirst();
      if (!person || isHidden(call, 'user', person.id)) throw notFound();
      return sendData(call, person);
    },

    async personalDataByLink(call) {
      const person = await holderOfLink(call, call.query.token);
      return sendData({ ...call, actor: located(call.app, call.request, await actorOfAccount(call, person)) }, person);
    },
  },
  personalData: ownParts,
});
