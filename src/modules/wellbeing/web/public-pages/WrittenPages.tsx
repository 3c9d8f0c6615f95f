import { config, GateLayout, hrefOf, labelOf, language, t, type Label } from 'haven-console/gate';
import MarkdownIt from 'markdown-it';
import { use, type ReactNode } from 'react';
import { installed } from './installed';
import privacyEn from './privacy.en.md?raw';
import privacyRu from './privacy.ru.md?raw';
import './pages.css';

/** Raw HTML stays text, and `javascript:` links are not made. */
const markdown = new MarkdownIt({ html: false, linkify: true });
const normalized = markdown.normalizeLink.bind(markdown);
markdown.normalizeLink = (address) => hrefOf(normalized(address));

/** The operator's text in the reader's language, or else their general one, or else the built-in one. */
function WrittenPage({ name, builtIn }: { name: string; builtIn?: Label }): ReactNode {
  const translated = language.get() === 'en' ? undefined : use(installed(`/pages/${name}.${language.get()}.md`));
  const text = translated ?? use(installed(`/pages/${name}.md`)) ?? (builtIn ? labelOf(builtIn) : '');
  const html = markdown.render(text.replaceAll('%{group}', () => config.groupName));
  return (
    <GateLayout wide title={t(`PAGE.${name}`)}>
      <div className="written" dangerouslySetInnerHTML={{ __html: html }} />
    </GateLayout>
  );
}

export const Privacy = (): ReactNode => <WrittenPage name="privacy" builtIn={{ en: privacyEn, ru: privacyRu }} />;
export const Terms = (): ReactNode => <WrittenPage name="terms" />;
export const Faq = (): ReactNode => <WrittenPage name="faq" />;
