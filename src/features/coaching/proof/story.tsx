import type { ReactNode } from 'react';
import type { Story } from '#domain/coaching/proof/case-study.ts';
import type { Praise } from '#domain/coaching/proof/testimonial.ts';
import { Facts } from '#ui/facts.tsx';

/** Everything that would be published, for the member and the owner alike. */
export function StoryFacts({ story }: { story: Story }): ReactNode {
  const { title, client, category, challenge, solution, results, testimonial } = story;
  return (
    <Facts
      facts={{
        Headline: title,
        Client: `${client} · ${category}`,
        Challenge: challenge,
        Solution: solution,
        Results: results.map((result, index) => <p key={index}>{result}</p>),
        Quote: `“${testimonial}”`,
      }}
    />
  );
}

export function PraiseFacts({
  praise: { quote, author, title, company, stars },
}: {
  praise: Praise;
}): ReactNode {
  const by = [author, title, company].filter(Boolean).join(' · ');
  return <Facts facts={{ Quote: `“${quote}”`, By: by, Stars: `${stars} out of 5` }} />;
}
