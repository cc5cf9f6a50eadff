import { useState, type ReactNode } from 'react';
import { lessonsOf } from '#domain/publishing/lessons.ts';
import { SHELVES, type NewKind, type Shelf } from '#domain/publishing/shelves.ts';
import { offers } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { matchesSearch } from '#domain/text/substrings.ts';
import { formatDate, formatMoment } from '#domain/time/format.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { useTab } from '#lib/use-tab.ts';
import { Card } from '#ui/card.tsx';
import { Few } from '#ui/few.tsx';
import { SearchField } from '#ui/form/search-field.tsx';
import { Notice } from '#ui/notice.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Empty, Loaded } from '#ui/states.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { NewItem } from './new-item.tsx';
import { Publications } from './publications.tsx';
import { StatusBadge } from './status.tsx';

type Listed = Reply<'GET /api/admin/content'>['items'][number];

const ALL = (Object.keys(SHELVES) as Shelf[]).filter((shelf) => shelf !== 'articles' || offers('blog')) as [
  Shelf,
];

/** Each shelf's cards: a title, the kinds of item in it, and what can be added to it. */
const CARDS: Record<Exclude<Shelf, 'courses'>, [title: string, kinds: string[], adds?: NewKind][]> = {
  articles: [['Articles', ['article'], 'article']],
  pages: [
    ['Pages', ['page'], 'page'],
    ['Shown on pages', ['settings']],
  ],
  marketing: [
    ['Guides', ['guide'], 'guide'],
    ['Downloads', ['download'], 'download'],
    ['Popups, emails and chat', ['settings', 'text']],
  ],
  practice: [['Practice, assessments and onboarding', ['settings']]],
  coaching: [['Engagements, forms and feedback', ['settings']]],
  business: [
    ['The business', ['settings']],
    ['Offers', ['offer'], 'offer'],
    ['Agreements', ['agreement'], 'agreement'],
    ['Terms and policies', ['text']],
  ],
};

export function Library(): ReactNode {
  const [shelf, setShelf] = useTab(ALL);
  const [search, setSearch] = useState<string>();
  return (
    <>
      <ScreenHeader title="Content" />
      <Loaded query={useRead('GET /api/admin/content')}>
        {({ lacks, items }) => (
          <div className="grid gap-5">
            {lacks && <Notice kind="warning">{lacks}</Notice>}
            <Publications />
            <SearchField
              label="Find by title"
              placeholder="An article, a page, a lesson"
              onSearch={setSearch}
            />
            <div className="min-w-0">
              {search ? (
                <Found items={items.filter(({ title }) => matchesSearch(search, [title]))} />
              ) : (
                <Tabs
                  label="Kinds of content"
                  selected={shelf}
                  onSelect={setShelf}
                  only={ALL.filter((id) => id !== 'business' || items.some((item) => item.shelf === id))}
                  tabs={ALL.map((id) => ({
                    id,
                    label: SHELVES[id],
                    panel: id === shelf && (
                      <ShelfCards shelf={id} items={items.filter((item) => item.shelf === id)} />
                    ),
                  }))}
                />
              )}
            </div>
          </div>
        )}
      </Loaded>
    </>
  );
}

function Found({ items }: { items: Listed[] }): ReactNode {
  if (items.length === 0) return <Empty title="Nothing has that title">Try fewer words.</Empty>;
  return (
    <Card title="Found">
      <Rows items={items} />
    </Card>
  );
}

/** Work in hand comes first, and then the newest. */
function inOrder(items: Listed[]): Listed[] {
  const isSettled = ({ status }: Listed): number => Number(status === 'published');
  return items.toSorted(
    (a, b) =>
      isSettled(a) - isSettled(b) ||
      (b.date ?? '').localeCompare(a.date ?? '') ||
      a.title.localeCompare(b.title),
  );
}

function ShelfCards({ shelf, items }: { shelf: Shelf; items: Listed[] }): ReactNode {
  if (shelf === 'courses')
    return (
      <div className="grid gap-5">
        <div>
          <NewItem kind="course" />
        </div>
        {items
          .filter(({ kind }) => kind === 'course')
          .map((course) => (
            <Card
              key={course.file}
              title={course.title}
              aside={<NewItem kind="lesson" course={course.file} />}
            >
              <Rows
                items={[
                  { ...course, title: 'About the course, and its order' },
                  ...lessonsOf(course.file, items, course.order),
                ]}
              />
            </Card>
          ))}
      </div>
    );
  return (
    <div className="grid gap-5">
      {CARDS[shelf].map(([title, kinds, adds]) => (
        <Card key={title} title={title} aside={adds && <NewItem kind={adds} />}>
          <Rows items={inOrder(items.filter(({ kind }) => kinds.includes(kind)))} />
        </Card>
      ))}
    </div>
  );
}

function Rows({ items }: { items: Listed[] }): ReactNode {
  if (items.length === 0) return <p className="text-muted">There are none yet.</p>;
  return (
    <div className="grid gap-3">
      <Few first={12} isList>
        {items.map(({ file, title, status, date, dueAt, savedBy }) => (
          <li key={file}>
            <a
              href={paths.adminItem(file)}
              className="group flex min-h-12 items-center justify-between gap-3 py-2.5"
            >
              <span className="grid min-w-0 leading-snug">
                <span className="font-semibold wrap-anywhere group-hover:underline">{title}</span>
                <span className="text-sm text-muted">
                  {[
                    dueAt ? formatMoment(dueAt) : date && formatDate(date),
                    savedBy && `Last edited by ${savedBy}`,
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </span>
              </span>
              {status !== 'published' && <StatusBadge status={status} />}
            </a>
          </li>
        ))}
      </Few>
    </div>
  );
}
