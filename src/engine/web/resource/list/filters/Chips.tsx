import AddIcon from '@mui/icons-material/Add';
import { Button, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { lazy, Suspense, useId, useRef, useState, type ReactNode } from 'react';
import { MATCH, matchesAny, takesMatch } from '../../../../contract/filters/operators';
import { t } from '../../../i18n';
import { Glyph } from '../../../ui/Glyph';
import type { FilterProps } from '../../kinds/kind';
import { useScreen } from '../../screen';
import './chips.css';
import { conditionsIn, without, type Condition } from './conditions';
import { ConditionText, rawText } from './wording';

const ConditionDialog = lazy(() => import('./ConditionDialog'));

function Chip({ onEdit, onRemove, children }: { onEdit?(): void; onRemove(): void; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <li className="chip">
      <button type="button" id={id} disabled={!onEdit} onClick={onEdit}>
        <Suspense>{children}</Suspense>
      </button>
      <button type="button" aria-label={t('FILTER.REMOVE')} aria-describedby={id} onClick={onRemove}>
        <Glyph name="close" size={15} />
      </button>
    </li>
  );
}

/** The filters that are in force, how they are joined, and the way to add one on any field. */
export default function Chips({ values, onChange }: Omit<FilterProps, 'field'>): ReactNode {
  const { entity } = useScreen();
  const [dialog, setDialog] = useState<{ edited?: Condition }>();
  const add = useRef<HTMLButtonElement>(null);
  const conditions = conditionsIn(entity, values);
  const remove = (removed: FilterProps['values']): void => {
    onChange({ ...without(removed), ...(conditions.length <= 2 && takesMatch(entity) && { [MATCH]: undefined }) });
    add.current?.focus();
  };
  return (
    <div className="chips">
      {conditions.length > 1 && takesMatch(entity) && (
        <ToggleButtonGroup
          exclusive
          size="small"
          color="primary"
          aria-label={t('FILTER.MATCH')}
          value={matchesAny(entity, values) ? 'any' : 'all'}
          onChange={(_event, match: string | null) =>
            match && onChange({ [MATCH]: match === 'any' ? match : undefined })
          }
        >
          <ToggleButton value="all">{t('FILTER.MATCH_ALL')}</ToggleButton>
          <ToggleButton value="any">{t('FILTER.MATCH_ANY')}</ToggleButton>
        </ToggleButtonGroup>
      )}
      {conditions.length > 0 && (
        <ul aria-label={t('FILTER.ACTIVE')}>
          {conditions.map((condition) => (
            <Chip
              key={Object.keys(condition.values)[0]}
              onEdit={condition.field && (() => setDialog({ edited: condition }))}
              onRemove={() => remove(condition.values)}
            >
              {condition.field ? (
                <ConditionText entity={entity} condition={condition} />
              ) : (
                Object.entries(condition.values).map(([param, value]) => `${param}: ${rawText(value)}`)
              )}
            </Chip>
          ))}
        </ul>
      )}
      <Button ref={add} size="small" startIcon={<AddIcon />} onClick={() => setDialog({})}>
        {t('FILTER.ADD')}
      </Button>
      <Suspense>
        {dialog && (
          <ConditionDialog {...dialog} values={values} onChange={onChange} onClose={() => setDialog(undefined)} />
        )}
      </Suspense>
    </div>
  );
}
