/** The two kinds of task that a long import is, and what clears up after them. Their work is loaded when needed. */
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { Tables } from '../../../contract/generated';
import { SYSTEM } from '../../access/actor';
import type { App } from '../../core/app';
import { write } from '../../core/work';
import type { TaskKind } from '../../tasks';
import { withInputRenamed } from '../../tasks/kind';
import { dropKeptFile, type KeptFile } from './kept-file';
import type { ImportOptions } from './options';
import { settleLeftovers } from './staging';

export interface ImportInput {
  entity: string;
  file: KeptFile;
  options: ImportOptions;
}

export type ImportKind = TaskKind<ImportInput, { starts: number }>;

const IMPORT = 'import';
const PREVIEW = 'importPreview';

/** The ended tasks that quote records or cells: previews, and refused imports. They are kept only briefly. */
export const reportsWithValues = (task: ExpressionBuilder<Tables, 'task'>): Expression<SqlBool> =>
  task.or([
    task('kind', '=', PREVIEW).and('status', '!=', 'running'),
    task('kind', '=', IMPORT).and('status', '=', 'failed'),
  ]);

/** A console fetches a report at once, and a call starts its task as soon as its file is kept. */
const KEPT_MS = 600_000;

const kindNamed = (name: string): ImportKind => ({
  name,
  stoppable: true,
  renamed: withInputRenamed,
  run: async (task) => (await import('./task')).runImportTask(task),
  async undo({ app, input }) {
    await settleLeftovers(app);
    await dropKeptFile(app, input.file.upload);
  },
});

export const importTask = kindNamed(IMPORT);
export const previewTask = kindNamed(PREVIEW);

/** For what a crash has left, and reports that nobody has fetched. */
export async function tidyImports(app: App): Promise<void> {
  await settleLeftovers(app);
  const { db } = app.store;
  const limit = new Date(Date.now() - KEPT_MS).toISOString();
  const tasks = db.selectFrom('task').select('id').where('kind', 'in', [IMPORT, PREVIEW]).limit(1);
  if (await tasks.where('endedAt', '<', limit).where(reportsWithValues).executeTakeFirst())
    await write({ app, actor: SYSTEM }, (work) =>
      work.db.deleteFrom('task').where('endedAt', '<', limit).where(reportsWithValues).execute(),
    );
  if (await tasks.where('status', '=', 'running').executeTakeFirst()) return;
  const strays = db.selectFrom('importPiece').select('upload').distinct().where('createdAt', '<', limit);
  for (const { upload } of await strays.execute()) await dropKeptFile(app, upload);
}
