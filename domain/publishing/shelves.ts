/** How the console groups what can be edited. */
export const SHELVES = {
  articles: 'Articles',
  pages: 'Pages',
  courses: 'Courses',
  marketing: 'Marketing',
  practice: 'Practice',
  coaching: 'Coaching',
  business: 'Business',
} as const;

export type Shelf = keyof typeof SHELVES;

/** What the console can start a new one of, and its folder in `content/`. */
export const NEW_KINDS = {
  article: 'blog',
  page: 'pages',
  course: 'courses',
  lesson: 'courses',
  guide: 'guides',
  download: 'downloads',
  offer: 'offers',
  agreement: 'agreements',
} as const;

export type NewKind = keyof typeof NEW_KINDS;
