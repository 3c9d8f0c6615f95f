/** The types of one project's description, which its generated code hands to the engine. */

/** `src/generated/names.ts` fills this in. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Generated {}

/** The database, as Kysely sees it. */
export type Tables = Generated['tables'];

/** Each entity's record, as the API gives it. */
export type Records = Generated['records'];

export type EntityName = keyof Records;

/** The description's `components.schemas`. */
export type Schemas = Generated['schemas'];

/** Every operation, by its `operationId`. */
export type Operations = Generated['operations'];

/** The operations of each file in an `operations/` folder. */
export type FeatureOperations = Generated['features'];

/** The console's function for each of those operations. */
export type Client = Generated['client'];
