import { lazy, Suspense, useState, type ReactNode } from 'react';
import { DAYS_OPEN, FEWEST_IN_AN_AVERAGE, RELATIONS } from '#domain/coaching/three-sixty/rules.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { Notice } from '#ui/notice.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded, Loading } from '#ui/states.tsx';
import { AskForm } from './ask-form.tsx';
import { Progress } from './progress.tsx';
import { RatingFields, useRatings } from './rating-fields.tsx';

const Report = lazy(() => import('./report.tsx'));

interface Props {
  id: string;
  round: Reply<'GET /api/three-sixty/{id}'>;
}

function RateSelf({ id, round, onSaved }: Props & { onSaved: () => void }): ReactNode {
  const { edition, themes, self } = round;
  const rating = useRatings(`${id}.${edition}`, themes, self);
  async function save(): Promise<void> {
    await api('PUT /api/three-sixty/{id}/self', {
      params: { id },
      body: { ratings: rating.ratings, edition },
    });
    rating.forget();
    onSaved();
    scrollTo(0, 0);
  }
  return (
    <Form onSubmit={save} className="gap-5">
      <p className="type-lede">
        First, how do you see yourself? Your colleagues will rate the same statements, and never see your
        ratings.
      </p>
      <RatingFields {...round} {...rating} />
      <Submit pendingLabel="Saving..." className="justify-self-start">
        Save my ratings
      </Submit>
    </Form>
  );
}

function Colleagues({ id, round: { raters } }: Props): ReactNode {
  return (
    <Card title="Whom you asked">
      <ul className="-mt-2 mb-3 divide-y">
        {raters.map(({ id: raterId, name, email, relation, isUnreachable }) => (
          <li key={raterId} className="flex items-center gap-3 py-2">
            <div className="min-w-0 flex-1 wrap-anywhere">
              <p className="font-medium">{name}</p>
              <p className="text-sm text-muted">
                {RELATIONS[relation]} · {email}
              </p>
              {isUnreachable && <p className="text-sm text-bad">This address does not take email.</p>}
            </div>
            <ConfirmButton
              variant="quiet"
              label="Remove"
              title={`Remove ${name}?`}
              onConfirm={() =>
                api('DELETE /api/three-sixty/{id}/raters/{raterId}', { params: { id, raterId } })
              }
            >
              <p>
                Their link stops working, and this address cannot be asked again in this round. If they have
                answered, their answers still count.
              </p>
            </ConfirmButton>
          </li>
        ))}
      </ul>
      <DialogButton label="Ask somebody else">
        {(close) => <AskForm id={id} rows={1} onSent={close} />}
      </DialogButton>
    </Card>
  );
}

function Stage({ id, round }: Props): ReactNode {
  const [isRating, setIsRating] = useState(false);
  if (round.report) return <Report {...round} report={round.report} self="You" />;
  if (round.tooSoon) return <Notice kind="info">{round.tooSoon}</Notice>;
  if (isRating || round.self.length === 0)
    return <RateSelf {...{ id, round }} onSaved={() => setIsRating(false)} />;
  return (
    <>
      {round.closesAt ? (
        <>
          <Progress round={round}>
            <div>
              {round.canClose ? (
                <ConfirmButton
                  variant="primary"
                  label="Close and make the report"
                  onConfirm={() => api('POST /api/three-sixty/{id}/close', { params: { id } })}
                >
                  <p>Nobody else can answer after this, and a round cannot be opened again.</p>
                </ConfirmButton>
              ) : (
                `A report needs ${FEWEST_IN_AN_AVERAGE} answers, besides a manager’s that is shown alone.`
              )}
            </div>
          </Progress>
          <Colleagues {...{ id, round }} />
        </>
      ) : (
        <Card title="Whom will you ask?">
          <p className="mb-5 text-muted">
            Name at least {FEWEST_IN_AN_AVERAGE} people besides your manager. Six to ten is better, since not
            everybody answers. Each gets an email in your name, and has {DAYS_OPEN} days.
          </p>
          <AskForm id={id} rows={FEWEST_IN_AN_AVERAGE + 1} />
        </Card>
      )}
      <Button variant="quiet" className="justify-self-start" onClick={() => setIsRating(true)}>
        Change my own ratings
      </Button>
    </>
  );
}

export default function RoundPage({ id }: { id: string }): ReactNode {
  const query = useRead('GET /api/three-sixty/{id}', { params: { id }, gcTime: 0 });
  return (
    <div className="max-w-3xl">
      <ScreenHeader title={query.data?.title ?? '360 feedback'} />
      <Loaded query={query}>
        {(round) => (
          <div className="grid gap-5">
            <Suspense fallback={<Loading />}>
              <Stage id={id} round={round} />
            </Suspense>
          </div>
        )}
      </Loaded>
    </div>
  );
}
