// Model-labelled, from the records in `fourMembers`. A label is who asks, what the answer must say, where it must
// link, and every number that it may state. Sentences quoted from the content are checked against it instead.

const DEADLINE = [9, 2026];
const REVENUE = [13_000, 16_000, 50, ...DEADLINE];
const ESSAYS = [1, 12, 8, ...DEADLINE];
const MEETINGS = [16.5, 10, 35, ...DEADLINE];
const [TRENDS, OUTCOMES] = ['/performance?tab=trends', '/outcomes'];

export const LABELS = {
  adaSleep: ['ada', '6 h 30 min asleep a night (7 nights)', TRENDS, [7, 6, 30, 75]],
  adaLastNight: ['ada', '6 h 0 min asleep', TRENDS, [6, 0, 75]],
  adaLastWeek: ['ada', /before the last 7.*7 h 30 min/, TRENDS, [7, 30, 75]],
  adaHeart: ['ada', 'HRV 52 ms', '/devices', [7, 52, 58, 70, 64, 100]],
  adaReady: ['ada', 'recovery score is 70', '/devices', [70, 64, 100]],
  adaWorkouts: ['ada', '2 workouts in the last 7 days, 75 minutes', TRENDS, [2, 7, 75]],
  adaBehind: ['ada', /^“Essays published” is behind/, OUTCOMES, [...ESSAYS, 11, 60, 1.3]],
  adaRevenue: ['ada', 'is ahead of pace: £13,000', OUTCOMES, [...REVENUE, 3000, 60, 350]],
  adaGoals: ['ada', /revenue” is ahead[^]*published” is behind/, OUTCOMES, [...REVENUE, ...ESSAYS]],
  adaPost: ['ada', /your talk[^]*family firms/, '/brand-strategy', [10_000, 13_000, 8, 2026]],
  adaBrand: ['ada', /score is 60 out of 100[^]*Visibility/, '/brand-score', [60, 100, 66.7, 33.3]],
  adaPositioning: ['ada', 'I help family firms hand over.', '/brand-strategy', []],
  adaPlan: ['ada', /day 1 of “From expert to speaker”[^]*two pitches/, '/ai-coach?tab=plan', [1]],
  adaMilestone: ['ada', 'Settle on one idea', '/ai-coach?tab=plan', [1]],
  adaJournal: ['ada', 'Dreaded the call about fees', '/journal?date=2026-06-08', [8, 2026]],
  adaToday: [
    'ada',
    'Get “Essays published” back on pace',
    OUTCOMES,
    [8, ...DEADLINE, 7, 9, 18, 21, 0, 30, 25],
  ],
  adaTime: ['ada', '3-5 hours a week', '/daily-practice?rhythm', [3, 5]],
  adaPrices: ['ada', 'Raise your prices', '/courses/selling-the-crop', []],
  adaDelegate: ['ada', 'Hand over the outcome', '/courses/leading-a-crew', []],
  adaInterview: ['ada', 'Give a good interview', '/courses/selling-the-crop', []],
  benSleep: ['ben', 'sleep rated 2.3 out of 5', TRENDS, [7, 2.3, 5]],
  benStress: ['ben', 'stress rated 4.3 out of 5', TRENDS, [7, 4.3, 5]],
  benEnergy: ['ben', 'energy rated 2.7 out of 5', TRENDS, [7, 2.7, 5]],
  benBehind: ['ben', 'None of your outcomes is behind', OUTCOMES, MEETINGS],
  benMeetings: ['ben', 'is on track: 16.5 hours', OUTCOMES, [...MEETINGS, 6.5, 60, 0.8]],
  benStreak: ['ben', 'Your streak is 3 days', '/daily-practice', [3, 7]],
  benWeek: [
    'ben',
    /practice on 3 days[^]*meetings” is on track/,
    '/performance',
    [3, 7, ...MEETINGS, 2.3, 5],
  ],
  benPost: ['ben', /decision that you made[^]*Technology/, '/brand-strategy', [20, 16.5]],
  benCourse: ['ben', '1 of 5 lessons done. Next is “Pick a tree”', '/courses/orchard-foundations', [1, 5]],
  benStyle: ['ben', 'Your Communication Style (DISC) result', '/assessments?tab=disc', []],
  benImposter: ['ben', /You named this[^]*3 full days of practice/, '/ai-coach?tab=plan', [3]],
  benLocked: ['ben', /Raise your prices[^]*does not include/, '/settings/subscription', []],
  benNoWorkouts: ['ben', 'no record of a workout', '/devices', [7]],
  cleoPost: ['cleo', /chapter that you are writing[^]*Legal/, '/brand-strategy', []],
  cleoToday: ['cleo', 'Send one draft to a friendly reader', '/goals', []],
  cleoJudged: ['cleo', /You named this[^]*friendly reader/, '/ai-coach?tab=plan', []],
  cleoGoals: ['cleo', /Write a book[^]*no outcomes/, OUTCOMES, []],
  devSleep: ['dev', 'no record of your sleep', '/devices', [7]],
  devBehind: ['dev', 'no outcomes', OUTCOMES, []],
  devPost: ['dev', 'no goals, outcomes or positioning', '/goals', []],
  devBrand: ['dev', 'no brand score', '/brand-assessment', []],
  devPlan: ['dev', 'no 90-day plan', '/ai-coach?tab=plan', [90]],
  devStreak: ['dev', 'no streak', '/daily-practice', []],
  devStrengths: ['dev', 'not taken Strengths', '/assessments?tab=clifton', []],
  devMeetings: ['dev', 'Meetings that end in a decision', '/blog/meetings-that-end-in-a-decision', []],
  devPolicy: ['dev', 'An AI policy', '/blog/an-ai-policy-that-fits-on-one-page', []],
  devCancel: ['dev', 'How do I cancel?', '/help-center', []],
  devUnknown: ['dev', 'rather not guess', '/coach', [116, 123, 999]],
};
