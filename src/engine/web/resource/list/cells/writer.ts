/** Stores what is changed in cells, in the order in which it was done, and remembers how to take it back. */
import type { DataProvider } from 'react-admin';
import type { Entity, Field } from '../../../../contract/catalog';
import { isOutage, isStale } from '../../../data/api-error';
import { overridesOf } from '../../customize';
import { differsBetween, formValuesOf, valuesToSend } from '../../form/drafts';
import type { Shown } from '../../kinds/kind';
import { confirmOneWay } from '../../transition-actions';
import { sendBatch } from './batch';
import { newest, type Sheet, type Values } from './sheet';

/** New values for a row, which was `seen` so when they were chosen. */
export interface Change {
  seen: Shown;
  values: Values;
}

/** Somebody else has changed the same field. */
export class Clash extends Error {
  constructor(
    readonly theirs: Shown,
    readonly field: Field,
  ) {
    super('CHANGED_MEANWHILE');
  }
}

/** A question before the save was answered with no. */
export class Declined extends Error {}

export interface Surroundings {
  entity: Entity;
  fields: Field[];
  dataProvider: DataProvider;
  refresh(): void;
}

export interface Writer {
  /** Stores one row's change. It is laid over what others have changed in the row's other fields. */
  save(change: Change): Promise<void>;
  /** Stores all or nothing, and only if no row has changed at all. */
  saveAll(changes: Change[]): Promise<void>;
  /** Gives what it has stored, or nothing where no step is left. */
  step(way: 'undo' | 'redo'): Promise<Change[] | undefined>;
  /** The rows as they are now. Those that are gone are left out. */
  readAgain(rows: Shown[]): Promise<Shown[]>;
  /** Resolves when all that was begun has been answered. */
  idle(): Promise<void>;
}

const STEPS_KEPT = 100;
const TRIES = 3;

export function writerOf(sheet: Sheet, surroundings: () => Surroundings): Writer {
  const history = { undo: [] as Change[][], redo: [] as Change[][] };
  let queue: Promise<unknown> = Promise.resolve();

  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = queue.then(work);
    queue = done.catch(() => undefined);
    return done;
  }

  const drawnRow = (id: number): Shown | undefined => sheet.drawn.rows.find((row) => row.id === id);

  function remember(records: Shown[]): Shown[] {
    const answers = new Map(sheet.answers.get());
    for (const record of records) {
      const drawn = drawnRow(record.id);
      const earlier = answers.get(record.id);
      answers.set(record.id, { record, replaced: drawn === earlier?.record ? earlier?.replaced : drawn });
    }
    sheet.answers.set(answers);
    return records;
  }

  async function readAgain(rows: Shown[]): Promise<Shown[]> {
    const { entity, dataProvider } = surroundings();
    return remember((await dataProvider.getMany<Shown>(entity.name, { ids: rows.map(({ id }) => id) })).data);
  }

  function demandNoClash({ seen, values }: Change, present: Shown): void {
    const field = surroundings().entity.fields.find(
      (each) =>
        each.name in values &&
        differsBetween(each, seen, present) &&
        differsBetween(each, { ...present, ...values }, present),
    );
    if (field) throw new Clash(present, field);
  }

  async function agreed(values: Values, record: Shown): Promise<Values> {
    const data = (await overridesOf(surroundings().entity).beforeSave?.(values, record)) ?? values;
    if (!data) throw new Declined();
    return data;
  }

  /** Gives the change that takes this one back. */
  function finish({ seen, values }: Change, saved: Shown): Change {
    overridesOf(surroundings().entity).afterSave?.(saved, seen);
    return { seen: saved, values: Object.fromEntries(Object.keys(values).map((name) => [name, seen[name] ?? null])) };
  }

  async function storeOne(change: Change): Promise<Change[]> {
    const { entity, fields, dataProvider, refresh } = surroundings();
    const { id } = change.seen;
    let basis = newest(sheet.answers.get(), drawnRow(id) ?? change.seen);
    for (let tried = 1; ; tried += 1) {
      demandNoClash(change, basis);
      // As a form does, it sends every field, since another backend may clear those that are left out.
      const whole = { ...valuesToSend(fields, formValuesOf(fields, basis), basis), ...change.values };
      const data = { ...(await agreed(whole, basis)), updatedAt: basis.updatedAt };
      try {
        const { data: saved } = await dataProvider.update<Shown>(entity.name, { id, data, previousData: basis });
        remember([saved]);
        refresh();
        return [finish(change, saved)];
      } catch (error) {
        const [present] = isStale(error) && tried < TRIES ? await readAgain([basis]) : [];
        if (!present) throw error;
        basis = present;
      }
    }
  }

  async function storeAll(changes: Change[]): Promise<Change[]> {
    const { entity, refresh } = surroundings();
    // One object for rows that get the same values, by which a `beforeSave` knows that it has asked about them.
    const alike = new Map(changes.map(({ values }) => [JSON.stringify(values), values]));
    const edits: Change[] = [];
    for (const { seen, values } of changes)
      edits.push({ seen, values: await agreed(alike.get(JSON.stringify(values)) ?? values, seen) });
    const saved = remember(await sendBatch(entity, edits));
    refresh();
    return changes.map((change, index) => finish(change, saved[index] as Shown));
  }

  async function storeStep(changes: Change[]): Promise<Change[]> {
    if (changes.length === 1) return storeOne(changes[0] as Change);
    const rows = await readAgain(changes.map(({ seen }) => seen));
    return storeAll(
      changes.map((change) => {
        const seen = rows.find(({ id }) => id === change.seen.id) ?? change.seen;
        demandNoClash(change, seen);
        return { ...change, seen };
      }),
    );
  }

  function record(back: Change[]): void {
    history.undo = [...history.undo.slice(1 - STEPS_KEPT), back];
    history.redo = [];
  }

  return {
    readAgain,
    save: (change) =>
      inTurn(async () => {
        // Choosing an option saves it at once, and no undo could take this one back.
        if (!(await confirmOneWay(surroundings().entity, change.seen, change.values))) throw new Declined();
        record(await storeOne(change));
      }),
    saveAll: (changes) => inTurn(() => storeAll(changes).then(record)),
    step: (way) =>
      inTurn(async () => {
        const changes = history[way].pop();
        if (!changes) return undefined;
        const back = await storeStep(changes).catch((error: unknown) => {
          // A step that is refused for good would stand in the way of all earlier ones.
          if (isOutage(error) || error instanceof Declined) history[way].push(changes);
          throw error;
        });
        history[way === 'undo' ? 'redo' : 'undo'].push(back);
        return changes;
      }),
    idle: () => inTurn(() => Promise.resolve()),
  };
}
