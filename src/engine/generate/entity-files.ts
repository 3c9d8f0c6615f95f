/** Reads entity and table files, and reports all that is wrong in them at once. */
import type { ValidateFunction } from 'ajv';
import { Composer, isObject } from './composition';
import { readField } from './fields';
import type { Part } from './layout';
import { fillEnums } from './manifests';
import type { Problems } from './problems';
import { Source, yamlFilesIn } from './source';
import { unifySpellings } from './spellings';
import type { EntityFile, RootFile } from './vocabulary';

interface Reading {
  root: RootFile;
  vocabulary: ValidateFunction;
  problems: Problems;
}

function check(source: Source<EntityFile>, { vocabulary, problems }: Reading): void {
  problems.attempt(() => source.validate(vocabulary));
  const faulty = (vocabulary.errors ?? []).map(({ instancePath }) => `${instancePath}/`);
  const isSound = (path: string): boolean => !faulty.some((other) => other.startsWith(path));
  if (!isObject(source.data) || !isObject(source.data.properties) || !isSound('/required/')) return;
  for (const name of Object.keys(source.data.properties))
    if (isSound(`/properties/${name}/`)) problems.attempt(() => readField(source, name, undefined));
}

export function readEntityFiles(part: Part, folder: string, reading: Reading): Source<EntityFile>[] {
  const composer = new Composer(`${part.description}/openapi.yaml`, reading.problems);
  const read = (file: string): Source<EntityFile> => {
    const source = new Source<EntityFile>(file);
    composer.compose(source);
    unifySpellings(source.data);
    fillEnums(source.data, reading.root, true);
    check(source, reading);
    return source;
  };
  return yamlFilesIn(`${part.description}/${folder}`).flatMap(
    (file) => reading.problems.attempt(() => read(file)) ?? [],
  );
}
