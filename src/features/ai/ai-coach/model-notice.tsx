import type { ReactNode } from 'react';
import { api } from '#lib/api/api.ts';
import { ActionButton } from '#ui/action-button.tsx';

async function answer(accepted: boolean): Promise<void> {
  await api('PUT /api/ai-coach/notice', { body: { accepted } });
}

export function ModelNotice({ model }: { model: string | null }): ReactNode {
  return (
    <section aria-label="Before you start" className="grid max-w-prose gap-3 text-[0.9375rem]">
      <h2 className="type-heading">Before you start</h2>
      <p>
        An outside AI model ({model}) can write your plan and answer your questions. It would be sent your
        first name, your membership plan, the conversation, what you let it remember, and your goals,
        outcomes, scores, practice completion, actions, booked sessions, forms that you send your coach,
        course work and work-style assessments.
      </p>
      <p className="text-muted">
        Your journal and health data are sent only if you turn each on in Settings. If you decline, the
        built-in coach does the work and nothing is sent.
      </p>
      <div className="flex flex-wrap gap-2">
        <ActionButton variant="secondary" onPress={() => answer(true)} pendingLabel="Saving...">
          Use the AI model
        </ActionButton>
        <ActionButton variant="secondary" onPress={() => answer(false)} pendingLabel="Saving...">
          Keep to the built-in coach
        </ActionButton>
      </div>
    </section>
  );
}
