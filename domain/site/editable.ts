/** Each kind of content, with its file or folder in `content/`. */
export const EDITABLE = {
  'The business': {
    'Name, address and office hours': 'site.yaml',
    'Logo and look': 'brand.yaml',
    'Plans and prices': 'plans.yaml',
    'The founder': 'founder.yaml',
    'Figures that you claim': 'claims.yaml',
    'Booking hours': 'booking.yaml',
    'Terms and policies': 'legal',
  },
  'The site': {
    Pages: 'pages',
    Menus: 'navigation.yaml',
    Articles: 'blog',
    'Authors’ photographs': 'authors.yaml',
    Categories: 'categories.yaml',
    Testimonials: 'testimonials.yaml',
    'Case studies': 'case-studies.yaml',
    'Success stories': 'success-stories.yaml',
    'Help answers': 'help.yaml',
    Guides: 'guides',
    Webinars: 'webinars.yaml',
  },
  'Finding leads': {
    'Free resources': 'lead-magnets.yaml',
    'Their downloads': 'downloads',
    Popups: 'capture.yaml',
    'Readiness assessment': 'readiness.yaml',
    Masterclass: 'masterclass.md',
    'Email sequence': 'follow-up.yaml',
    'Sales chat': 'chat.yaml',
  },
  'For members': {
    Courses: 'courses',
    'Onboarding questions': 'onboarding.yaml',
    'Daily practice': 'practice',
    'Journal prompts': 'journal.yaml',
    Assessments: 'assessments',
    'Brand strategy': 'brand-strategy.yaml',
    'The AI coach’s voice and limits': 'ai-coach.yaml',
  },
};

/** GitHub's editor for a file, or its listing for a folder. */
export function editLink(repository: string, path: string): string {
  return `${repository}/${path.includes('.') ? 'edit' : 'tree'}/main/content/${path}`;
}
