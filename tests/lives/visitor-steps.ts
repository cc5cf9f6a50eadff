import { randomUUID } from 'node:crypto';
import { reportDelivery } from '#functions/features/sales/newsletter/results/report-delivery.ts';
import { leadIdOf } from '#functions/features/sales/public.ts';
import { newAccount, signedInAgain, uniqueEmail } from '../support/stack.ts';

const asVisitor = (town, person, send) => town.write(person, 'enquiry', send);

function lastLink(town, email, pattern) {
  return town.mail
    .to(email)
    .flatMap(({ text }) => pattern.exec(text)?.[1] ?? [])
    .at(-1);
}

async function useLink(town, email) {
  await town.world.jobs.sweep();
  const token = lastLink(town, email, /verify-email#([\w-]+)/);
  return token && town.attempt('POST /api/account/email/confirm', undefined, { token });
}

/** What was left under an address that they never proved is not known to be theirs, so nobody else is given it. */
function giveUpAddress(town, person) {
  if (person.isProved) return void town.freed.push(person.email);
  for (const marker of town.markersOf(person))
    if (['enquiry', 'name'].includes(marker.kind)) marker.isAdrift = true;
}

async function leave(town, person) {
  giveUpAddress(town, person);
  person.isErased = true;
  await town.arrive(town.people.indexOf(person));
}

export async function signUp(town, person) {
  person.account = await newAccount(person.name, person.email);
  await town.attempt('POST /api/account', person.account, { name: person.name, plan: 'spirit' });
}

export async function proveAddress(town, person) {
  if (!person.account || person.isProved) return;
  await town.attempt('POST /api/account/verification', person.account);
  person.isProved = Boolean(await useLink(town, person.email));
}

/** Arriving, changing address and leaving. */
export const visitorSteps = {
  enquires: (town, person) =>
    asVisitor(town, person, (message) =>
      town.attempt('POST /api/contact', undefined, {
        name: person.name,
        email: person.email,
        subject: 'Hello',
        message,
      }),
    ),

  isImportedFromAnOldList(town, { email, name }, choice) {
    const consent = { state: ['subscribed', 'unsubscribed', 'bounced'][choice % 3], on: null };
    const rows = [{ row: 2, values: { email, name }, tags: ['Old list'], consent }];
    return town.attempt('POST /api/admin/imports/leads', town.staff.owner, {
      rows,
      dryRun: false,
      optedIn: true,
    });
  },

  async booksAStrategySession(town, person, choice) {
    const { slots } = await town.attempt('GET /api/booking/slots');
    const { name, email } = person;
    const form = { name, email, start: slots[choice % slots.length].start, timeZone: 'Pacific/Auckland' };
    await asVisitor(town, person, (topic, token) =>
      town.attempt('POST /api/booking', undefined, { ...form, topic, token }),
    );
  },

  chatsWithSales: (town, person) =>
    asVisitor(town, person, (marker, id) =>
      town.attempt(`POST /api/chats/${randomUUID()}/messages`, undefined, {
        id,
        text: `What does ${marker} cost? My email is ${person.email}`,
        page: '/',
      }),
    ),

  asksWhatTheChatCannotAnswer: (town, person) =>
    asVisitor(town, person, (marker, id) =>
      town.attempt(`POST /api/chats/${randomUUID()}/messages`, undefined, {
        id,
        text: `May I bring ${marker} along? My email is ${person.email}`,
      }),
    ),

  async joinsTheNewsletter(town, { email }) {
    await town.attempt('POST /api/newsletter', undefined, { email });
    await town.world.jobs.sweep();
    const token = lastLink(town, email, /newsletter\/confirm\?token=([\w.]+)/);
    if (token) await town.attempt(`POST /api/newsletter/confirm?token=${token}`);
  },

  async clicksInAnEmail(town, { email }) {
    const link = lastLink(town, email, /(\/api\/email-links\/\w+\/\w+)/);
    if (link) await town.attempt(`GET ${link}`);
  },

  async isTaggedIntoASequence(town, { email }) {
    const act = (request, body) => town.attempt(request.replace(' ', ' /api/admin/'), town.staff.admin, body);
    await act('PUT sequences/talk', {
      name: 'Talk',
      trigger: { kind: 'tag', value: 'Talk' },
      goal: { kind: 'paying' },
    });
    for (const day of [0, 1])
      await act(`PUT sequences/talk/emails/${day}`, {
        day,
        subject: `Day ${day}`,
        message: 'Hello {firstName}.',
        buttonLink: '/pricing',
      });
    await act('PATCH sequences/talk', { isOn: true });
    await act(`PATCH leads/${leadIdOf(email)}/tags`, { tag: 'Talk', isOn: true });
  },

  bouncesOrComplains({ world }, { email }, choice) {
    const event = choice % 2 ? 'bounced' : 'complained';
    return reportDelivery(world.dependencies, { event, email, at: world.clock.now(), source: 'Postmark' });
  },

  provesTheirAddress: proveAddress,

  async changesAddress(town, person) {
    const email = town.freed.at(-1) ?? uniqueEmail();
    if (!person.account || !(await town.attempt('POST /api/account/email', person.account, { email })))
      return;
    if (!(await useLink(town, email))?.changed) return;
    town.freed = town.freed.filter((other) => other !== email);
    giveUpAddress(town, person);
    Object.assign(person, {
      email,
      isProved: true,
      account: await signedInAgain({ ...person.account, email }),
    });
  },

  async isErased(town, person, choice) {
    const { account, email } = person;
    const { owner } = town.staff;
    if (!account) {
      // Somebody who only left a checkout is no lead, so staff have nobody to erase. That record expires by itself.
      person.isProved = Boolean(await town.attempt(`GET /api/admin/leads/${leadIdOf(email)}`, owner));
      await town.attempt(`DELETE /api/admin/leads/${leadIdOf(email)}`, owner);
    } else if (choice % 2) await town.attempt('DELETE /api/account', account);
    else await town.attempt(`DELETE /api/admin/users/${account.id}`, owner);
    await leave(town, person);
  },
};
