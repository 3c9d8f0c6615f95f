import type { Work } from '../core/work';
import { startTask, type TaskKind } from '.';

/** As many rows as a write takes on before it leaves the rest to a task. */
export const AT_ONCE = 200;

/** Does about `size` rows' worth, and gives the place to carry on from. Nothing, once all is done. */
type Piece<Input, Place> = (
  work: Work,
  input: Input,
  place: Place | undefined,
  size: number,
) => Promise<Place | undefined>;

/**
 * Work that follows from a write, refuses nothing and is usually little. `begin` does the first piece in that write,
 * and leaves any others to a task. List the result in a feature's `tasks`.
 */
export function piecework<Input, Place>(
  name: string,
  piece: Piece<Input, Place>,
): TaskKind<Input, Place | null> & { begin(work: Work, input: Input): Promise<void> } {
  const kind: TaskKind<Input, Place | null> = {
    name,
    async run(task) {
      while (task.state !== null) {
        const place = task.state;
        await task.step(async (work) => ({ state: (await piece(work, task.input, place, task.size)) ?? null }));
      }
    },
  };
  return {
    ...kind,
    async begin(work, input) {
      const state = await piece(work, input, undefined, AT_ONCE);
      if (state !== undefined) await startTask(work, kind, { input, state });
    },
  };
}
