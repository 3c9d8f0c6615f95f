/** A backend that does not know a list parameter may ignore it unseen, so it gets only those that it has named. */
import { LIST_OPTIONS_HEADER, type ListOption } from '../../contract/list-options';
import type { Incoming } from './wire';

const named = new Map<string, string[]>();

export function noteListOptions(base: string, { header }: Pick<Incoming, 'header'>): void {
  const options = header(LIST_OPTIONS_HEADER);
  if (options) named.set(base, options.split(/\s*,\s*/));
}

export const takesListOption = (base: string, option: ListOption): boolean =>
  named.get(base)?.includes(option) ?? false;
