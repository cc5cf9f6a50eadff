import { useEffect, type ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { publicApi } from '#lib/api/public-api.ts';
import type { Reply } from '#lib/api/types.ts';
import { useReply } from '#lib/api/use-reply.ts';
import { purchaseToken } from '#lib/purchase-token.ts';
import { Button, ButtonLink } from '#ui/button.tsx';
import { CheckList } from '#ui/check-list.tsx';
import { TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { Notice } from '#ui/notice.tsx';
import { Loaded } from '#ui/states.tsx';
import { NewPasswordField } from '../account/auth-fields.tsx';

type Known = Reply<'POST /api/purchases/outcome'>;

const ASK_AGAIN_AFTER = 5000;

/** Null in any tab but the one that opened this checkout. */
async function load(): Promise<Known | null> {
  const token = purchaseToken.get();
  const known = token ? await publicApi('POST /api/purchases/outcome', { body: { token } }) : null;
  return known?.id === new URLSearchParams(location.search).get('id') ? known : null;
}

export function Outcome(): ReactNode {
  const outcome = useReply(load);
  const { data, refetch } = outcome;
  useEffect(() => {
    const timer = data?.state === 'open' ? setTimeout(refetch, ASK_AGAIN_AFTER) : undefined;
    return () => clearTimeout(timer);
  }, [data, refetch]);

  return (
    <Loaded query={outcome}>
      {(known) => (
        <div className="grid gap-5">
          {known?.state === 'paid' ? (
            <>
              <h2 className="type-heading wrap-anywhere">{known.name} is yours</h2>
              <CheckList items={known.includes} className="border-b pb-5" />
              <NextStep {...known} />
            </>
          ) : known?.state === 'open' ? (
            <>
              <Notice kind="info">
                Stripe has not confirmed a payment yet. A card takes a moment, and a bank transfer some days.
                We will email you when it has.
              </Notice>
              <Button variant="secondary" onClick={refetch}>
                Check again
              </Button>
            </>
          ) : (
            <>
              <p>
                {known
                  ? 'That checkout was closed, and nothing was charged.'
                  : 'Once your payment is confirmed, we email you what you have bought and the way into your account.'}
              </p>
              <ButtonLink href={paths.dashboard}>Go to your account</ButtonLink>
            </>
          )}
        </div>
      )}
    </Loaded>
  );
}

function NextStep({ account, step, email }: Known): ReactNode {
  async function begin({ password = '' }: FormValues): Promise<never> {
    const [{ signIn }, { leaveFor }] = await Promise.all([
      import('../account/auth-actions.ts'),
      import('#lib/api/api.ts'),
    ]);
    await publicApi('POST /api/purchases/password', {
      body: { token: purchaseToken.get() ?? '', password },
    });
    await signIn({ email, password });
    return leaveFor(step.href);
  }

  if (account === 'new')
    return (
      <Form onSubmit={begin}>
        <p>Your account is ready. Choose a password, and you are in.</p>
        <TextField
          name="email"
          label="Email"
          autoComplete="username"
          value={email}
          readOnly
          hint="If this is mistyped, correct it in Settings once you are in."
        />
        <NewPasswordField />
        <Submit pendingLabel="Opening your account...">{step.label}</Submit>
      </Form>
    );
  if (account === 'ready')
    return (
      <ButtonLink href={step.href} size="large">
        {step.label}
      </ButtonLink>
    );
  return (
    <>
      <p className="wrap-anywhere">
        {email} already has an account, which has not confirmed the address. Your purchase goes into it once
        it has: use the link in the email that asked you to, or choose a new password.
      </p>
      <ButtonLink href={paths.resetPassword} size="large">
        Confirm your address
      </ButtonLink>
    </>
  );
}
