// These tests find their subjects in the app's own list of routes, so a new route is covered unasked.
import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { OUTSIDE_ROLES } from '#domain/members/account/member.ts';
import { planIncludes } from '#domain/members/billing/plans.ts';
import { holdsRole, STAFF_ROLES } from '#domain/members/staff/roles.ts';
import { routes } from '#functions/app.ts';
import { members, staff } from '#platform/people.ts';
import { newCompany } from '../../support/companies.ts';
import { PRICING } from '../../support/pricing.ts';
import { newAccount } from '../../support/stack.ts';
import { isStaffRoute } from '../../support/staff-writes.ts';
import { newWorld } from '../../support/world.ts';

/** Opening a route to the world takes two edits: its own `access`, and this list. */
const PUBLIC = [
  'DELETE /api/visitor-assistant/{id}',
  'GET /api/booking',
  'GET /api/booking/slots',
  'GET /api/booking/types/{id}/slots',
  'GET /api/calendar/{token}',
  'GET /api/chat-availability',
  'GET /api/chats/{token}',
  'GET /api/codes',
  'GET /api/email-links/{link}/{message}',
  'GET /api/email-pictures/{name}',
  'GET /api/helplines',
  'GET /api/health',
  'GET /api/stream-address',
  'GET /api/quote',
  'GET /api/tickets/{id}',
  'GET /api/social-proof',
  'GET /api/visitor-assistant/{id}',
  'POST /api/account/email/confirm',
  'POST /api/account/lost-phone',
  'POST /api/account/lost-phone/confirm',
  'POST /api/account/password/forgotten',
  'POST /api/account/password/reset',
  'POST /api/affiliate-applications',
  'POST /api/analytics/events',
  'POST /api/billing/webhook',
  'POST /api/email-events/postmark',
  'POST /api/email-events/resend',
  'POST /api/booking',
  'POST /api/booking/cancel',
  'POST /api/booking/checkout',
  'POST /api/booking/confirm',
  'POST /api/booking/move',
  'POST /api/booking/release',
  'POST /api/call-backs',
  'POST /api/chats/{token}/messages',
  'POST /api/chats/{token}/seen',
  'POST /api/contact',
  'POST /api/errors',
  'POST /api/guide-requests',
  'POST /api/leads/capture',
  'POST /api/leads/readiness',
  'POST /api/leads/views',
  'POST /api/newsletter',
  'POST /api/newsletter/confirm',
  'POST /api/newsletter/unsubscribe',
  'POST /api/onboarding',
  'POST /api/purchases',
  'POST /api/purchases/outcome',
  'POST /api/purchases/password',
  'POST /api/seat-invitations/accept',
  'POST /api/seat-invitations/check',
  'POST /api/seat-invitations/decline',
  'POST /api/staff-invitations/accept',
  'POST /api/staff-invitations/check',
  'POST /api/three-sixty-invitations/answer',
  'POST /api/three-sixty-invitations/check',
  'POST /api/three-sixty-invitations/decline',
  'POST /api/visitor-assistant/{id}/messages',
  'POST /api/visitor-assistant/{id}/stop',
  'POST /api/webinar-registrations',
];

const closed = routes.filter(({ access }) => access !== 'public');
const memberRoutes = routes.filter(({ access }) => access === 'member');
const staffRoutes = routes.filter(isStaffRoute);

function attempt(world, { endpoint }, as) {
  return world.call(endpoint.replace(/\{\w+\}/g, 'anything'), {
    as,
    body: endpoint.startsWith('GET') ? undefined : {},
  });
}

async function expectRefused(world, subjects, as, code) {
  expect(subjects).not.toEqual([]);
  for (const route of subjects)
    expect.soft((await attempt(world, route, as)).body.error?.code, route.endpoint).toBe(code);
}

describe('the list of routes', () => {
  test('is open to the public only where intended', () => {
    const open = routes.filter(({ access }) => access === 'public').map(({ endpoint }) => endpoint);
    expect(open.sort()).toEqual(PUBLIC.toSorted());
  });

  test('keeps staff routes, and only those, under /api/admin', () => {
    expect(routes.filter((route) => isStaffRoute(route) !== route.endpoint.includes(' /api/admin/'))).toEqual(
      [],
    );
  });

  test('limits every public write by address', () => {
    expect(
      routes.filter(
        ({ access, endpoint, limit }) => access === 'public' && !endpoint.startsWith('GET') && !limit,
      ),
    ).toEqual([]);
  });

  test('is all in the OpenAPI document, each endpoint once', async () => {
    const { body } = await newWorld().call('GET /api/openapi.json');
    const documented = Object.entries(body.paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
    );
    expect(documented.sort()).toEqual(routes.map(({ endpoint }) => endpoint).sort());
  });
});

describe('every closed route refuses', () => {
  test('a visitor', () => expectRefused(newWorld(), closed, undefined, 'unauthenticated'));

  test('a made-up token', () =>
    expectRefused(newWorld(), closed, { token: 'not.a.token' }, 'unauthenticated'));
});

