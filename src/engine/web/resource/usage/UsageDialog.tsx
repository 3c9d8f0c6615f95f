import { Button, DialogActions, DialogContent } from '@mui/material';
import { useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import type { Entity } from '../../../contract/catalog';
import { t } from '../../i18n';
import { Modal } from '../../ui/Modal';
import type { Shown } from '../kinds/kind';
import { nameOf } from '../record-name';
import { UsedBy } from './UsedBy';

interface UsageDialogProps {
  entity: Entity;
  record: Shown;
  onClose(): void;
}

export default function UsageDialog({ entity, record, onClose }: UsageDialogProps): ReactNode {
  // A link may lead to the list that this stands over, which then stays mounted.
  const { key } = useLocation();
  const [openedAt] = useState(key);
  useEffect(() => void (key !== openedAt && onClose()), [key, openedAt, onClose]);
  return (
    <Modal title={t('USAGE.OF', { name: nameOf(entity, record) })} width="xs" onClose={onClose}>
      <DialogContent>
        <UsedBy entity={entity} record={record} isAlone />
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t('ACTION.CLOSE')}</Button>
      </DialogActions>
    </Modal>
  );
}
