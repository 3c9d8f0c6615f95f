import { catalog } from '../../../contract/entities';
import { fold } from '../../../contract/folding';
import { allows } from '../../../contract/permissions';
import { withOperations } from '../../core/feature';
import { publicTitle } from '../../resource/change-events';
import { listRows } from '../../resource/list';

const PER_ENTITY = 5;

/** What has a screen to jump to, and a name: a sensitive row is found in its own list, where reading it is recorded. */
const SEARCHED = Object.values(catalog.entities).filter(
  ({ routes, sensitive, title }) => routes.length > 0 && !sensitive && title.length > 0,
);

export const jump = withOperations('jump', {
  handlers: {
    async searchRecords(call) {
      const search = call.query.q.trim();
      const query = { search, filters: [], offset: 0, size: PER_ENTITY, sort: { field: 'id', order: 'DESC' as const } };
      // A text index needs three characters.
      const entities = SEARCHED.filter(
        ({ module, large }) => allows(call.actor, `${module}.read`) && search.length >= (large ? 3 : 1),
      );
      const found = [];
      for (const entity of entities) {
        const { rows } = await listRows(call, entity, query);
        found.push(...rows.map((row) => ({ entity: entity.name, id: row.id, title: publicTitle(entity, row) })));
      }
      const rank = ({ title }: { title: string }): number => (fold(title).startsWith(fold(search)) ? 0 : 1);
      return found.sort((a, b) => rank(a) - rank(b));
    },
  },
});