describe('every member route refuses', () => {
  test('an account with no membership', async () =>
    expectRefused(newWorld(), memberRoutes, await newAccount(), 'not_enrolled'));

  test('a suspended member, whose token is still good', async () => {
    const world = newWorld();
    const member = await world.newMember();
    await members.in(world.db).doc(member.id).update({ suspended: true });
    await expectRefused(
      world,
      memberRoutes.filter(({ whileSuspended }) => !whileSuspended),
      member,
      'forbidden',
    );
  });

  test('a sign-in from before the member’s sessions were ended', async () => {
    const world = newWorld();
    const member = await world.newMember();
    await members
      .in(world.db)
      .doc(member.id)
      .update({ sessionsValidAfter: new Date(Date.now() + 1000) });
    await expectRefused(world, memberRoutes, member, 'unauthenticated');
  });
});

describe('every route for a sponsor or a partner', () => {
  test.for(OUTSIDE_ROLES)('refuses a member who is not a %s, whatever else they are', async (role) => {
    const world = newWorld();
    const member = await world.newMember();
    const roles = OUTSIDE_ROLES.filter((other) => other !== role);
    await members.in(world.db).doc(member.id).update({ roles });
    await expectRefused(
      world,
      routes.filter((route) => route.role === role),
      member,
      'forbidden',
    );
  });
});

describe('every route under /api/sponsor', () => {
  const subjects = routes.filter(({ endpoint }) => endpoint.includes(' /api/sponsor/'));

  test('refuses another company’s sponsor, somebody who has a seat, and staff', async () => {
    const { world, admin, id, sell, seat, people } = await newCompany();
    const orderId = await sell();
    const holder = await seat(orderId);
    const other = await newCompany({ world, admin });
    const before = await people();
    // A body that every route accepts, so that only the caller can be the reason.
    const body = {
      orderId,
      people: 'one@example.com',
      email: 'one@example.com',
      name: 'One',
      fingerprint: '',
    };
    async function statusFor(as, { endpoint }, companyId = id) {
      const request = endpoint
        .replace('{id}', companyId)
        .replace('{seatId}', holder.seatId)
        .replace('{agreementId}', 'any');
      return (await world.call(request, { as, body: endpoint.startsWith('GET') ? undefined : body })).status;
    }

    expect(subjects).toEqual(routes.filter(({ role }) => role === 'sponsor'));
    for (const route of subjects) {
      for (const as of [other.sponsor, holder, admin])
        expect.soft(await statusFor(as, route), route.endpoint).toBe(403);
      expect.soft(await statusFor(other.sponsor, route, randomUUID()), route.endpoint).toBe(403);
      if (route.endpoint.includes('{seatId}'))
        expect.soft(await statusFor(other.sponsor, route, other.id), route.endpoint).toBe(404);
    }
    expect(await people()).toEqual(before);
  });
});

describe('every route that a plan pays for', () => {
  const paid = routes.filter(({ needs }) => needs);

  test('refuses a member whose trial has ended', async () => {
    const world = newWorld();
    const member = await world.newMember({ plan: 'spirit' });
    world.clock.advanceDays(world.dependencies.catalogue.pricing.trialDays);
    await expectRefused(world, paid, member, 'plan_required');
  });

  test.for(['heart', 'mind', 'spirit'])(
    'admits a member on %s only if the plan includes it',
    async (plan) => {
      const world = newWorld();
      const member = await world.newMember({ plan });
      for (const route of paid) {
        expect
          .soft((await attempt(world, route, member)).status !== 402, route.endpoint)
          .toBe(planIncludes(PRICING, plan, route.needs));
      }
    },
  );
});

describe('every staff route', () => {
  test('refuses a member, even one who is a sponsor and a partner', async () => {
    const world = newWorld();
    const member = await world.newMember();
    await expectRefused(world, staffRoutes, member, 'forbidden');
    await members
      .in(world.db)
      .doc(member.id)
      .update({ roles: [...OUTSIDE_ROLES] });
    await expectRefused(world, staffRoutes, member, 'forbidden');
  });

  test('refuses deactivated staff at once', async () => {
    const world = newWorld();
    const owner = await world.newStaff('super_admin');
    await staff.in(world.db).doc(owner.id).update({ active: false });
    await expectRefused(world, staffRoutes, owner, 'forbidden');
  });

  test('refuses a sign-in from before the sessions were ended', async () => {
    const world = newWorld();
    const owner = await world.newStaff('super_admin');
    await staff
      .in(world.db)
      .doc(owner.id)
      .update({ sessionsValidAfter: new Date(Date.now() + 1000) });
    await expectRefused(world, staffRoutes, owner, 'unauthenticated');
  });

  test.for(STAFF_ROLES)('admits a %s only if the role includes the route’s', async (role) => {
    const world = newWorld();
    const person = await world.newStaff(role);
    for (const route of staffRoutes) {
      expect
        .soft((await attempt(world, route, person)).status !== 403, route.endpoint)
        .toBe(holdsRole(role, route.access));
    }
  });
});
