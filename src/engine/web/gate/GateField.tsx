import { useId, useState, type InputHTMLAttributes, type ReactNode } from 'react';
import { t } from '../i18n';
import { Glyph } from '../ui/Glyph';
import type { Bound } from './use-gate-form';

interface GateFieldProps extends Bound, Omit<InputHTMLAttributes<HTMLInputElement>, keyof Bound> {
  label: string;
  help?: string;
}

/** A labelled input. One of the type `password` gets a button that shows it. */
export function GateField({ label, help, error, onChange, type = 'text', ...input }: GateFieldProps): ReactNode {
  const id = useId();
  const [isShown, setShown] = useState(false);
  return (
    <div className="gate-field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type={isShown ? 'text' : type}
        maxLength={255}
        aria-invalid={Boolean(error)}
        aria-describedby={`${id}-notes`}
        onChange={({ target }) => onChange(target.value)}
        {...input}
      />
      {type === 'password' && (
        <button
          type="button"
          className="icon-button"
          aria-controls={id}
          aria-label={t(isShown ? 'LOGIN.HIDE_PASSWORD' : 'LOGIN.SHOW_PASSWORD')}
          onClick={() => setShown(!isShown)}
        >
          <Glyph name={isShown ? 'eyeOff' : 'eye'} />
        </button>
      )}
      <div id={`${id}-notes`} style={{ display: 'contents' }}>
        {error && <small className="problem">{error}</small>}
        {help && <small>{help}</small>}
      </div>
    </div>
  );
}
