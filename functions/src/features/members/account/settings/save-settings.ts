import { isDeepStrictEqual } from 'node:util';
import { changesTo, requireSeen } from '#domain/changes/seen.ts';
import { LIMITS } from '#domain/limits.ts';
import { consentsSchema, notificationsSchema } from '#domain/members/account/preferences.ts';
import { line, paragraphs, requiredLine } from '#domain/text/fields.ts';
import { isTimeZone } from '#domain/time/calendar.ts';
import { audit } from '#platform/audit.ts';
import { defineRoute } from '#platform/http/route.ts';
import { announce } from '#platform/member-events.ts';
import { members } from '#platform/people.ts';
import { rereadMember } from '../change-access.ts';
import { settingsView, viewSettings } from './read-settings.ts';

const changesSchema = changesTo({
  name: requiredLine('Full name'),
  phone: line('Phone', LIMITS.phone).transform((phone) => phone || null),
  bio: paragraphs('Bio'),
  timeZone: line('Time zone').refine(isTimeZone, 'Choose a time zone, like Europe/London'),
  notifications: notificationsSchema.partial().strict(),
  consents: consentsSchema.partial().strict(),
});

/** Only what is sent changes, so two tabs cannot undo each other's choices. */
export const saveSettings = defineRoute({
  endpoint: 'PATCH /api/settings',
  summary: 'Change the profile, notifications or privacy choices',
  access: 'member',
  body: changesSchema,
  reply: settingsView,
  async handle(dependencies, { caller, body: { was, ...body } }) {
    const { auth, db } = dependencies;
    const reference = members.in(db).doc(caller.id);
    const saved = await db.runTransaction(async (transaction) => {
      const before = await rereadMember(dependencies, transaction, caller.id);
      requireSeen(changesSchema, before, { ...body, was });
      const member = {
        ...before,
        ...body,
        notifications: { ...before.notifications, ...body.notifications },
        consents: { ...before.consents, ...body.consents },
      };
      if (isDeepStrictEqual(member, before)) return member;
      transaction.set(reference, member);
      if (member.notifications.marketing !== before.notifications.marketing) {
        announce(dependencies, transaction, 'marketingChanged', member.id);
      }
      audit(dependencies, transaction, {
        actor: member.id,
        action: 'member.settings-changed',
        subject: reference.path,
        details: { fields: Object.keys(body).join(), ...body.notifications, ...body.consents },
      });
      return member;
    });
    if (body.name) await auth.updateUser(caller.id, { displayName: body.name });
    return viewSettings(dependencies, saved);
  },
});
