/** `haven-console/contract`: what the server and the console share. */
export { findField, isFileField, isReadable, titleOf, type Call, type Entity, type Field, type Label, type Language, type Module } from './catalog';
export { CLIENT_CUT, withinClientCut } from './client-cut';
export { decodeText } from './decoding';
export { catalog, entityNamed } from './entities';
export { searchFor, sortKey, wordsOf } from './folding';
export { asTyped, withoutInvisible } from './invisible';
export { isEmail, isWebUrl } from './kinds/address';
export { isDate } from './kinds/date';
export { parseJsonOrKeep, type Issue } from './kinds/kind';
export { phone } from './kinds/phone';
export { checkText } from './kinds/text';
export { DEFAULT_ITERATIONS, deriveFurther, derivePassword, MAX_PASSWORD_LENGTH, unmetNeeds } from './password';
export { allows, beyond, type Permissions, type Rights, type Scope } from './permissions';
export { MAX_VIEWS, withChange } from './preferences';
export { ROLE, roleOf } from './roles';
export { LIST_CHANGED } from './socket';
export { joinTable, keyColumn, type Migration } from './storage';
export { listIn } from './text-list';
