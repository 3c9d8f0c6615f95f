import { setApiKeyValidity } from 'haven-console/client';
import { ActionDialog, confirm, t, toast, type Entity, type Records } from 'haven-console/web';
import type { ReactNode } from 'react';
import { validityText } from './key-texts';

async function changeValidity({ id, name }: Records['client'], days: number): Promise<boolean> {
  if (!(await confirm({ title: `${t('CLIENT.KEY_VALIDITY')}?`, name, body: validityText(days) }))) return false;
  await setApiKeyValidity(id, { days });
  toast('success', t('RECORD.UPDATED', { name }));
  return true;
}

export default function ValidityDialog({
  record,
  ...props
}: {
  entity: Entity;
  record: Records['client'];
  onClose(): void;
}): ReactNode {
  return (
    <ActionDialog<{ apiKeyValidity: number }>
      {...props}
      title={t('LIST.ACTION_ON', { action: t('CLIENT.KEY_VALIDITY'), name: record.name })}
      hint={t('CLIENT.KEY_VALIDITY_HINT')}
      fields={props.entity.fields.filter(({ name }) => name === 'apiKeyValidity')}
      initial={record}
      submit={({ apiKeyValidity }) => changeValidity(record, apiKeyValidity)}
    />
  );
}
