import * as z from 'zod';
import type { RowResult } from '#domain/consoles/users/transfer/plan-import.ts';
import { ApiError } from '#domain/errors.ts';
import { readPlan } from '#domain/members/billing/read-plan.ts';
import { fullName } from '#domain/sales/leads/lead-fields.ts';
import { slugify } from '#domain/text/words.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { addMember, foreseeMember, newMemberSchema } from '../add-member.ts';
import { batchOf, importReport, refusal, requireRow, rowSchema } from './rows.ts';

function planNamed({ catalogue: { pricing } }: Dependencies, written: string): string {
  const plan =
    pricing.plans.find(({ name }) => slugify(name) === slugify(written)) ??
    readPlan(slugify(written), pricing.plans);
  if (plan) return plan.id;
  throw new ApiError(
    'invalid',
    `“${written}” is not a plan. Use ${pricing.plans.map(({ name }) => name).join(', ')}`,
  );
}

export const importMembers = defineRoute({
  endpoint: 'POST /api/admin/imports/members',
  summary: 'Add and invite a batch of members, or only say what that would do',
  access: 'admin',
  body: batchOf('members', rowSchema).extend({
    inviteLater: z.boolean().default(false).describe('Nobody is emailed until their invitations are sent.'),
    access: newMemberSchema.shape.access,
    /** For a row that names none. */
    plan: z.string().optional(),
  }),
  reply: importReport,
  async handle(dependencies, { caller, body }) {
    const results: RowResult[] = [];
    for (const written of body.rows) {
      const { row, values } = written;
      try {
        const plan = values.plan ? planNamed(dependencies, values.plan) : body.plan;
        const name = values.firstName ? fullName(values) : (values.name ?? '');
        const given = { ...values, name, plan, access: body.access };
        const member = requireRow(newMemberSchema, given);
        const outcome = await foreseeMember(dependencies, member);
        if (!body.dryRun && outcome !== 'unchanged') await addMember(dependencies, caller.id, member, body);
        const note = {
          added: '',
          updated: 'A member already, who gains the Stripe link',
          unchanged: 'A member already',
        }[outcome];
        results.push({ row, email: member.email, outcome, note });
      } catch (error) {
        results.push(refusal(written, error));
      }
    }
    return { results };
  },
});
