import type { Content } from '#domain/catalogue/open-content.ts';
import { paths } from '#domain/site/paths.ts';
import { letterHtml } from '#platform/mail/letter.ts';

/** The emails of the sequence, one after another, as they are sent. */
export async function followUpHtml({ site, read }: Pick<Content, 'site' | 'read'>): Promise<string> {
  const emails = read('follow-up').map(({ day, subject, paragraphs, action }) => {
    const button = action && { label: action.label, url: new URL(action.path, site.url).href };
    const letter = {
      kind: '',
      to: '',
      about: null,
      subject,
      heading: subject,
      paragraphs,
      action: button,
      reason: `Sent on day ${day}.`,
    };
    return letterHtml(letter, site, paths.mark('logo'), 'light');
  });
  return (await Promise.all(emails)).join('<br>');
}
