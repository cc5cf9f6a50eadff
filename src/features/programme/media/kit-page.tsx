import type { ReactNode } from 'react';
import type { Reply } from '#lib/api/types.ts';

export function KitPage({ kit }: { kit: Reply<'GET /api/media/kit'>['kit'] }): ReactNode {
  return (
    <article
      aria-label="Your media kit"
      className="grid min-w-0 gap-6 rounded-card border bg-surface p-6 wrap-anywhere shadow-lift sm:p-10"
    >
      <div className="flex items-center justify-between gap-5 border-b pb-6">
        <div>
          <h2 className="type-title">{kit.name}</h2>
          {kit.headline && <p className="mt-1 text-lg text-muted">{kit.headline}</p>}
        </div>
        {kit.photo && <img src={kit.photo} alt="" className="size-20 shrink-0 rounded-full sm:size-24" />}
      </div>
      {kit.positioning && (
        <p className="border-l-2 border-accent pl-5 font-serif text-xl leading-snug">{kit.positioning}</p>
      )}
      <Part heading="About" content={kit.biography} />
      <Part heading="Speaks and writes about" content={kit.topics} />
      <Part heading="Appearances" content={kit.appearances} />
      <Part heading="Contact" content={kit.contact} />
    </article>
  );
}

function Part({ heading, content }: { heading: string; content: string | string[] }): ReactNode {
  return (
    <div>
      <h3 className="mb-1.5 font-serif text-xl">{heading}</h3>
      {content.length === 0 ? (
        <p className="text-sm text-muted">Nothing yet, so the PDF leaves this out.</p>
      ) : typeof content === 'string' ? (
        <p>{content}</p>
      ) : (
        <ul className="list-disc pl-5 marker:text-accent">
          {content.map((entry, index) => (
            <li key={index}>{entry}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
