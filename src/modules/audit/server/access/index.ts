import {
  allows,
  csvChunks,
  everyRow,
  forbidden,
  nameHolds,
  recordEvent,
  rulesFor,
  sendExport,
  titleOf,
  withOperations,
  wordsOf,
  type Call,
  type Handler,
} from 'haven-console/server';
import { accessesIn, accessTo, countOf, eventsAbout } from './list';
import { trailParts } from './personal-data';
import { accessFields, accessPages } from './sheet';

const DEFAULT_SIZE = 25;
const MAX_SUBJECTS = 20;

/** Whether the caller comes with this right to the trail. Without it, they may ask only about themselves. */
function isAuditor({ actor, params }: Call<{ id: number }, unknown>, action: 'read' | 'export'): boolean {
  if (allows(actor, `systemEvent.${action}`)) return true;
  if (params.id !== actor.userId) throw forbidden('NOT_OWN_DATA');
  return false;
}

/** The trail tells its readers what people are called, and so does this. It searches no other field. */
const eventSubjects: Handler<'eventSubjects'> = async ({ app, db, query: { q = '', id } }) => {
  const users = app.entity('user');
  const conditions = wordsOf(q).map((word) => nameHolds(users, word));
  if (id === undefined && conditions.length === 0) return [];
  const people = conditions
    .reduce((rows, condition) => rows.where(condition), everyRow(db, users))
    .$if(id !== undefined, (rows) => rows.where('id', '=', id))
    .select(['id', ...users.title])
    .orderBy('id')
    .limit(MAX_SUBJECTS);
  return (await app.store.slowly(people.compile())).map((row) => ({ id: row.id as number, name: titleOf(users, row) }));
};

export const access = withOperations('access', {
  personalData: trailParts,
  rules: [rulesFor('systemEvent', { foundBy: { subjectId: (reader, ids) => eventsAbout(reader, ids.map(Number)) } })],
  handlers: {
    eventSubjects,

    async accessToPerson(call) {
      const { page = 1, size = DEFAULT_SIZE, ...period } = call.query;
      const withAddress = isAuditor(call, 'read');
      const events = accessTo(call, call.params.id, period);
      return {
        rows: await accessesIn(call, call.params.id, events.limit(size).offset((page - 1) * size), withAddress),
        count: await countOf(call, events),
      };
    },

    async exportAccessToPerson(call) {
      const { id } = call.params;
      const { labels: language = 'en', ...period } = call.query;
      const withAddress = isAuditor(call, 'export');
      const events = accessTo(call, id, period);
      const count = await countOf(call, events);
      const description = `Exported who had access to User #${id}`;
      await recordEvent(call, { action: 'export', category: 'operations', description, objectType: 'systemEvent' });
      const columns = accessFields(withAddress).map((field) => ({ field, heading: field.label[language] }));
      return sendExport(call.reply, {
        count,
        name: `access-${id}.csv`,
        type: 'text/csv; charset=utf-8',
        chunks: csvChunks(columns, accessPages(call, id, events, { language, withAddress }), language),
      });
    },
  },
});
