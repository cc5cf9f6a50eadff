import { lazy, type ReactNode } from 'react';
import { InboxScreen } from '#features/sales/sales-chat/inbox-screen.tsx';

const AnswerForm = lazy(() => import('#features/publishing/editing/answer-form.tsx'));

export default function ChatsWithAnswers(): ReactNode {
  return <InboxScreen AnswerForm={AnswerForm} />;
}
