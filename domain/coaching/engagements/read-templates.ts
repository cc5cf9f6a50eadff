import type * as z from 'zod';
import { anyOf } from '#domain/text/counts.ts';
import { sameWords } from '#domain/text/words.ts';
import type { PlannedStep } from './engagement.ts';
import { subjectsFor, type Library, type Named } from './subjects.ts';
import { templatesSchema, type WrittenStep, type WrittenTemplate } from './template.ts';

export interface Template extends Named {
  weeks: number;
  /** A form's id, as `nextOffer` is an offer's. */
  beforeSessions: string | null;
  nextOffer: string | null;
  steps: PlannedStep[];
}

type Refuse = (path: (string | number)[], message: string) => void;

const MOST_LISTED = 8;

function find(name: string, among: Named[], refuse: (message: string) => void): Named {
  const exact = among.filter(({ id }) => id === name);
  const found =
    exact.length > 0 ? exact : among.filter(({ id, title }) => sameWords(id, name) || sameWords(title, name));
  if (found.length > 1) refuse(`could be ${anyOf(found.map(({ id }) => id))}; write one of those`);
  if (found.length === 0)
    refuse(
      among.length > 0 && among.length <= MOST_LISTED
        ? `must be ${anyOf(among.map(({ title }) => title))}, not “${name}”`
        : 'names something that the site does not have',
    );
  return found[0] ?? { id: name, title: name };
}

function planStep(written: WrittenStep, library: Library, refuse: Refuse): PlannedStep {
  const { kind, within, afterSession = null } = written;
  const timing = { kind, within, afterSession, day: afterSession ? null : (written.day ?? 0) };
  if (written.kind === 'action') return { ...timing, subject: '', title: written.action };
  const field = kind === 'closing' ? 'form' : kind;
  const name = (written as unknown as Record<string, string>)[field] ?? '';
  const { id, title } = find(name, subjectsFor(written.kind, library), (message) => refuse([field], message));
  return { ...timing, subject: id, title };
}

/** An offer that is not there is only left out, since a sample offer is not on the live site. */
export function planTemplate(
  written: WrittenTemplate,
  library: Library & { offers: Named[] },
  refuse: Refuse = () => undefined,
): Template {
  const { id, title, weeks, beforeSessions, nextOffer } = written;
  const steps = written.steps.map((step, index) => {
    if ((step.day ?? 0) > 7 * weeks)
      refuse(['steps', index, 'day'], `is after the last day, which is ${7 * weeks}`);
    return planStep(step, library, (path, message) => refuse(['steps', index, ...path], message));
  });
  const offer =
    nextOffer &&
    library.offers.find((one) => sameWords(one.id, nextOffer) || sameWords(one.title, nextOffer));
  return {
    ...{ id, title, weeks, steps, nextOffer: offer ? offer.id : null },
    beforeSessions: beforeSessions
      ? find(beforeSessions, library.forms, (message) => refuse(['beforeSessions'], message)).id
      : null,
  };
}

/** The file's schema, checked against the content that its steps name. */
export function templatesAmong(library: Library): z.ZodType<WrittenTemplate[]> {
  return templatesSchema.superRefine((templates, context) => {
    for (const [place, template] of templates.entries())
      planTemplate(template, { ...library, offers: [] }, (path, message) =>
        context.addIssue({ code: 'custom', path: [place, ...path], message }),
      );
  });
}
