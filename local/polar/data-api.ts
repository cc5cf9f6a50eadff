import { Hono, type Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { dateAt, dayIndex } from '#domain/time/day-index.ts';
import { DAY, MINUTE } from '#domain/time/durations.ts';
import { readToken, type State } from './state.ts';
import { BROKEN_NIGHT, rechargeOn, sessionsOn, sleepOn, SPORTS, woreTheWatch, type Day } from './wearer.ts';

const WINDOW = 15 * MINUTE;
const CALLS_A_WINDOW = 3000;
const DATE = /^\d{4}-\d\d-\d\d$/;
const LOCAL_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d$/;

type Env = { Variables: { firstNight: number } };

function refuse(status: number, message: string): never {
  throw new HTTPException(status as ContentfulStatusCode, { message });
}

export function dataApi(state: State): Hono<Env> {
  const { clock, faults } = state;
  let window = { number: 0, calls: 0 };

  /** The days from `from` up to but not including `to`, as far as today. */
  function daysAsked({ req, var: { firstNight } }: Context<Env>, format: RegExp, longest: number): Day[] {
    const { from = '', to = '' } = req.query();
    if (!format.test(from) || !format.test(to)) refuse(400, 'Invalid date.');
    if (req.query('features')?.includes(',')) refuse(400, 'Unknown feature.');
    const first = dayIndex(from.slice(0, 10));
    const length = dayIndex(to.slice(0, 10)) - first;
    if (length < 1 || length > longest) refuse(400, `The range must be from 1 to ${longest} days.`);
    return Array.from({ length }, (_, step) => ({
      index: first + step,
      nth: first + step - firstNight,
    })).filter(({ index }) => index * DAY <= clock.now().getTime());
  }

  return new Hono<Env>()
    .use(async (context, next) => {
      const now = clock.now().getTime();
      const number = Math.floor(now / WINDOW);
      window = { number, calls: window.number === number ? window.calls + 1 : 1 };
      const calls = window.calls + (faults.callsElsewhere ?? 0);
      context.header('RateLimit-Usage', `${calls}, ${calls}`);
      context.header(
        'RateLimit-Reset',
        [WINDOW, DAY].map((span) => Math.ceil((span - (now % span)) / 1000)).join(', '),
      );
      if (calls > CALLS_A_WINDOW) return context.text('Too many requests.', 429);
      const status = await faults.before?.(new URL(context.req.url));
      if (status) refuse(status, 'A fault that was asked for.');
      const token = readToken(state, context.req.header('Authorization'));
      if (!token?.expiresAt) refuse(401, 'Unauthorized.');
      context.set('firstNight', token.firstNight);
      return next();
    })
    .get('/sleeps', (context) => {
      const detailed = context.req.query('features') !== undefined;
      const nights = daysAsked(context, DATE, detailed ? 1 : 30).filter(woreTheWatch);
      if (detailed && nights[0]?.nth === BROKEN_NIGHT) refuse(500, 'Internal Server Error');
      if (nights.length === 0) return context.json({});
      return context.json({
        nightSleeps: nights.map((day) => (detailed ? sleepOn(day) : { sleepDate: dateAt(day.index) })),
      });
    })
    .get('/nightly-recharge-results', (context) => {
      const withSamples = context.req.query('features') === 'samples';
      const nights = daysAsked(context, DATE, withSamples ? 1 : 28).filter(woreTheWatch);
      if (nights.length === 0) refuse(404, 'Not found.');
      const results = {
        nightlyRechargeResults: nights.map((day) =>
          faults.bareRecharges && !withSamples
            ? { sleepResultDate: dateAt(day.index) }
            : rechargeOn(day, withSamples),
        ),
      };
      return context.json(faults.nestedRecharges ? { nightlyRechargeResults: results } : results);
    })
    .get('/training-sessions/list', (context) => {
      const trainingSessions = daysAsked(context, LOCAL_TIME, 90).flatMap(sessionsOn);
      return context.json(trainingSessions.length > 0 ? { trainingSessions } : {});
    })
    .get('/sports/list', (context) => context.json(SPORTS));
}
