import { GateLayout, t } from 'haven-console/gate';
import type { ReactNode } from 'react';
import './pages.css';

const COLORS = {
  love: '#e2638a',
  gratitude: '#35a884',
  joy: '#f0c038',
  pride: '#ec8a3a',
  surprise: '#3ab6cf',
  disgust: '#7fa23c',
  sadness: '#4a7cc7',
  anger: '#d5453a',
  fear: '#8b62c4',
};

export default function EmotionsPage(): ReactNode {
  return (
    <GateLayout wide title={t('PAGE.emotions')}>
      <ul className="emotions">
        {Object.entries(COLORS).map(([name, color]) => (
          <li key={name}>
            <span style={{ background: color }} />
            <h2>{t(`EMOTION.${name}`)}</h2>
            <p className="muted">{t(`EMOTION.${name}.MEANS`)}</p>
          </li>
        ))}
      </ul>
    </GateLayout>
  );
}
