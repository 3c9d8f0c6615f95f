import type { Catalog } from '../../contract/catalog';
import type { FeatureOperations } from '../../contract/generated';
import type { ProjectConfig } from '../../contract/project-config';
import type { Migration } from '../../contract/storage';
import type { ApiDocument } from '../http/description';
import type { Feature } from './feature';

/** All that the engine knows of one product. `src/generated/project.ts` has the project's own. */
export interface Project {
  config: ProjectConfig;
  catalog: Catalog;
  description: ApiDocument;
  migrations: Migration[];
  features: Feature[];
}

/** Compiles only where each operations file has a feature of its name. */
export type EveryFeature<Served extends Record<keyof FeatureOperations, Feature>> = Served;

interface Parts {
  config: ProjectConfig;
  catalog: unknown;
  description: unknown;
  migrations: Migration[];
  /** Each module's features, by name. */
  modules: Record<string, Feature>[];
}

export const projectOf = ({ config, catalog, description, migrations, modules }: Parts): Project => ({
  config,
  catalog: catalog as Catalog,
  description: description as ApiDocument,
  migrations,
  features: modules.flatMap((features) => Object.values(features)),
});
