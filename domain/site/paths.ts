/** Every address in the product. Pages, navigation and email all link through this table. */
export const paths = {
  home: '/',
  pricing: '/pricing',
  blog: '/blog',
  article: (slug: string): string => `/blog/${slug}`,
  feed: '/rss.xml',
  features: '/features',
  personalBranding: '/personal-branding',
  contentCreation: '/content-creation',
  audienceGrowth: '/audience-growth',
  analytics: '/analytics',
  about: '/about',
  founder: '/founder',
  caseStudies: '/case-studies',
  successStories: '/success-stories',
  guides: '/guides',
  download: (name: string): string => `/downloads/${name}.pdf`,
  webinars: '/webinars',
  podcast: '/podcast',
  affiliate: '/affiliate',
  brandToolkit: '/brand-toolkit',
  help: '/help-center',
  search: '/search',
  sitemap: '/sitemap',
  terms: '/terms',
  privacy: '/privacy',
  cookies: '/cookies',

  auth: '/auth',
  signIn: '/signin',
  startTrial: '/signup',
  startTrialOn: (plan: string): string => `/auth?action=signup&plan=${plan}`,

  contact: '/contact',
  resources: '/resources',
  onboarding: '/onboarding',
  confirmNewsletter: (token: string): string => `/newsletter/confirm?token=${token}`,
  unsubscribe: (token: string): string => `/newsletter/unsubscribe?token=${token}`,
  book: '/book',
  booking: (token: string): string => `/book?id=${token}`,
  verifyEmail: '/verify-email',
  resetPassword: '/reset-password',
  setPassword: '/set-password',

  dashboard: '/dashboard',
  goals: '/goals',
  aiCoach: '/ai-coach',
  aiPlan: '/ai-coach?tab=plan',
  aiKnowledge: '/ai-coach?tab=knowledge',
  practice: '/daily-practice',
  activity: (id: string): string => `/daily-practice?id=${id}`,
  rhythm: '/daily-practice?rhythm',
  kokoro: '/kokoro',
  journal: '/kokoro?tab=journal',
  journalOn: (date: string): string => `/kokoro?tab=journal&date=${date}`,
  outcomes: '/kokoro?tab=outcomes',
  progress: '/kokoro?tab=progress',
  assessments: '/assessments',
  assessment: (kind: string): string => `/assessments?tab=${kind}`,
  courses: '/courses',
  course: (id: string): string => `/courses/${id}`,
  lesson: (courseId: string, id: string): string => `/courses/${courseId}?lesson=${id}`,
  courseBuilder: '/course-builder',
  courseDraft: (id: string): string => `/course-builder?id=${id}`,
  media: '/media',
  mediaApplications: '/media?tab=applications',
  performance: '/performance',
  recommendations: '/performance?tab=recommendations',
  trends: '/performance?tab=trends',
  devices: '/devices',
  brandScore: '/brand-score',
  brandAssessment: '/brand-assessment',
  brandStrategy: '/brand-strategy',
  voice: '/public-voice',
  voiceTab: (tab: string): string => `/public-voice?tab=${tab}`,
  voiceDraft: (id: string): string => `/public-voice?id=${id}`,
  proof: '/proof',
  community: '/community',
  mastermind: '/mastermind',
  group: (id: string, tab = 'chat'): string => `/mastermind?id=${id}&tab=${tab}`,
  events: '/events',
  calendarFeed: (token: string): string => `/api/calendar/${token}`,
  sessions: '/coach',
  coachTab: (tab: string): string => `/coach?tab=${tab}`,
  settings: '/settings',
  profile: '/profile',
  subscription: '/settings/subscription',
  backFromStripe: (from: 'checkout' | 'portal'): string => `/settings/subscription?from=${from}`,

  admin: '/admin',
  adminLogin: '/admin/login',
  adminPassword: '/admin/password',
  adminInvitation: '/admin/invitation',
  adminStaff: '/admin/staff',
  adminAudit: '/admin/audit',
  adminUsers: '/admin/users',
  adminUser: (id: string): string => `/admin/users?id=${id}`,
  adminLeads: '/admin/leads',
  adminLead: (id: string): string => `/admin/leads?id=${id}`,
  adminOpportunities: '/admin/opportunities',
  adminOpportunity: (id: string): string => `/admin/opportunities?id=${id}`,
  adminChats: '/admin/chat',
  adminChat: (id: string): string => `/admin/chat?id=${id}`,
  adminProgramme: '/admin/programme',
  adminProgrammeTab: (tab: string): string => `/admin/programme?tab=${tab}`,
  adminHours: '/admin/hours',
  adminClients: '/admin/clients',
  adminClient: (id: string, tab = 'overview'): string => `/admin/clients?id=${id}&tab=${tab}`,
  adminClientCard: (id: string, title: string): string =>
    `/admin/clients?id=${id}&card=${encodeURIComponent(title)}`,
  adminCaseStudies: '/admin/case-studies',
  adminPayments: '/admin/payments',
  adminErrors: '/admin/errors',
} as const;

/** Adds where to come back to after signing in. */
export function withReturn(signInPath: string, returnTo: string): string {
  return `${signInPath}?next=${encodeURIComponent(returnTo)}`;
}

/** The path to return to, or nothing when `next` would lead off this site. */
export function returnPath(next: string | null): string | undefined {
  if (!next?.startsWith('/')) return undefined;
  const here = 'https://here.invalid';
  try {
    const url = new URL(next, here);
    const path = url.pathname + url.search + url.hash;
    return url.origin === here && !path.startsWith('//') ? path : undefined;
  } catch {
    return undefined;
  }
}
