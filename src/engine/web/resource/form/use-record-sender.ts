import { useEffect, useId, useRef, useState } from 'react';
import { useDataProvider } from 'react-admin';
import { findField, type Field } from '../../../contract/catalog';
import type { SendOptions } from '../../data/records';
import { overridesOf } from '../customize';
import type { Shown } from '../kinds/kind';
import { useScreen } from '../screen';
import { valuesToSend, type FormValues } from './drafts';

export interface Upload {
  sent: number;
  cancel(): void;
}

interface Sent {
  saved: Shown;
  /** The server had stored an earlier try of this create, and answered with that. */
  isReplayed: boolean;
}

interface RecordSender {
  /** Creates a record, or updates `basis`. Gives nothing if a question before the save was declined. */
  send(held: FormValues, basis?: Shown): Promise<Sent | undefined>;
  upload?: Upload;
}

export function useRecordSender(fields: Field[]): RecordSender {
  const { entity, parent } = useScreen();
  const [dataProvider, identity] = [useDataProvider(), useId()];
  const [upload, setUpload] = useState<Upload>();
  const sending = useRef<AbortController>(undefined);
  useEffect(() => () => sending.current?.abort(), []);

  async function store(data: Record<string, unknown>, basis: Shown | undefined, meta: SendOptions): Promise<Shown> {
    if (basis) {
      const edit = { id: basis.id, data: { ...data, updatedAt: basis.updatedAt }, previousData: basis, meta };
      return (await dataProvider.update<Shown>(entity.name, edit)).data;
    }
    const { createUnderParent } = overridesOf(entity);
    if (parent && createUnderParent) return createUnderParent(data);
    return (await dataProvider.create<Shown>(entity.name, { data, meta })).data;
  }

  async function send(held: FormValues, basis?: Shown): Promise<Sent | undefined> {
    const isOneOfMany = findField(entity, parent?.field ?? '')?.kind === 'references';
    const values = {
      ...valuesToSend(fields, held, basis),
      ...(parent && !basis && { [parent.field]: isOneOfMany ? [parent.id] : parent.id }),
    };
    const data = (await overridesOf(entity).beforeSave?.(values, basis)) ?? values;
    if (!data) return undefined;
    const controller = (sending.current = new AbortController());
    let isReplayed = false;
    const saved = await store(data, basis, {
      identity,
      signal: controller.signal,
      onProgress: (sent) => setUpload({ sent, cancel: () => controller.abort() }),
      onReplay: () => (isReplayed = true),
    }).finally(() => setUpload(undefined));
    return { saved, isReplayed };
  }

  return { send, upload };
}
