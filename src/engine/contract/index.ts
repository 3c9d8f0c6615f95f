/** `haven-console/contract`: what the server and the console share. */
export {
  allPermissions,
  restrictedPermissions,
  restrictedRoleIn,
  roleOf,
  withinRestriction,
  type Access,
  type Roles,
} from './access';
export {
  findField,
  isFileField,
  isReadable,
  titleOf,
  type Catalog,
  type Entity,
  type Field,
  type Label,
  type Language,
  type Module,
} from './catalog';
export { decodeText } from './decoding';
export { narrowedTo } from './filters/operators';
export { searchFor, sortKey, wordsOf } from './folding';
export type { EntityName, Generated, Operations, Records, Schemas, Tables } from './generated';
export { asTyped, withoutInvisible } from './invisible';
export { isEmail, isWebUrl } from './kinds/address';
export { isDate } from './kinds/date';
export { parseJsonOrKeep, type Issue } from './kinds/kind';
export { phone } from './kinds/phone';
export { checkText } from './kinds/text';
export type { Money } from './money';
export {
  DEFAULT_ITERATIONS,
  deriveFurther,
  derivePassword,
  MAX_PASSWORD_LENGTH,
  meetsPolicy,
  unmetNeeds,
} from './password';
export { allows, beyond, type Permissions, type Rights, type Scope } from './permissions';
export { MAX_VIEWS, withChange } from './preferences';
export type { ProjectConfig } from './project-config';
export { seesDrafts } from './publication';
export { LIST_CHANGED } from './socket';
export { derivedOf, joinTable, keyColumn, type Migration } from './storage';
export { isWatched, subjectPathOf } from './subjects';
export { listIn } from './text-list';
export { withNestedTranslations } from './translations';
