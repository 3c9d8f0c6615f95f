import { Component, type ReactNode } from 'react';
import { t } from '../i18n';

export function Crashed(): ReactNode {
  return (
    <div role="alert" style={{ display: 'grid', justifyItems: 'center', padding: 48 }}>
      <p>{t('SHELL.CRASHED')}</p>
      <button type="button" className="gate-button" onClick={() => location.reload()}>
        {t('ACTION.RELOAD')}
      </button>
    </div>
  );
}

interface CrashBoundaryProps {
  children: ReactNode;
  /** When it changes, the children get another try. */
  resetKey?: string;
}

/** Keeps a fault in one part of the page from blanking the rest. */
export class CrashBoundary extends Component<CrashBoundaryProps, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError = (): { crashed: boolean } => ({ crashed: true });

  override componentDidUpdate({ resetKey }: CrashBoundaryProps): void {
    if (this.state.crashed && resetKey !== this.props.resetKey) this.setState({ crashed: false });
  }

  override render(): ReactNode {
    return this.state.crashed ? <Crashed /> : this.props.children;
  }
}
