import type { Catalog, Entity } from '../../../contract/catalog';
import { searchFor, wordsOf } from '../../../contract/folding';
import { parentFieldOf, parentTitleOf } from '../../../contract/parent-title';
import { allows } from '../../../contract/permissions';
import { DEFAULT_LANGUAGE, inLanguage } from '../../../contract/translations';
import { withOperations } from '../../core/feature';
import { publicTitle } from '../../resource/change-events';
import { listRows } from '../../resource/list';
import { present } from '../../resource/present';
import { isIndexed } from '../../store/text-index';

const PER_ENTITY = 5;

/** What has a screen to jump to, and a name: a sensitive row is found in its own list, where reading it is recorded. */
const searched = ({ entities }: Catalog): Entity[] =>
  Object.values(entities).filter(({ routes, sensitive, title }) => routes.length > 0 && !sensitive && title.length > 0);

export const jump = withOperations('jump', {
  handlers: {
    async searchRecords(call) {
      const search = call.query.q.trim();
      const query = { search, filters: [], offset: 0, size: PER_ENTITY, sort: { field: 'id', order: 'DESC' as const } };
      const language = call.query.lang ?? DEFAULT_LANGUAGE;
      const words = wordsOf(search);
      const entities = searched(call.app.catalog).filter(
        ({ module, large }) =>
          allows(call.actor, `${module}.read`) && (large ? words.some(isIndexed) : words.length > 0),
      );
      const found = [];
      for (const entity of entities) {
        const { rows: newest, count } = await listRows(call, entity, query);
        // A record of that name must not be crowded out by newer ones that only mention it.
        const named = count > PER_ENTITY ? (await listRows(call, entity, { ...query, inName: true })).rows : [];
        const rows = [...named, ...newest.filter(({ id }) => !named.some((row) => row.id === id))].slice(0, PER_ENTITY);
        const records = parentFieldOf(entity) ? await present({ ...call, language }, entity, rows) : [];
        for (const [index, row] of rows.entries()) {
          const parent = parentTitleOf(entity, records[index] ?? {});
          found.push({
            entity: entity.name,
            id: row.id,
            title: publicTitle(entity, inLanguage(entity, row, language)),
            parent,
          });
        }
      }
      const isSought = searchFor(search);
      // The shorter a name that holds the words, the more of it they are.
      const rank = ({ title }: { title: string }): number => (isSought(title) ? title.length : Number.MAX_SAFE_INTEGER);
      return found.sort((a, b) => rank(a) - rank(b));
    },
  },
});
