import type { SharedEntry } from 'haven-console/client';
import { formatMinute, GateLayout, listIn, serverNow, t } from 'haven-console/gate';
import { use, useState, type ReactNode } from 'react';
import { partsOf } from '../../contract/shared-link';
import { openLink } from './open-link';
import './shared-entry.css';

const SECTIONS: (keyof SharedEntry)[] = [
  'emotionHeight',
  'feel',
  'bodysensation',
  'experience',
  'perception',
  'withWhomOrWhatSituation',
  'whatDoNow',
];

const textOf = (value: unknown): string => (typeof value === 'number' ? String(value) : listIn(value).join(', '));

function Moment({ label, at }: { label: string; at: string }): ReactNode {
  return (
    <div className="muted">
      {t(label)}: <time dateTime={at}>{formatMinute(at)}</time>
    </div>
  );
}

function Entry({ entry, notes }: { entry: SharedEntry; notes: string }): ReactNode {
  const [now] = useState(() => new Date(serverNow()).toISOString());
  const sections = [...SECTIONS.map((name) => [`SHARED.${name}`, textOf(entry[name])]), ['SHARED.NOTES', notes]];
  return (
    <article className="shared-entry">
      <header>
        {entry.imgurl && <img src={entry.imgurl} alt="" />}
        <div>
          <h2>{textOf(entry.emotion)}</h2>
          {entry.createdAt && <Moment label="SHARED.WRITTEN" at={entry.createdAt} />}
          <Moment label="SHARED.OPENED" at={now} />
        </div>
      </header>
      {sections.map(
        ([title = '', text]) =>
          text && (
            <section key={title}>
              <h3>{t(title)}</h3>
              <p>{text}</p>
            </section>
          ),
      )}
    </article>
  );
}

export function SharedEntryPage(): ReactNode {
  const link = location.href.replace(/#.*/, '');
  const { entry, isUnanswered } = use(openLink(link));
  const { notes } = partsOf(link);
  if (entry) {
    return (
      <GateLayout wide title={t('SHARED.TITLE')} intro={t('SHARED.ONCE')}>
        <Entry entry={entry} notes={notes ?? t('SHARED.INVALID_NOTES')} />
      </GateLayout>
    );
  }
  if (isUnanswered) {
    return (
      <GateLayout title={t('SHELL.LOAD_FAILED')} intro={t('API.NETWORK')}>
        <p>
          <a className="gate-button" href={link}>
            {t('ACTION.RETRY')}
          </a>
        </p>
      </GateLayout>
    );
  }
  return (
    <GateLayout title={t('SHARED.EXPIRED')} intro={t(notes === undefined ? 'SHARED.INVALID_NOTES' : 'SHARED.ASK')} />
  );
}
