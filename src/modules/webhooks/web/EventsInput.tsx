import { Autocomplete, TextField } from '@mui/material';
import { autocompleteTexts, catalog, frameOf, labelOf, t, useCan, type InputProps } from 'haven-console/web';
import type { ReactNode } from 'react';
import { ACTIONS, watchable } from '../contract/events';

/** Offers the events of what the account may read, found by their words or by their names in the API. */
export default function EventsInput(props: InputProps<string[]>): ReactNode {
  const can = useCan();
  const labels = new Map(
    watchable(catalog)
      .filter(({ module }) => can(`${module}.read`))
      .sort((a, b) => labelOf(a.singular).localeCompare(labelOf(b.singular)))
      .flatMap(({ name, singular }) =>
        ACTIONS.map((action) => [`${name}.${action}`, t(`WEBHOOK.ON.${action}`, { name: labelOf(singular) })]),
      ) as [string, string][],
  );
  return (
    <Autocomplete
      {...autocompleteTexts()}
      multiple
      autoHighlight
      filterSelectedOptions
      disabled={props.disabled}
      value={props.value}
      options={[...new Set([...labels.keys(), ...props.value])]}
      getOptionLabel={(event) => (labels.has(event) ? `${labels.get(event)} (${event})` : event)}
      onChange={(_event, events) => props.onChange(events)}
      renderInput={(params) => <TextField {...params} {...frameOf(props)} size="small" />}
    />
  );
}
