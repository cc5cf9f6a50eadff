import { randomUUID } from 'node:crypto';
import { shareFile } from '../support/files.ts';
import { linkIn } from '../support/mail-links.ts';
import { colleagues } from '../support/three-sixty.ts';
import { engagementOf } from './engagement-steps.ts';

const dateIn = ({ world }, days) =>
  new Date(+world.clock.now() + days * 86_400_000).toISOString().slice(0, 10);

/** Each is given a person who has an account. A marker's `at` is where under their page a coach would find it. */
export const feedbackSteps = {
  /** The round is either closed at once or left short of answers, so that it never has a report with comments. */
  async asksColleagues(town, person, choice) {
    const engagement = await engagementOf(town, person);
    if (!engagement) return;
    const [id, { account, coach }] = [randomUUID(), person];
    const [path, raters] = [`/api/three-sixty/${id}`, colleagues('peer', 'peer', 'report')];
    const step = { kind: 'feedback', subject: 'crew', dueOn: dateIn(town, 3) };
    await town.attempt(
      `PUT /api/admin/clients/${account.id}/engagements/${engagement.id}/steps/${id}`,
      coach,
      step,
    );
    await town.attempt(`PUT ${path}/self`, account, { ratings: [3, 3, 3] });
    if (!(await town.attempt(`POST ${path}/raters`, account, { raters }))) return;
    person.raters = [...(person.raters ?? []), ...raters.map(({ email }) => email)];
    await town.world.settle();

    const markers = [];
    for (const letter of raters
      .slice(choice % 3 ? 0 : 1)
      .flatMap(({ email }) => town.mail.to(email).slice(0, 1))) {
      const body = { token: linkIn(letter, '/360').hash.slice(1), ratings: [2, 3, 4] };
      const send = (text) =>
        town.attempt('POST /api/three-sixty-invitations/answer', undefined, { ...body, comments: [text] });
      markers.push(await town.write(person, 'worksheet', send, { at: `/three-sixty/${id}` }));
    }
    const isReported = Boolean(await town.attempt(`POST ${path}/close`, account));
    for (const marker of markers)
      Object.assign(marker, { isShared: isReported, isStored: isReported, isSealed: !isReported });
  },

  async sharesAFile(town, person, choice) {
    const { account, coach } = person;
    const [as, path] =
      choice % 2 ? [account, '/api/files'] : [coach, `/api/admin/clients/${account.id}/files`];
    const call = (request, body) => town.attempt(request, as, body);
    await town.write(person, 'worksheet', (text) => shareFile(call, path, `${text}.txt`, text), {
      isShared: true,
      at: '/files',
    });
  },

  async getsARecap(town, person) {
    const { account, coach } = person;
    const session = (await town.attempt('GET /api/sessions', account))?.sessions[0];
    const at = `/sessions/${session?.id}`;
    if (!session || town.markersOf(person).some((marker) => marker.at === at)) return;
    const send = (text) => town.attempt(`PUT /api/admin/clients/${account.id}${at}/recap`, coach, { text });
    await town.write(person, 'worksheet', send, { isShared: true, at });
  },

  async isLoggedByHand(town, person) {
    const day = dateIn(town, -1);
    const entry = { email: person.email, startsOn: day, endsOn: day, paidHours: 1 };
    await town.write(person, 'private', (name, id) =>
      town.attempt(`PUT /api/admin/coaching-log/entries/${id}`, person.coach, { ...entry, name }),
    );
  },
};
