import { Button } from '@mui/material';
import { memo, useState, type ComponentProps, type ComponentType, type MouseEvent, type ReactNode } from 'react';
import { useEvent } from 'react-admin';
import type { Field } from '../../../../contract/catalog';
import { labelOf, t } from '../../../i18n';
import { editors } from '../editors';
import type { InputProps } from '../kind';
import { holding, type Item } from './editors';
import GroupInput from './GroupInput';
import { ItemButtons, useItemActions } from './ItemButtons';
import { PartInput } from './PartInput';
import { PartsFrame } from './PartsFrame';

interface RowProps extends ComponentProps<typeof ItemButtons> {
  field: Field;
  item: Item;
  autoFocus: boolean;
  onChange(item: Item): void;
  onBlur(): void;
}

/** Typing in one item draws no other. */
const Row = memo(function Row({ field, item, autoFocus, onChange, onBlur, ...buttons }: RowProps): ReactNode {
  return (
    <li className={(field.fields ?? field.item) ? 'framed' : undefined}>
      <PartInput
        {...{ field, autoFocus, onBlur }}
        label={buttons.name}
        held={item}
        Input={field.fields && (GroupInput as ComponentType<InputProps>)}
        disabled={buttons.disabled}
        onChange={(held) => onChange({ ...held, key: item.key })}
      />
      <ItemButtons {...buttons} />
    </li>
  );
});

/** Stored items have their index as their key. */
let lastKey = 0;

export default function ListInput(props: InputProps<Item[]>): ReactNode {
  const { field, value: items, onChange, disabled } = props;
  const itemField = field.item as Field;
  const { status, ...actions } = useItemActions(items, onChange);
  const [addedKey, setAddedKey] = useState<number>();
  const change = useEvent((changed: Item) =>
    onChange(items.map((item) => (item.key === changed.key ? changed : item))),
  );
  const onBlur = useEvent(() => props.onBlur?.());
  const add = ({ currentTarget: button }: MouseEvent<HTMLElement>): void => {
    // The new item takes the focus. If its input is still loading, a typed space must not press the button again.
    button.blur();
    const key = --lastKey;
    setAddedKey(key);
    onChange([...items, { key, ...holding(editors[itemField.kind], itemField, itemField.default) }]);
  };
  return (
    <PartsFrame {...props} className="list">
      {items.length > 0 && (
        <ol>
          {items.map((item, index) => (
            <Row
              key={item.key}
              {...{ ...actions, item, index, disabled, onBlur }}
              field={itemField}
              name={`${labelOf(itemField.label)} ${index + 1}`}
              isLast={index === items.length - 1}
              autoFocus={item.key === addedKey}
              onChange={change}
            />
          ))}
        </ol>
      )}
      <div className="list-foot">
        <Button
          variant="outlined"
          size="small"
          disabled={disabled || items.length >= (field.maxItems ?? Infinity)}
          onClick={add}
        >
          {t('LIST.ACTION_ON', { action: t('ITEM.ADD'), name: labelOf(itemField.label) })}
        </Button>
        {status}
      </div>
    </PartsFrame>
  );
}
