import { Ajv } from 'ajv';
import type { Catalog, Entity, Field, Label, Language, Module } from '../contract/catalog';
import { checkFieldLinks, checkIndexes, checkLinks, routeRegister } from './cross-checks';
import { readEntity, readFields } from './entities';
import { readEntityFiles } from './entity-files';
import { extendFiles, extendOperations, isExtension } from './extensions';
import { inWords } from './labels';
import { OWN, type Part } from './layout';
import { accessOf, fillEnums, readManifests } from './manifests';
import { Problems } from './problems';
import { Source, yamlFilesIn, type Pointer } from './source';
import type { EntityFile, Grants, Json, OperationsFile, RootFile } from './vocabulary';

export interface Declared {
  source: Source<EntityFile>;
  fields: Field[];
  /** Absent for a table, which only the server's own code uses. */
  entity?: Entity;
}

export interface Description {
  root: RootFile;
  vocabulary: Json;
  catalog: Catalog;
  declared: Declared[];
  operations: Source<OperationsFile>[];
  partOf: Map<Source<unknown>, Part>;
}

const unique = <T>(items: T[]): T[] => [...new Set(items)];

/** Entities that name the same module share it, and their actions and grants add up. */
function addModule(
  modules: Record<string, Module>,
  name: string,
  { label, actions, grants = {} }: { label: Label; actions: string[]; grants?: Grants },
  fail: (pointer: Pointer, message: string) => Error,
): void {
  const module = (modules[name] ??= { label, actions: [], grants: {} });
  module.actions = unique([...module.actions, ...actions]);
  for (const [profile, granted] of Object.entries(grants)) {
    const list = granted === 'all' ? actions : granted;
    const unknown = list.find((action) => !module.actions.includes(action));
    if (unknown) throw fail(['grants', profile], `"${unknown}" is not one of ${module.actions.join(', ')}`);
    module.grants[profile] = unique([...(module.grants[profile] ?? []), ...list]);
  }
}

function actionsOf(entity: Entity, flags: string[] = []): string[] {
  const { create, update, delete: remove } = entity.calls;
  return [create && 'create', 'read', update && 'update', remove && 'delete', 'export', ...flags].filter(
    (action) => action !== undefined,
  );
}

/** A reference is labelled as its target, and carries the target's title, unless it says otherwise. */
function completeReferences({ source, fields }: Declared, catalog: Catalog): void {
  for (const field of fields) {
    const target = field.reference && catalog.entities[field.reference.entity];
    if (!target || !field.reference) continue;
    field.reference.title = target.title;
    field.reference.fields = unique([...target.title, ...field.reference.fields]);
    const property = source.data.properties[field.name];
    if (!property || property.title) continue;
    field.label = { ...(field.kind === 'reference' ? target.singular : target.label), ...property['x-label'] };
  }
  tellReferencesApart({ source, fields });
}

/** Where its target's label would stand twice in a form, a reference is called by its own name. */
function tellReferencesApart({ source, fields }: Declared): void {
  const labels = fields.map(({ label }) => ({ ...label }));
  const isShared = (field: Field, language: Language): boolean =>
    labels.filter((label) => label[language] === field.label[language]).length > 1;
  for (const field of fields) {
    const property = source.data.properties[field.name];
    if (!field.reference || !property || property.title) continue;
    const own = inWords(field.name.replace(/_?[Ii]d(s?)$/, '$1'));
    if ([field.reference.entity, `${field.reference.entity}s`].map(inWords).includes(own)) continue;
    const en = property['x-label']?.en ?? (isShared(field, 'en') ? own : field.label.en);
    const ru = property['x-label']?.ru ?? (isShared(field, 'ru') ? `${field.label.ru} (${en})` : field.label.ru);
    field.label = { en, ru };
  }
}

function checkFileNames(sources: Source<unknown>[]): void {
  const taken = new Map([['migration', 'the list of applied migrations']]);
  for (const source of sources) {
    if (!/^[a-z][A-Za-z\d]{0,39}$/.test(source.name)) {
      throw source.error([], 'name the file in Latin letters, like breathingExercise.yaml or breathing-exercise.yaml');
    }
    const other = taken.get(source.name.toLowerCase());
    if (other) throw source.error([], `the name "${source.name}" is also that of ${other}`);
    taken.set(source.name.toLowerCase(), source.file);
  }
}

