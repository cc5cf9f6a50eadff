import { webinarsSchema, webinarTimes } from '#domain/site/webinars.ts';
import { read, site } from '../content.ts';

/** Earliest first. */
export const webinars = read('webinars', webinarsSchema)
  .map((webinar) => ({ ...webinar, ...webinarTimes(webinar, site.timeZone) }))
  .sort((a, b) => a.start.getTime() - b.start.getTime());

export type TimedWebinar = (typeof webinars)[number];
