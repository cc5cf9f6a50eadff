import { useCallback, useState, type ReactNode } from 'react';
import { FEWEST_IN_AN_AVERAGE, LONGEST_COMMENT } from '#domain/coaching/three-sixty/rules.ts';
import { ApiError } from '#domain/errors.ts';
import { plural } from '#domain/text/counts.ts';
import { formatDay } from '#domain/time/format.ts';
import { publicApi } from '#lib/api/public-api.ts';
import type { Reply } from '#lib/api/types.ts';
import { useReply } from '#lib/api/use-reply.ts';
import { useLinkToken } from '#lib/use-link-token.ts';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { DraftArea } from '#ui/form/draft-area.tsx';
import { Checkbox, Choices } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { Notice } from '#ui/notice.tsx';
import { Loading } from '#ui/states.tsx';
import { RatingFields, useRatings } from './rating-fields.tsx';

type Asked = Reply<'POST /api/three-sixty-invitations/check'>;

export function GiveFeedback(): ReactNode {
  const token = useLinkToken();
  if (token === undefined) return <Loading />;
  if (!token) return <Notice kind="info">Open the link in your invitation to give feedback.</Notice>;
  return <Invitation key={token} token={token} />;
}

function Invitation({ token }: { token: string }): ReactNode {
  const { data: asked, error } = useReply(
    useCallback(() => publicApi('POST /api/three-sixty-invitations/check', { body: { token } }), [token]),
  );
  const [state, setState] = useState<Asked['state']>();
  if (!asked) return error ? <Notice kind="error">{error.message}</Notice> : <Loading />;

  function finish(as: Asked['state']): void {
    setState(as);
    scrollTo(0, 0);
  }
  const decline = ({ forGood }: FormValues): Promise<void> =>
    publicApi('POST /api/three-sixty-invitations/decline', {
      body: { token, forGood: Boolean(forGood) },
    }).then(() => finish('declined'));

  if ((state ?? asked.state) === 'answered')
    return (
      <Notice kind="success">Thank you. Your answers have arrived, and you will not be reminded.</Notice>
    );
  if (state === 'declined')
    return (
      <Notice kind="success">
        You have declined. {asked.member} is not told, and you will not be reminded.
      </Notice>
    );
  return (
    <div className="grid gap-5 wrap-anywhere">
      {asked.state === 'declined' && <Notice kind="info">You declined earlier, and can still answer.</Notice>}
      <p className="type-lede">
        {asked.member} has asked {plural(asked.asked, 'colleague')} how they come across at work. Please
        answer before {formatDay(asked.closesAt)}, and leave out whatever you have not seen.
      </p>
      <Card title="Who sees what">
        <ul className="grid list-disc gap-2 pl-5 text-[0.9375rem]">
          <li>{asked.member} and their coach get one report, when the round closes.</li>
          <li>
            Your ratings appear only in averages of at least {FEWEST_IN_AN_AVERAGE} people
            {asked.relation === 'manager' ? ', unless you choose otherwise below.' : '.'}
          </li>
          <li>Comments appear word for word, shuffled, with no name. Leave out what would give you away.</li>
          <li>They see how many have answered, never who. We delete your name and address at the close.</li>
        </ul>
        <div className="mt-4">
          <ConfirmButton label="Decline" title="Decline to give feedback" onConfirm={decline}>
            <p>The reminders stop, and {asked.member} is not told.</p>
            <Checkbox name="forGood" label="Never ask me for feedback on anybody again" />
          </ConfirmButton>
        </div>
      </Card>
      <Questions {...asked} token={token} onSent={() => finish('answered')} />
    </div>
  );
}

function Questions(props: Asked & { token: string; onSent: () => void }): ReactNode {
  const { id, token, member, relation, questionnaire, onSent } = props;
  const { themes, questions } = questionnaire;
  const rating = useRatings(id, themes);
  const { ratings } = rating;
  const isManager = relation === 'manager';

  async function send(values: FormValues): Promise<void> {
    if (isManager && !values.shown)
      throw new ApiError('invalid', 'Please choose how your ratings are shown.');
    const comments = questions.map((_, index) => values[`comment${index}`] ?? '');
    await publicApi('POST /api/three-sixty-invitations/answer', {
      body: { token, ratings, comments, showAlone: values.shown === 'alone' },
    });
    rating.forget();
    onSent();
  }

  return (
    <Form onSubmit={send} className="gap-5">
      {isManager && (
        <Card>
          <Choices
            name="shown"
            legend={`You are named as ${member}’s manager. How may your ratings be shown?`}
            options={[
              {
                value: 'alone',
                label: 'Alone, as mine',
                hint: 'They and their coach see each rating that I give.',
              },
              { value: 'pooled', label: 'Only in averages', hint: 'They are mixed with other people’s.' },
            ]}
          />
        </Card>
      )}
      <RatingFields {...questionnaire} {...rating} />
      {questions.length > 0 && (
        <Card title="In your own words" aside="Optional">
          <div className="grid gap-5">
            {questions.map((question, index) => (
              <DraftArea
                key={index}
                draft={`three-sixty.${id}.${index}`}
                name={`comment${index}`}
                label={question}
                hint={`Up to ${plural(LONGEST_COMMENT, 'character')}.`}
                rows={3}
              />
            ))}
          </div>
        </Card>
      )}
      <div className="grid justify-items-start gap-3">
        <p className="text-muted">
          You have rated {ratings.filter(Boolean).length} of {ratings.length}. Once sent, your answers are not
          linked to you, so they cannot be changed.
        </p>
        <Submit pendingLabel="Sending...">Send my feedback</Submit>
      </div>
    </Form>
  );
}
