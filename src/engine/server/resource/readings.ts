/** The events that say who has seen another person's profile or sensitive rows. Each is stored before the data is sent. */
import type { Catalog, Entity } from '../../contract/catalog';
import { isWatched } from '../../contract/subjects';
import { perApp, type App } from '../core/app';
import type { SystemEvent } from '../core/events';
import { memo } from '../core/memo';
import { write, type Reader, type Writer } from '../core/work';
import type { Columns } from '../store/database';
import { everyRow, rowsById } from './read';
import type { Row } from './rows';
import { rulesOf, type Rules } from './rules';
import { subjectsOf } from './subjects';

const isAboutOther = ({ actor }: Reader, { subjectId }: SystemEvent): boolean =>
  subjectId !== actor.userId || subjectId === null;

async function record({ app, actor, admitWrite }: Writer, events: SystemEvent[]): Promise<void> {
  if (events.length > 0) await write({ app, actor, admitWrite }, async (work) => events.forEach(work.record));
}

const visits = perApp(() => memo<{ isRecorded?: true }>(50_000));

/** Paging and live updates would repeat some readings, so of those only a login's first counts. */
export async function recordOncePerLogin(reader: Reader, events: SystemEvent[]): Promise<void> {
  const { app, actor } = reader;
  // A program's token may last for years, so its first of each day counts.
  const visit = actor.loginId ?? `${actor.holder} ${new Date().toISOString().slice(0, 10)}`;
  const stateOf = ({ description }: SystemEvent) => visits(app)(`${visit} ${description}`, () => ({}));
  const fresh = events.filter((event) => isAboutOther(reader, event) && !stateOf(event).isRecorded);
  await record(reader, fresh);
  for (const event of fresh) stateOf(event).isRecorded = true;
}

/** An event about one row, which it names by its id alone. */
export async function rowEvent(
  reader: Reader,
  entity: Entity,
  row: Row,
  action: string,
  verb: string,
): Promise<SystemEvent> {
  const [subjectId] = await subjectsOf(reader, entity, [row]);
  const description = `${verb} ${entity.singular.en} #${row.id}`;
  return { action, category: entity.category, description, objectType: entity.name, objectId: row.id, subjectId };
}

export async function recordReading(
  reader: Reader,
  entity: Entity,
  row: Row,
  action: string,
  verb: string,
): Promise<void> {
  const event = await rowEvent(reader, entity, row, action, verb);
  if (isAboutOther(reader, event)) await record(reader, [event]);
}

const isRecorded = (catalog: Catalog, entity: Entity): boolean => entity.sensitive || isWatched(catalog, entity);

/** For whole records that a caller is shown by a write that was undone, along with its events. */
export async function recordOpenings(reader: Reader, entity: Entity, ids: number[]): Promise<void> {
  if (!isRecorded(reader.app.catalog, entity)) return;
  const events: SystemEvent[] = [];
  const rows = await rowsById(reader, entity, everyRow(reader.db, entity), ids);
  for (const row of rows.values()) events.push(await rowEvent(reader, entity, row, 'read', 'Opened'));
  await record(
    reader,
    events.filter((event) => isAboutOther(reader, event)),
  );
}

/** The description of the event that stands for a listing of this person's rows. */
export function listingText(app: App, entity: Entity, subjectId: number): string {
  const listed = rulesOf(app, entity).find(({ listedAs }) => listedAs)?.listedAs ?? `the ${entity.label.en}`;
  return `Listed ${listed} of ${app.entity(app.catalog.access.accounts).singular.en} #${subjectId}`;
}

const peopleIn = async (reader: Reader, entity: Entity, rows: Columns[]): Promise<number[]> =>
  [...new Set(await subjectsOf(reader, entity, rows))].filter((id) => id !== null);

async function recordListing(reader: Reader, entity: Entity, rows: Row[]): Promise<void> {
  const { app } = reader;
  const events = (await peopleIn(reader, entity, rows)).map((subjectId) => ({
    action: 'read',
    category: entity.category,
    description: listingText(app, entity, subjectId),
    objectType: app.catalog.access.accounts,
    objectId: subjectId,
    subjectId,
  }));
  await recordOncePerLogin(reader, events);
}

/** Takes the pages of one export before they leave, and records it once for each person whose rows are in it. */
export function exportRecorder(reader: Reader, entity: Entity): (rows: Row[]) => Promise<void> {
  const named = new Set([reader.actor.userId]);
  const accounts = reader.app.entity(reader.app.catalog.access.accounts);
  const what = entity === accounts ? 'the profile' : `the ${entity.label.en}`;
  return async (rows) => {
    const fresh = (await peopleIn(reader, entity, rows)).filter((id) => !named.has(id));
    for (const id of fresh) named.add(id);
    const events = fresh.map((subjectId) => ({
      action: 'export',
      category: entity.category,
      description: `Exported ${what} of ${accounts.singular.en} #${subjectId}`,
      objectType: entity.name,
      subjectId,
    }));
    await record(reader, events);
  };
}

function readingRules(entity: Entity): Rules {
  const asked = new WeakSet<Row>();
  return {
    entity: entity.name,
    importsInSteps: true,
    afterRead: ({ reader, row }) => recordReading(reader, entity, row, 'read', 'Opened'),
    afterList: entity.sensitive ? ({ reader, rows }) => recordListing(reader, entity, rows) : undefined,
    // A thumbnail is a part of the list or the record that shows it.
    beforeDownload: ({ reader, row, isThumbnail }) =>
      isThumbnail ? undefined : recordReading(reader, entity, row, 'download', 'Downloaded a file of'),

    authorize: ({ action, previous }) => void (action === 'update' && previous && asked.add(previous)),
    /** A caller's update that changes nothing leaves no event of its own, and yet it answers with the record. */
    async afterWrite({ work, previous, row }) {
      if (!previous || !asked.has(previous) || row.updatedAt !== previous.updatedAt) return;
      const event = await rowEvent(work, entity, row, 'read', 'Opened');
      if (isAboutOther(work, event)) work.record(event);
    },
  };
}

export const readingRulesFrom = (catalog: Catalog): Rules[] =>
  Object.values(catalog.entities)
    .filter((entity) => isRecorded(catalog, entity))
    .map(readingRules);
