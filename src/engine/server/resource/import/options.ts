import { parseJsonOrKeep } from '../../../contract/kinds/kind';
import { ENCODING_NAMES } from '../../../contract/sheet/encodings';
import { invalid } from '../../core/failure';
import type { Call } from '../../core/feature';
import type { Columns } from '../../store/database';
import { asText } from '../list-query';
import { Upload } from '../upload';
import type { Conventions } from './cell-reader';

export interface ImportOptions extends Conventions {
  dryRun?: boolean;
  encoding?: string;
  mapping?: (string | null)[];
  defaults?: Columns;
}

const isMapping = (value: unknown): boolean =>
  Array.isArray(value) && value.every((name) => name === null || typeof name === 'string');

const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null && !Array.isArray(value);

/** Options come in the query or as parts of the form. One that is not known is refused: it may be a mistyped dry run. */
export function importRequest({ query, body }: Call): ImportOptions & { file: Upload; wait: boolean } {
  const { file, ...given } = { ...(isObject(body) && (body as Columns)), ...query } as Columns;
  if (!(file instanceof Upload)) throw invalid({ msg: file ? 'NOT_A_FILE' : 'REQUIRED', param: 'file' });
  const choice = <Choice extends string>(param: string, choices: readonly Choice[]): Choice | undefined => {
    const chosen = choices.find((one) => one === asText(given[param]).toLowerCase());
    if (!chosen && given[param] !== undefined)
      throw invalid({ msg: 'NOT_AN_OPTION', param, args: { options: choices.join(', ') } });
    return chosen;
  };
  const json = (param: string, fits: (value: unknown) => boolean, msg: string): unknown => {
    const value = given[param] === undefined ? undefined : parseJsonOrKeep(asText(given[param]));
    if (value !== undefined && !fits(value)) throw invalid({ msg, param });
    return value;
  };
  const options = {
    wait: !['false', '0'].includes(choice('wait', ['true', 'false', '1', '0']) ?? ''),
    dryRun: ['true', '1'].includes(choice('dryRun', ['true', 'false', '1', '0']) ?? ''),
    encoding: choice('encoding', ENCODING_NAMES),
    dateOrder: choice('dateOrder', ['dmy', 'mdy']),
    decimal: choice('decimal', ['point', 'comma']),
    mapping: json('mapping', isMapping, 'NOT_A_LIST') as ImportOptions['mapping'],
    defaults: json('defaults', isObject, 'NOT_AN_OBJECT') as Columns | undefined,
  };
  const unknown = Object.keys(given).find((param) => !Object.hasOwn(options, param));
  if (unknown) throw invalid({ msg: 'IMPORT_UNKNOWN_OPTION', param: unknown, args: { option: unknown } });
  return { ...options, file };
}
