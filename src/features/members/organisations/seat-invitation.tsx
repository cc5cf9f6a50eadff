import { useEffect, useState, type ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { formatDate } from '#domain/time/format.ts';
import { publicApi } from '#lib/api/public-api.ts';
import type { Reply } from '#lib/api/types.ts';
import { useLinkToken } from '#lib/use-link-token.ts';
import { ButtonLink } from '#ui/button.tsx';
import { TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { Notice } from '#ui/notice.tsx';
import { Loading } from '#ui/states.tsx';
import { NewPasswordField } from '../account/auth-fields.tsx';
import { WhatTheySee } from './what-they-see.tsx';

type Offered = Reply<'POST /api/seat-invitations/check'>;

export function SeatInvitation(): ReactNode {
  const token = useLinkToken();
  if (token === undefined) return <Loading />;
  if (!token) return <Notice kind="info">Open the link in your invitation to take your seat.</Notice>;
  return <Invitation key={token} token={token} />;
}

function offerInWords({ company, planName, sessions, hasPool, startsOn, lastDay }: Offered): string {
  const coaching = hasPool
    ? ', with sessions from a shared pool'
    : sessions > 0
      ? `, with ${plural(sessions, 'session')}`
      : '';
  const term = `${startsOn ? `from ${formatDate(startsOn)} ` : ''}until ${formatDate(lastDay)}`;
  return `${company} offers you ${planName}${coaching}, ${term}. It costs you nothing.`;
}

async function comeIn(credentials: FormValues): Promise<void> {
  const { signIn } = await import('../account/auth-actions.ts');
  location.replace(await signIn(credentials));
}

function Invitation({ token }: { token: string }): ReactNode {
  const [offered, setOffered] = useState<Offered | Error>();
  const [answer, setAnswer] = useState<'taken' | 'declined'>();

  useEffect(() => {
    publicApi('POST /api/seat-invitations/check', { body: { token } }).then(setOffered, setOffered);
  }, [token]);

  async function accept({ name, email = '', password }: FormValues): Promise<void> {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    await publicApi('POST /api/seat-invitations/accept', { body: { token, name, password, timeZone } });
    setAnswer('taken');
    // If this fails, the page still says how to sign in.
    if (password) void comeIn({ email, password }).catch(() => undefined);
  }

  async function decline(): Promise<void> {
    await publicApi('POST /api/seat-invitations/decline', { body: { token } });
    setAnswer('declined');
  }

  if (!offered) return <Loading />;
  if (answer === 'declined')
    return <Notice kind="success">You have turned it down, and the seat is free for somebody else.</Notice>;
  if (offered instanceof Error || answer) {
    return (
      <div className="grid gap-4 wrap-anywhere">
        {offered instanceof Error ? (
          <Notice kind="error">{offered.message}</Notice>
        ) : (
          <Notice kind="success">The seat is yours. Sign in as {offered.email}.</Notice>
        )}
        <ButtonLink size="large" href={paths.signIn}>
          Sign In
        </ButtonLink>
      </div>
    );
  }
  return (
    <div className="grid gap-2">
      <Form onSubmit={accept}>
        <p className="wrap-anywhere">{offerInWords(offered)}</p>
        <WhatTheySee company={offered.company} />
        <p className="text-sm text-muted">
          The account is yours. You keep it, and all that is in it, if you leave the seat or the company.
        </p>
        <TextField
          name="email"
          label="Email"
          autoComplete="username"
          value={offered.email}
          readOnly
          hint={
            offered.needsPassword
              ? 'If you had begun an account at this address, the seat joins it, and the password below replaces its own.'
              : 'The seat joins the account that you have at this address.'
          }
        />
        {offered.needsPassword && (
          <>
            <TextField
              name="name"
              label="Full name"
              autoComplete="name"
              defaultValue={offered.name}
              required
            />
            <NewPasswordField label="Choose a password" />
          </>
        )}
        <Submit pendingLabel="One moment...">Take the seat</Submit>
        <p className="text-sm text-muted">
          Taking it means that you accept our{' '}
          <a href={paths.terms} className="link">
            terms
          </a>{' '}
          and{' '}
          <a href={paths.privacy} className="link">
            privacy policy
          </a>
          .
        </p>
      </Form>
      <Form onSubmit={decline}>
        <Submit variant="quiet" size="regular" pendingLabel="One moment...">
          No, thank you
        </Submit>
      </Form>
    </div>
  );
}
