import * as z from 'zod';
import { engagementSchema, stepSchema } from '#domain/coaching/engagements/engagement.ts';
import { subjectsFor } from '#domain/coaching/engagements/subjects.ts';
import type { Member } from '#domain/members/account/member.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { calendarDate } from '#domain/time/calendar.ts';
import { coachOf, companies, seatsOf } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { idParams, readEach } from '#platform/store/records.ts';
import { requireClient } from '../coaching/require-client.ts';
import { engagements } from './collections.ts';
import { hrefOf } from './step-address.ts';

const SHOWN = 10;

const named = z.object({ id: z.string(), title: z.string() });

const engagementsView = z.object({
  today: calendarDate,
  coach: z.string(),
  /** The open ones first. */
  engagements: z.array(
    engagementSchema
      .pick({ title: true, startsOn: true, endsOn: true, closedOn: true, goals: true, companyId: true })
      .extend({
        id: z.string(),
        company: z.string().nullable(),
        steps: z.array(
          stepSchema
            .pick({
              id: true,
              kind: true,
              title: true,
              state: true,
              afterSession: true,
              dueOn: true,
              doneOn: true,
              sessionId: true,
            })
            .extend({ opensOn: calendarDate.nullable(), href: z.string() }),
        ),
      }),
  ),
});

async function readCompanies(
  { db }: Dependencies,
  ids: (string | null)[],
): Promise<z.output<typeof named>[]> {
  const found = await readEach(
    db,
    [...new Set(ids)].flatMap((id) => (id ? companies.in(db).doc(id) : [])),
  );
  return found.map(({ id, name }) => ({ id, title: name }));
}

async function readEngagements(
  dependencies: Dependencies,
  member: Member,
): Promise<z.input<typeof engagementsView>> {
  const { db, clock, catalogue } = dependencies;
  const [{ docs }, coach] = await Promise.all([
    engagements.in(db, member.id).orderBy('createdAt', 'desc').limit(SHOWN).get(),
    coachOf(dependencies, member),
  ]);
  const all = docs.map((one) => ({ ...one.data(), id: one.id }));
  const sponsors = await readCompanies(
    dependencies,
    all.map(({ companyId }) => companyId),
  );
  const open = all.filter(({ closedOn }) => !closedOn).sort((a, b) => a.startsOn.localeCompare(b.startsOn));
  return {
    today: memberDate(member, clock.now()),
    coach: coach?.name ?? catalogue.site.name,
    engagements: [...open, ...all.filter(({ closedOn }) => closedOn)].map((engagement) => ({
      ...engagement,
      company: sponsors.find(({ id }) => id === engagement.companyId)?.title ?? null,
      steps: engagement.steps
        .filter(({ sessionId, state }) => !sessionId || state === 'open')
        .map((step) => ({
          ...step,
          opensOn: step.opensAt && memberDate(member, step.opensAt),
          href: hrefOf(dependencies, step),
        })),
    })),
  };
}

export const readOwnEngagements = defineRoute({
  endpoint: 'GET /api/engagements',
  summary: 'The member’s engagements, with their goals and steps',
  access: 'member',
  reply: engagementsView,
  handle: (dependencies, { caller }) => readEngagements(dependencies, caller),
});

export const readClientEngagements = defineRoute({
  endpoint: 'GET /api/admin/clients/{id}/engagements',
  summary: 'A client’s engagements, and what one can be made of',
  access: 'coach',
  params: idParams,
  reply: engagementsView.extend({
    templates: z.array(named.extend({ weeks: z.int() })),
    companies: z.array(named),
    subjects: z.array(named.extend({ kind: z.enum(['form', 'lesson', 'agreement', 'feedback']) })),
  }),
  async handle(dependencies, { caller, params }) {
    const { db, catalogue } = dependencies;
    const client = await requireClient(dependencies, caller, params.id);
    const seats = await seatsOf(db, client.id).get();
    return {
      ...(await readEngagements(dependencies, client)),
      templates: catalogue.engagements,
      companies: await readCompanies(
        dependencies,
        seats.docs.map((seat) => seat.data().companyId),
      ),
      subjects: (['form', 'feedback', 'agreement', 'lesson'] as const).flatMap((kind) =>
        subjectsFor(kind, catalogue).map((subject) => ({ ...subject, kind })),
      ),
    };
  },
});

/** For the console, which sees that a form, an agreement or a 360 was asked for and done, and no more. */
export async function readStepsTaken(
  { db }: Dependencies,
  memberId: string,
): Promise<{ title: string; done: boolean }[]> {
  const { docs } = await engagements.in(db, memberId).orderBy('createdAt', 'desc').limit(1).get();
  return docs
    .flatMap((one) => one.data().steps)
    .filter(
      ({ kind, state, sessionId }) =>
        kind !== 'action' && !sessionId && (state === 'open' || state === 'done'),
    )
    .map(({ title, state }) => ({ title, done: state === 'done' }));
}
