import { holdSave, isObject, ReferencePicker, useAction, type InputProps, type Records } from 'haven-console/web';
import { useRef, type ReactNode } from 'react';
import { useDataProvider } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { useParams } from 'react-router';
import { underTemplate, type Attributes } from '../contract/license-terms';

type License = Records['license'];

/** The template and the attributes change together, so the form always shows the terms that it would save. */
export default function TemplateInput(props: InputProps<number | null>): ReactNode {
  const [dataProvider, form] = [useDataProvider(), useFormContext()];
  const copiedId = /^copy\/(\d+)/i.exec(useParams()['*'] ?? '')?.[1];
  /** What the last choice here brought. Reset takes that choice back, and the license's own inheritance counts again. */
  const last = useRef<{ id: number | null; inherited: Attributes }>(undefined);

  async function inheritedSoFar(): Promise<Attributes> {
    if (last.current && last.current.id === props.value) return last.current.inherited;
    const license = copiedId
      ? (await dataProvider.getOne<License>('license', { id: Number(copiedId) })).data
      : (props.record as License | undefined);
    return license?.inheritedAttributes ?? {};
  }

  /** The latest choice. A slower answer to an earlier one must not replace it. */
  const wanted = useRef<number | null>(null);

  async function take(id: number | null): Promise<void> {
    let inherited = await inheritedSoFar();
    const template = id && (await dataProvider.getOne<Records['licenseTemplate']>('licenseTemplate', { id })).data;
    if (wanted.current !== id) return;
    const shown = (form.getValues('attributes') as unknown) ?? {};
    if (template) {
      const given = isObject(shown) ? shown : (Object.fromEntries(shown as [string, unknown][]) as Attributes);
      const terms = underTemplate(template.attributes ?? {}, given, inherited);
      inherited = terms.inherited;
      const attributes = Object.keys(terms.attributes).length > 0 ? terms.attributes : null;
      form.setValue('attributes', attributes, { shouldDirty: true, shouldValidate: true });
    }
    last.current = { id, inherited };
    props.onChange(id);
  }

  const pick = useAction((id: number | null) => holdSave(form, take(id)), { subjectOf: (id) => id ?? 0 });
  return <ReferencePicker {...props} onChange={(id) => void pick.run((wanted.current = id))} />;
}