/** A module may grant to the profile of one that is left out. In the project's own files that can only be a slip. */
function checkGrants(source: Source<EntityFile>, root: RootFile): void {
  const profiles = Object.keys(root['x-profiles']).filter((name) => name !== 'administrator');
  const unknown = Object.keys(source.data['x-resource']?.grants ?? {}).find((name) => !profiles.includes(name));
  if (unknown)
    throw source.error(
      ['x-resource', 'grants', unknown],
      `the name "${unknown}" must be one of: ${profiles.join(', ')}`,
    );
}

const byName = (a: Source<unknown>, b: Source<unknown>): number => (a.name < b.name ? -1 : 1);

function extended(files: Source<EntityFile>[]): Source<EntityFile>[] {
  const whole = files.filter((source) => !isExtension(source)).sort(byName);
  extendFiles(whole, files.filter(isExtension));
  return whole;
}

/** Reads and checks the description of every part, as one. */
export function readDescription(parts: Part[]): Description {
  const root = readManifests(parts);
  const vocabulary = new Source<Json>(`${parts[0]?.description}/vocabulary.yaml`).data;
  const check = new Ajv({ allErrors: true, strict: false }).compile(vocabulary);
  const partOf = new Map<Source<unknown>, Part>();
  const problems = new Problems();
  const fromParts = <T>(read: (part: Part) => Source<T>[]): Source<T>[] =>
    parts.flatMap((part) => read(part).filter((file) => partOf.set(file, part)));
  const reading = { root, vocabulary: check, problems };
  const entityFiles = fromParts((part) => readEntityFiles(part, 'entities', reading));
  const tableFiles = fromParts((part) => readEntityFiles(part, 'tables', reading));
  const operations = fromParts((part) =>
    yamlFilesIn(`${part.description}/operations`).flatMap(
      (file) => problems.attempt(() => new Source<OperationsFile>(file)) ?? [],
    ),
  ).sort(byName);
  problems.throwIfAny();
  for (const source of entityFiles)
    if (partOf.get(source)?.name === OWN.name) problems.attempt(() => checkGrants(source, root));
  const entitySources = extended(entityFiles);
  const tableSources = extended(tableFiles);
  checkFileNames([...entitySources, ...tableSources]);
  checkFileNames(operations);
  extendOperations(operations);
  for (const { data } of operations) fillEnums(data, root, false);

  const catalog: Catalog = { entities: {}, modules: {}, menuGroups: root['x-menu-groups'], access: accessOf(root) };
  for (const source of operations) {
    for (const [name, module] of Object.entries(source.data['x-modules'] ?? {})) {
      addModule(catalog.modules, name, module, (pointer, message) =>
        source.error(['x-modules', name, ...pointer], message),
      );
    }
  }
  const declare = (source: Source<EntityFile>): Required<Declared> => {
    const entity = (catalog.entities[source.name] = readEntity(source, root));
    const { flags, grants } = source.data['x-resource'] ?? {};
    const module = { label: entity.label, actions: actionsOf(entity, flags), grants };
    addModule(catalog.modules, entity.module, module, (pointer, message) =>
      source.error(['x-resource', ...pointer], message),
    );
    return { source, entity, fields: entity.fields };
  };
  const entities = entitySources.flatMap((source) => problems.attempt(() => declare(source)) ?? []);
  problems.throwIfAny();
  const registerRoutes = routeRegister();
  for (const { source, entity } of entities) {
    for (const field of entity.fields) problems.attempt(() => checkFieldLinks(source, field, catalog));
    problems.attempt(() => checkLinks(source, entity, catalog));
    problems.attempt(() => registerRoutes(source, entity));
  }
  problems.throwIfAny();
  for (const declared of entities) completeReferences(declared, catalog);

  const tables = tableSources.map((source) => {
    const fields = readFields(source, {}).map((field) => ({ ...field, sortable: false, searchable: false }));
    checkIndexes(source, fields);
    const translated = fields.find(({ name }) => source.data.properties[name]?.['x-translated']);
    if (translated)
      throw source.error(['properties', translated.name], 'only the field of an entity can be translated');
    return { source, fields };
  });
  return { root, vocabulary, partOf, catalog, declared: [...entities, ...tables], operations };
}
