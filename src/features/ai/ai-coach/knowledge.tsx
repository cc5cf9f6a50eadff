import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { Fold } from '#ui/fold.tsx';
import { Loaded } from '#ui/states.tsx';
import { toast } from '#ui/toasts.tsx';
import { Kept } from '../assistant/kept.tsx';

type Known = Reply<'GET /api/ai-coach/knowledge'>;

async function clearHistory(): Promise<void> {
  await api('DELETE /api/assistant/chats');
  toast('success', 'Chat history cleared');
}

function whoSees({ model, usesModel }: Known): string {
  if (usesModel)
    return `The built-in coach works from all of this. The outside AI model (${model}) can read the lines marked “shared”, and earlier records of the same kinds. It also gets the current conversation and your memories, and never your surname or an email address.`;
  return 'The built-in coach works from all of this, and none of it is sent to an outside AI model.';
}

export default function Knowledge(): ReactNode {
  const query = useRead('GET /api/ai-coach/knowledge');
  return (
    <Loaded query={query}>
      {(known) => (
        <div className="grid gap-5">
          <Card title="What the coach knows">
            <p className="mb-4 max-w-prose text-muted">
              {whoSees(known)} No member of staff can read your chats with the assistant.
            </p>
            <div className="flex flex-wrap gap-2">
              <ButtonLink variant="secondary" href={paths.settingsAt('Privacy')}>
                Privacy choices
              </ButtonLink>
              <ConfirmButton
                label="Clear chat history"
                confirm="Delete all conversations"
                onConfirm={clearHistory}
              >
                <p className="text-muted">
                  This deletes every conversation that you have had with the assistant, for good. Your
                  memories and actions stay.
                </p>
              </ConfirmButton>
            </div>
          </Card>
          <Kept hasModel={known.model !== null} />
          <div className="gap-5 lg:columns-2">
            {known.sections.map(({ title, href, lines }) => (
              <Fold
                key={title}
                title={title}
                className="mb-5 break-inside-avoid"
                aside={plural(lines.length, 'line')}
              >
                <ul className="grid gap-2 text-[0.9375rem] wrap-anywhere">
                  {lines.map(({ text, sent }, index) => (
                    <li key={index}>
                      {text} {sent && <span className="text-sm font-semibold text-mind">shared</span>}
                    </li>
                  ))}
                </ul>
                <a href={href} aria-label={`Open ${title}`} className="mt-3 inline-block link">
                  Open
                </a>
              </Fold>
            ))}
          </div>
        </div>
      )}
    </Loaded>
  );
}
