/** A template's attributes are copied, so that editing it never changes a license that was issued. */
import { chunks, SYSTEM, write, type App, type Change, type Db, type Stored } from 'haven-console/server';
import { sharedWith, underTemplate, type Attributes } from '../contract/license-terms';
import { attributesIn } from './attributes';
import { eventsOn } from './trail';

type License = Stored<'license'>;
type Given = Partial<License> & { exactAttributes?: unknown };

async function templateAttributes(db: Db, id: number): Promise<Attributes> {
  const template = db.selectFrom('licenseTemplate').select('attributes').where('id', '=', id);
  return attributesIn((await template.executeTakeFirst())?.attributes);
}

/** What a write adds to its `values` for the license to have the right terms, and to know where each came from. */
export async function inheritedTerms(db: Db, values: Given, previous?: License): Promise<Partial<License>> {
  const [had, inherited] = [attributesIn(previous?.attributes), attributesIn(previous?.inheritedAttributes)];
  const given = values.attributes === undefined ? had : attributesIn(values.attributes);
  if (!values.templateId || values.templateId === previous?.templateId)
    return previous?.inheritedAttributes ? { inheritedAttributes: JSON.stringify(sharedWith(inherited, given)) } : {};

  const template = await templateAttributes(db, values.templateId);
  if (values.exactAttributes) return { inheritedAttributes: JSON.stringify(sharedWith(template, given)) };
  // A program that sends back all that it read does not mean the old template's terms as its own.
  const isSentBack = Object.keys(had).every((name) => Object.hasOwn(given, name));
  const terms = underTemplate(template, given, isSentBack ? inherited : {});
  return { attributes: JSON.stringify(terms.attributes), inheritedAttributes: JSON.stringify(terms.inherited) };
}

/** The template's attributes as they are, and as the trail says that they were. */
async function editionsOf(db: Db, templateId: number): Promise<Attributes[]> {
  const former = (await eventsOn(db, 'licenseTemplate', templateId)).flatMap(({ changes }) => {
    const { attributes } = JSON.parse(changes ?? '{}') as Record<string, Change | undefined>;
    return attributes && 'before' in attributes && attributes.before ? [attributes.before as Attributes] : [];
  });
  return [await templateAttributes(db, templateId), ...former];
}

/** What a license with these attributes is taken to have inherited, where nothing says so. */
export const presumedInheritance = async (db: Db, templateId: number, attributes: Attributes): Promise<Attributes> =>
  sharedWith(attributes, ...(await editionsOf(db, templateId)));

/** A license that does not say what it inherited is taken to have inherited whatever its template ever held. */
export async function traceInheritance(app: App): Promise<void> {
  const untraced = (db: Db): Promise<Pick<License, 'id' | 'templateId' | 'attributes'>[]> =>
    db
      .selectFrom('license')
      .select(['id', 'templateId', 'attributes'])
      .where('templateId', 'is not', null)
      .where('inheritedAttributes', 'is', null)
      .execute();
  const editions = new Map<number | null, Attributes[]>();
  for (const licenses of chunks(await untraced(app.store.db))) {
    await write({ app, actor: SYSTEM }, async ({ db }) => {
      for (const { id, templateId, attributes } of licenses) {
        const known = editions.get(templateId) ?? (await editionsOf(db, templateId as number));
        editions.set(templateId, known);
        await db
          .updateTable('license')
          .set({ inheritedAttributes: JSON.stringify(sharedWith(attributesIn(attributes), ...known)) })
          .where('id', '=', id)
          .where('inheritedAttributes', 'is', null)
          .execute();
      }
    });
  }
}
