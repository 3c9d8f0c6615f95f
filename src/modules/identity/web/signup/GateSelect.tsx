import type { Bound } from 'haven-console/gate';
import { useId, type ReactNode } from 'react';

interface GateSelectProps extends Bound {
  label: string;
  choices: { code: string | number; name: string }[];
  disabled?: boolean;
}

export function GateSelect({ label, choices, name, value, disabled, onChange }: GateSelectProps): ReactNode {
  const id = useId();
  return (
    <div className="gate-field">
      <label htmlFor={id}>{label}</label>
      <select id={id} name={name} value={value} disabled={disabled} onChange={({ target }) => onChange(target.value)}>
        {choices.map((choice) => (
          <option key={choice.code} value={choice.code}>
            {choice.name}
          </option>
        ))}
      </select>
    </div>
  );
}
