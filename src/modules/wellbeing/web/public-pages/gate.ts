import type { GateFeature, GatePage } from 'haven-console/gate';
import { lazy } from 'react';

const written = (name: 'Privacy' | 'Terms' | 'Faq'): GatePage['Component'] =>
  lazy(async () => ({ default: (await import('./WrittenPages'))[name] }));

export const publicPages: GateFeature = {
  footerLinks: { '/PrivacyPolicy': 'FOOTER.PRIVACY', '/TermsAndCondition': 'FOOTER.TERMS' },
  pages: [
    { path: '/PrivacyPolicy', Component: written('Privacy') },
    { path: '/TermsAndCondition', Component: written('Terms') },
    { path: '/FAQ', Component: written('Faq') },
    { path: '/Icon-help', Component: lazy(() => import('./EmotionsPage')) },
    { path: '/Primer', Component: lazy(() => import('./PrimerPage')) },
  ],
};
