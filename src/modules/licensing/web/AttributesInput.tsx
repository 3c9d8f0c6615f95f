import { Box, Button, FormControl, FormHelperText, FormLabel, TextField } from '@mui/material';
import { frameOf, Glyph, isObject, parseJsonOrKeep, t, type InputProps } from 'haven-console/web';
import { useState, type ReactNode } from 'react';

type Pair = [name: string, value: unknown];

function pairsIn(draft: string): Pair[] {
  const parsed = parseJsonOrKeep(draft);
  return isObject(parsed) ? Object.entries(parsed) : [];
}

/** `10` and `true` become a number and a boolean; `007` and `1.10` stay text, since they would not read back the same. */
function typedValue(text: string): unknown {
  const parsed = parseJsonOrKeep(text);
  return ['number', 'boolean'].includes(typeof parsed) && String(parsed) === text ? parsed : text;
}

const filled = (pairs: Pair[]): Pair[] =>
  pairs.map(([name, value]): Pair => [name.trim(), value]).filter(([name, value]) => name !== '' || value !== '');

const repeatsAName = (pairs: Pair[]): boolean =>
  new Set(filled(pairs).map(([name]) => name)).size < filled(pairs).length;

/** With a name given twice the draft is a list, which the field's check refuses: an object would lose a value. */
function draftOf(pairs: Pair[]): string {
  if (filled(pairs).length === 0) return '';
  return JSON.stringify(repeatsAName(pairs) ? pairs : Object.fromEntries(filled(pairs)), null, 2);
}

/** Names and values, over the JSON text that is the field's draft. */
export default function AttributesInput(props: InputProps<string>): ReactNode {
  const { label, value: draft, onChange } = props;
  const { error, helperText } = frameOf(props);
  const [typed, setTyped] = useState<Pair[]>([]);
  const pairs = draftOf(typed) === draft ? typed : pairsIn(draft);
  const change = (next: Pair[]): void => {
    setTyped(next);
    onChange(draftOf(next));
  };
  const replace = (index: number, ...by: Pair[]): void =>
    change([...pairs.slice(0, index), ...by, ...pairs.slice(index + 1)]);
  return (
    <FormControl component="fieldset" error={error} sx={{ minWidth: 0 }}>
      <FormLabel component="legend" sx={{ mb: 1, fontSize: 14 }}>
        {label}
      </FormLabel>
      {pairs.map(([name, value], index) => (
        <Box
          key={index}
          sx={{ display: 'grid', gridTemplateColumns: '1fr 1fr auto', alignItems: 'center', gap: 1, my: 0.75 }}
        >
          <TextField
            label={t('LICENSE.ATTRIBUTE_NAME')}
            value={name}
            autoFocus={name === ''}
            onChange={({ target }) => replace(index, [target.value, value])}
          />
          <TextField
            label={t('LICENSE.ATTRIBUTE_VALUE')}
            value={String(value)}
            onChange={({ target }) => replace(index, [name, typedValue(target.value)])}
          />
          <button
            type="button"
            className="icon-button"
            aria-label={t('LIST.ACTION_ON', { action: t('ACTION.REMOVE'), name })}
            onClick={() => replace(index)}
          >
            <Glyph name="close" />
          </button>
        </Box>
      ))}
      <Button
        size="small"
        variant="outlined"
        sx={{ alignSelf: 'start', mt: 0.5 }}
        onClick={() => change([...pairs, ['', '']])}
      >
        {t('LICENSE.ADD_ATTRIBUTE')}
      </Button>
      <FormHelperText sx={{ mx: 0 }}>{repeatsAName(pairs) ? t('LICENSE.ATTRIBUTE_TWICE') : helperText}</FormHelperText>
    </FormControl>
  );
}
