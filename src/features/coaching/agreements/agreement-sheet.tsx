import { useState, type ReactNode } from 'react';
import { PARTIES, partiesTo, type Party } from '#domain/coaching/agreements/parties.ts';
import { formatMoment } from '#domain/time/format.ts';
import { reloadAndThrow } from '#lib/api/query-client.ts';
import type { Body, Reply } from '#lib/api/types.ts';
import { Card } from '#ui/card.tsx';
import { DocumentText } from '#ui/document-text.tsx';
import { Facts } from '#ui/facts.tsx';
import { TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { Notice } from '#ui/notice.tsx';
import { PdfButton } from '#ui/pdf-button.tsx';
import { toast } from '#ui/toasts.tsx';

type Agreement = Reply<'GET /api/agreements/{id}'>;

interface Props {
  agreement: Agreement;
  /** Who is reading. */
  party: Party;
  /** What signing means for them. */
  meaning: string;
  sign: (body: Body<'PUT /api/agreements/{id}/signature'>) => Promise<unknown>;
  download: () => Promise<void>;
  /** Where they might go once they have signed. */
  next?: ReactNode;
}

function SignatureOf({ agreement, party }: Pick<Props, 'agreement' | 'party'>): ReactNode {
  const { signatures, waitsFor, company } = agreement;
  const signature = signatures.find((one) => one.party === party);
  if (!signature)
    return (
      <span className="text-muted">
        {waitsFor.includes(party) ? 'Not signed yet' : `Not signed. ${company} is no longer the sponsor`}
      </span>
    );
  return (
    <>
      <bdi className="font-serif text-xl">{signature.name}</bdi>
      <span className="block text-sm text-muted">
        {formatMoment(signature.at)}
        {party === 'sponsor' && `, for ${company}`}
      </span>
    </>
  );
}

function SignForm({ agreement: { fingerprint }, meaning, sign }: Props): ReactNode {
  const [opened] = useState(fingerprint);
  async function submit({ name = '' }: FormValues): Promise<void> {
    await sign({ name, fingerprint }).catch(reloadAndThrow);
    toast('success', 'Signed', 'We are emailing you about your copy.');
  }
  // A name that was typed under one wording does not stay under another.
  return (
    <Form key={fingerprint} onSubmit={submit} className="mt-5 border-t pt-5">
      {fingerprint !== opened && (
        <Notice kind="warning">
          The agreement has changed since you opened it, and nothing was signed. Please read it again.
        </Notice>
      )}
      <TextField name="name" label="Type your full name to sign" hint={meaning} autoComplete="off" />
      <Submit pendingLabel="Signing...">Sign the agreement</Submit>
    </Form>
  );
}

/** The same text and signatures for all three parties. The client signs first. */
export function AgreementSheet(props: Props): ReactNode {
  const { agreement, party, download, next } = props;
  const { title, clauses, signatures, waitsFor, fingerprint } = agreement;
  const isFixed = signatures.length > 0;
  const signed = partiesTo(agreement).map(
    (one) => [PARTIES[one], <SignatureOf key={one} agreement={agreement} party={one} />] as const,
  );
  return (
    <div className="grid max-w-3xl gap-5">
      {!isFixed && party !== 'client' && (
        <Notice kind="info">This is what they will read. You can sign once they have.</Notice>
      )}
      <Card title={party === 'coach' ? title : undefined}>
        <DocumentText blocks={clauses} />
      </Card>
      <Card title="Signatures">
        <Facts facts={Object.fromEntries(signed)} />
        {waitsFor.includes(party) && (isFixed || party === 'client') && <SignForm {...props} />}
        {isFixed && (
          <div className="mt-5 grid gap-3 border-t pt-5">
            <div className="flex flex-wrap gap-2">
              {next}
              <PdfButton onPress={download} />
            </div>
            <p className="text-sm wrap-anywhere text-muted">
              This text can no longer change. Its fingerprint is {fingerprint}
            </p>
          </div>
        )}
      </Card>
    </div>
  );
}
