import { isFileField, type Entity, type Field, type KindName } from '../../../contract/catalog';

const MEDIA: KindName[] = ['image', 'video', 'audio'];

/** How files become rows of an entity. */
export interface Intake {
  /** A file goes into the first of these that takes its type. */
  media: Field[];
  /** Gets the file's name. */
  title?: Field;
  /** Asked once, for all files. */
  shared: Field[];
}

/** Nothing where a row needs more than a file, its name and values that rows can share. `fields` are the form's. */
export function intakeOf(entity: Entity, fields: Field[]): Intake | undefined {
  const title = fields.find(({ name, kind }) => entity.title.join() === name && kind === 'text');
  const needed = fields.filter((field) => field !== title && field.required && field.default === undefined);
  const neededFiles = needed.filter(isFileField);
  const media = (neededFiles.length > 0 ? neededFiles : fields).filter(({ kind }) => MEDIA.includes(kind));
  const shared = fields.filter((field) => field.publication || (needed.includes(field) && !isFileField(field)));
  const isPossible = media.length > 0 && neededFiles.length <= 1 && !shared.some(({ uniqueWithin }) => uniqueWithin);
  return isPossible && entity.title.length <= 1 ? { media, title, shared } : undefined;
}
