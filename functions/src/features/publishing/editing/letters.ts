import type { StaffMember } from '#domain/members/staff/staff-member.ts';
import { paths } from '#domain/site/paths.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import type { Letter } from '#platform/mail/letter.ts';

/** It goes to the owner if whoever published has left. */
export function failureLetter(
  { catalogue, linkTo }: Dependencies,
  person: Pick<StaffMember, 'active' | 'email'> | undefined,
  { file, title, path = paths.adminItem(file) }: { file: string; title: string; path?: string },
  reasons: string[],
): Letter {
  const subject = `“${title.replace(/\s+/g, ' ')}” did not reach the site`;
  return {
    kind: 'publishing-failed',
    to: person?.active ? person.email : catalogue.site.email,
    about: null,
    subject,
    heading: subject,
    paragraphs: [...reasons, 'The site is as it was, and nothing that was written has been lost.'],
    action: { label: 'Open it', url: linkTo(path) },
    reason: 'It was published or scheduled in the admin console.',
  };
}
