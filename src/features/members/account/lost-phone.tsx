import { useState, type ReactNode } from 'react';
import { LOST_PHONE_DAYS } from '#domain/members/account/lost-phone.ts';
import { isOffered } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { formatMoment } from '#domain/time/format.ts';
import { publicApi } from '#lib/api/public-api.ts';
import { useLinkToken } from '#lib/use-link-token.ts';
import { Form, Submit } from '#ui/form/form.tsx';
import { Notice } from '#ui/notice.tsx';
import { AskForLink } from './ask-for-link.tsx';

/** Asks for a link or, when opened by one, starts the wait. */
export function LostPhone(): ReactNode {
  const token = useLinkToken();
  return (
    <div className="grid gap-4">
      {token ? (
        <StartWait key={token} token={token} />
      ) : (
        <AskForLink
          ask={(email) => publicApi('POST /api/account/lost-phone', { body: { email } })}
          label="Send the link"
          provided="has an account that asks for a code"
        >
          We will email you a link. {LOST_PHONE_DAYS} days after you use it, you can sign in without a code.
          The wait keeps out somebody who has only got into your email.
        </AskForLink>
      )}
      {isOffered(paths.contact) && (
        <p className="text-sm text-muted">
          Need it sooner?{' '}
          <a href={paths.contact} className="link">
            Contact us
          </a>
          , and we will check that it is you.
        </p>
      )}
    </div>
  );
}

function StartWait({ token }: { token: string }): ReactNode {
  const [endsAt, setEndsAt] = useState<string>();

  async function start(): Promise<void> {
    setEndsAt((await publicApi('POST /api/account/lost-phone/confirm', { body: { token } })).endsAt);
  }

  if (endsAt) {
    return (
      <Notice kind="success">
        From {formatMoment(endsAt)} you can sign in without a code. We will email you then.
      </Notice>
    );
  }
  return (
    <Form onSubmit={start}>
      <p className="text-muted">
        The code is turned off {LOST_PHONE_DAYS} days from now, unless somebody signs in with it first.
      </p>
      <Submit pendingLabel="One moment...">Turn off the code</Submit>
      <a href={paths.lostPhone} className="justify-self-center text-sm link">
        Ask for a new link
      </a>
    </Form>
  );
}
