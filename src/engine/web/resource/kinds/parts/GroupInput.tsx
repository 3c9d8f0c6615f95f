import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { labelOf, t } from '../../../i18n';
import { valueOf } from '../../form/drafts';
import { editors } from '../editors';
import type { InputProps } from '../kind';
import type { GroupDraft, Held } from './editors';
import { PartInput } from './PartInput';
import { PartsFrame } from './PartsFrame';

export default function GroupInput(props: InputProps<GroupDraft>): ReactNode {
  const { field, label, value, onChange, onBlur, disabled, autoFocus } = props;
  const isIdle = valueOf(field, value) === null;
  return (
    <PartsFrame {...props} className="group">
      {field.fields?.map((part, index) => (
        <PartInput
          key={part.name}
          field={isIdle ? { ...part, required: false } : part}
          label={labelOf(part.label)}
          held={value.parts[part.name] as Held}
          {...{ isIdle, disabled, onBlur }}
          autoFocus={autoFocus && index === 0}
          onChange={(held) => onChange({ parts: { ...value.parts, [part.name]: held }, isEmpty: false })}
        />
      ))}
      {!field.required && !isIdle && (
        <Button
          size="small"
          color="inherit"
          disabled={disabled}
          aria-label={t('LIST.ACTION_ON', { action: t('ACTION.CLEAR'), name: label })}
          onClick={() => onChange(editors.group.toDraft(null, field) as GroupDraft)}
        >
          {t('ACTION.CLEAR')}
        </Button>
      )}
    </PartsFrame>
  );
}
