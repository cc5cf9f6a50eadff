import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { rehearsalUnderWay } from '#domain/ai/assistant/under-way.ts';
import { paths } from '#domain/site/paths.ts';
import { LapsedNotice } from '#features/members/public.ts';
import { api } from '#lib/api/api.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Button } from '#ui/button.tsx';
import { Chip } from '#ui/composer.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { ModelNotice } from '../ai-coach/model-notice.tsx';
import { Assistant } from './assistant.tsx';
import type { ShownTurn } from './lines.tsx';
import { ProposalCard } from './proposal-card.tsx';
import { SceneForm } from './scene-form.tsx';
import { TellCoach } from './tell-coach.tsx';
import { useConversation, type Opened } from './use-conversation.ts';

const REHEARSE = 'Rehearse a hard conversation';

/** A member's assistant. `link` stands with the controls at its foot. */
export function Conversations(props: Opened & { link?: ReactNode }): ReactNode {
  const { chats, greeting, starters, guides, model, usesModel, needsNotice, locked, link } = props;
  const { id, turns, choose, showChat, answering, isAnsweringElsewhere } = useConversation(chats);
  const [isSettingScene, setSettingScene] = useState(false);
  const worrying = turns.findLast(({ concern }) => concern && concern !== 'medical');
  const isBusy = answering.pending !== undefined;
  const last = turns.at(-1);

  const rehearse = (rehearsal: 'scene' | 'debrief', text: string): Promise<void> =>
    answering.send({ id: crypto.randomUUID(), text, rehearsal });

  const proposalsOf = ({ proposals }: ShownTurn): ReactNode =>
    proposals.map((proposal) => {
      const params = { id, proposalId: proposal.id };
      return (
        <ProposalCard
          key={proposal.id}
          proposal={proposal}
          confirm={(body) =>
            api('PUT /api/assistant/chats/{id}/proposals/{proposalId}', { params, body }).then(showChat)
          }
          dismiss={() =>
            api('DELETE /api/assistant/chats/{id}/proposals/{proposalId}', { params }).then(showChat)
          }
        />
      );
    });

  if (needsNotice && !locked)
    return (
      <div className="flex-1 overflow-y-auto p-4">
        <ModelNotice model={model} />
      </div>
    );
  return (
    <Assistant
      greeting={greeting}
      starters={[...starters, ...guides]}
      turns={turns}
      answering={answering}
      isAnsweringElsewhere={isAnsweringElsewhere}
      after={proposalsOf}
      extra={
        usesModel &&
        (!last || last.guide?.asks === null || last.rehearsal === 'debrief') && (
          <Chip onClick={() => setSettingScene(true)}>{REHEARSE}</Chip>
        )
      }
      ending={
        rehearsalUnderWay(turns).length > 0 && (
          <ActionButton
            variant="secondary"
            className="flex-1"
            disabled={isBusy}
            onPress={() => rehearse('debrief', 'End the rehearsal. How did I do?')}
            pendingLabel="One moment..."
          >
            End and debrief
          </ActionButton>
        )
      }
      offer={
        worrying && (
          <TellCoach
            isTold={Boolean(worrying.toldCoach)}
            tell={() =>
              api('POST /api/assistant/chats/{id}/tell-coach', {
                params: { id },
                body: { turnId: worrying.id },
              }).then(showChat)
            }
          />
        )
      }
      closed={locked && <LapsedNotice />}
    >
      {chats.length > 0 && (
        <select
          aria-label="Earlier conversations"
          value={id}
          disabled={isBusy}
          onChange={({ target }) => choose(target.value)}
          className="min-h-9 w-0 flex-1 truncate rounded-control bg-surface text-muted"
        >
          {!chats.some((chat) => chat.id === id) && <option value={id}>New conversation</option>}
          {chats.map((chat) => (
            <option key={chat.id} value={chat.id}>
              {chat.title}
            </option>
          ))}
        </select>
      )}
      {link}
      <a href={paths.aiKnowledge} className="py-2 link">
        What it knows
      </a>
      {last && !locked && (
        <Button
          variant="quiet"
          size="icon"
          aria-label="New conversation"
          title="New conversation"
          disabled={isBusy}
          onClick={() => choose(crypto.randomUUID())}
        >
          <Plus size={18} />
        </Button>
      )}
      <Dialog title={REHEARSE} open={isSettingScene} onClose={() => setSettingScene(false)}>
        {isSettingScene && (
          <SceneForm begin={(scene) => rehearse('scene', scene).then(() => setSettingScene(false))} />
        )}
      </Dialog>
    </Assistant>
  );
}
