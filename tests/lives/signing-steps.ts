import { engagementOf } from './engagement-steps.ts';

/** Each is given a person who has an account. */
export const signingSteps = {
  async signsAnAgreement(town, person, choice) {
    const { account, coach } = person;
    const step = (await engagementOf(town, person))?.steps.find(
      ({ kind, state }) => kind === 'agreement' && state === 'open',
    );
    const agreement = step && (await town.attempt(`GET /api/agreements/${step.id}`, account));
    if (!agreement) return;
    const { fingerprint } = agreement;
    await town.write(person, 'signature', (name) =>
      town.attempt(`PUT /api/agreements/${step.id}/signature`, account, { name, fingerprint }),
    );
    const request = `PUT /api/admin/clients/${account.id}/agreements/${step.id}/signature`;
    if (choice % 2) await town.attempt(request, coach, { name: coach.name, fingerprint });
  },

  async offersOrWithdrawsATestimonial(town, person, choice) {
    const earlier = town.markersOf(person).filter(({ kind }) => kind === 'testimonial');
    const offer = (quote) =>
      town.attempt('PUT /api/proof/testimonial', person.account, { quote, author: 'A member', stars: 4 });
    const hasWorked =
      choice % 3 === 0
        ? await town.attempt('DELETE /api/proof/testimonial', person.account)
        : (await town.write(person, 'testimonial', offer)).isStored;
    if (hasWorked) for (const marker of earlier) marker.isStored = false;
  },
};
