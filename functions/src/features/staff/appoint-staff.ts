import { ApiError } from '#domain/errors.ts';
import type { StaffMember } from '#domain/staff/staff-member.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { staff } from '#platform/people.ts';

/** Gives an existing Auth user a place on the staff. There is only ever one super admin. */
export async function appointStaff(
  dependencies: Dependencies,
  actor: string,
  { id, name, email, role }: Pick<StaffMember, 'id' | 'name' | 'email' | 'role'>,
): Promise<void> {
  const { db, clock } = dependencies;
  const reference = staff.in(db).doc(id);
  await db.runTransaction(async (transaction) => {
    if (role === 'super_admin') {
      const owners = await transaction.get(staff.in(db).where('role', '==', 'super_admin').limit(1));
      if (!owners.empty) throw new ApiError('conflict', 'There is already a super admin.');
    }
    transaction.create(reference, {
      name,
      email,
      role,
      active: true,
      sessionsValidAfter: null,
      createdAt: clock.now(),
      lastSignInAt: null,
    });
    audit(dependencies, transaction, {
      actor,
      action: 'staff.appointed',
      subject: reference.path,
      details: { role },
    });
  });
}
