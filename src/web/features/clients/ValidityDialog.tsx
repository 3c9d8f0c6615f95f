import type { ReactNode } from 'react';
import type { Entity } from '../../../contract/catalog';
import { setApiKeyValidity } from '../../../generated/client';
import type { Records } from '../../../generated/names';
import { t } from '../../i18n';
import { formatMinute } from '../../i18n/format';
import { ActionDialog } from '../../resource/form/ActionDialog';
import { confirm } from '../../ui/confirm';
import { toast } from '../../ui/toast';

const DAY_MS = 24 * 3600 * 1000;

async function changeValidity({ id, name }: Records['client'], days: number): Promise<boolean> {
  const until = formatMinute(new Date(Date.now() + days * DAY_MS).toISOString());
  if (!(await confirm({ title: `${t('CLIENT.KEY_VALIDITY')}?`, name, body: t('CLIENT.KEY_VALIDITY_BODY', { until }) })))
    return false;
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
