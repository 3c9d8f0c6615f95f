import { parseJsonOrKeep, refuse, type Kind } from './kind';

/** An object that the engines keep whole. The entity's rules check what is inside. */
export const json: Kind = {
  column: 'text',
  fromText: parseJsonOrKeep,
  check(value, { maxLength = Infinity }) {
    if (typeof value !== 'object' || Array.isArray(value)) return refuse('NOT_AN_OBJECT');
    return JSON.stringify(value).length > maxLength ? refuse('TOO_LONG', { max: maxLength }) : { value };
  },
};
