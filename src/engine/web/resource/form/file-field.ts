import type { Field } from '../../../contract/catalog';

/** The one file of an action's form, under the name `file`. */
export const fileField = (label: string, maxBytes: number, mediaType?: string): Field => ({
  name: 'file',
  kind: 'file',
  label: { en: label, ru: label },
  required: true,
  maxBytes,
  mediaType,
});
