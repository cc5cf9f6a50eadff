import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { INVITED_ROLES, mayCoach } from '#domain/members/staff/roles.ts';
import { releaseHost } from '#functions/features/calendar/public.ts';
import { handOver } from '#functions/features/coaching/public.ts';
import { audit } from '#platform/audit.ts';
import { wholeSecondsNow } from '#platform/clock.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { members, staff } from '#platform/people.ts';
import { idParams } from '#platform/store/records.ts';

const BATCH = 20;

/** Nobody is left with a coach who cannot see them: their clients go back to the owner. */
export const releaseClientsJob = defineJob({
  name: 'release-clients',
  payload: z.object({ coachId: z.string() }),
  async run(dependencies, { coachId }) {
    const rest = await dependencies.db.runTransaction(async (transaction) => {
      const { db } = dependencies;
      if (mayCoach((await transaction.get(staff.in(db).doc(coachId))).data())) return;
      const { docs } = await transaction.get(members.in(db).where('coachId', '==', coachId).limit(BATCH));
      for (const client of docs) {
        const released = { ...client.data(), id: client.id, coachId: null };
        transaction.set(client.ref, await handOver(dependencies, transaction, released));
      }
      if (docs.length === BATCH) return { continueWith: { coachId } };
    });
    if (!rest) await releaseHost(dependencies, coachId);
    return rest;
  },
});

export const changeStaff = defineRoute({
  endpoint: 'PATCH /api/admin/staff/{id}',
  summary: 'Change a role, or deactivate or reactivate somebody. It holds from their next request',
  access: 'super_admin',
  params: idParams,
  body: z
    .strictObject({ role: z.enum(INVITED_ROLES, 'Choose Admin, Coach or Editor'), active: z.boolean() })
    .partial(),
  reply: done,
  async handle(dependencies, { caller, params: { id }, body }) {
    const reference = staff.in(dependencies.db).doc(id);
    await dependencies.db.runTransaction(async (transaction) => {
      const before = (await transaction.get(reference)).data();
      if (!before) throw new ApiError('not_found', 'There is no such person on the staff.');
      if (before.role === 'super_admin') {
        throw new ApiError('conflict', 'The super admin cannot be deactivated or given another role.');
      }
      const { role = before.role, active = before.active } = body;
      const entry = { actor: caller.id, subject: reference.path };
      const deactivated = before.active && !active;
      const sessionsValidAfter = deactivated ? wholeSecondsNow() : before.sessionsValidAfter;
      transaction.set(reference, { ...before, role, active, sessionsValidAfter });

      if (mayCoach(before) && !mayCoach({ role, active }))
        enqueue(dependencies, transaction, releaseClientsJob, { coachId: id });

      if (role !== before.role)
        audit(dependencies, transaction, { ...entry, action: 'staff.role-changed', details: { role } });
      if (active === before.active) return;
      audit(dependencies, transaction, {
        ...entry,
        action: active ? 'staff.reactivated' : 'staff.deactivated',
      });
    });
    return {};
  },
});
