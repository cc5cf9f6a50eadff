import { listedPrice, openPlans } from '#domain/members/billing/plans.ts';
import { inMainUnit } from '#domain/money/money.ts';
import { paths } from '#domain/site/paths.ts';
import type { Article } from './blog/articles.ts';
import { claims, pricing, site } from './content.ts';

/** A schema.org description. Give a page only those that describe what it shows. */
export type Thing = { '@type': string } & Record<string, unknown>;

export const absolute = (path: string): string => new URL(path, site.url).href;

export const shareImageOf = (path: string): string => absolute(`/share${path === '/' ? '/home' : path}.png`);

export const organisation: Thing = {
  '@type': 'Organization',
  name: site.name,
  url: site.url,
  email: site.email,
};

export const website: Thing = {
  '@type': 'WebSite',
  name: site.name,
  url: site.url,
  potentialAction: {
    '@type': 'SearchAction',
    target: `${absolute(paths.search)}?q={term}`,
    'query-input': 'required name=term',
  },
};

export function membership(page: 'home' | 'pricing'): Thing {
  const rating = page === 'home' && claims.rating?.shownOn.includes(page) ? claims.rating : undefined;
  return {
    '@type': 'Product',
    name: `${site.name} membership`,
    description: site.description,
    image: shareImageOf(paths.pricing),
    offers: openPlans(pricing).map((plan) => ({
      '@type': 'Offer',
      name: plan.name,
      price: inMainUnit(listedPrice(plan).amount, pricing.currency),
      priceCurrency: pricing.currency.toUpperCase(),
      url: absolute(paths.pricing),
    })),
    aggregateRating: rating && {
      '@type': 'AggregateRating',
      ratingValue: rating.score,
      reviewCount: rating.reviews,
    },
  };
}

export function questionsAndAnswers(questions: { question: string; answer: string }[]): Thing {
  return {
    '@type': 'FAQPage',
    mainEntity: questions.map(({ question, answer }) => ({
      '@type': 'Question',
      name: question,
      acceptedAnswer: { '@type': 'Answer', text: answer },
    })),
  };
}

export function blogPosting({ id, data }: Article): Thing {
  return {
    '@type': 'BlogPosting',
    headline: data.title,
    description: data.excerpt,
    datePublished: data.publishDate,
    articleSection: data.category,
    keywords: [...data.seoKeywords, ...data.tags],
    image: shareImageOf(paths.article(id)),
    mainEntityOfPage: absolute(paths.article(id)),
    author: data.author ? { '@type': 'Person', name: data.author } : organisation,
    publisher: organisation,
  };
}

export function breadcrumbList(crumbs: { label: string; href: string }[]): Thing {
  return {
    '@type': 'BreadcrumbList',
    itemListElement: crumbs.map(({ label, href }, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name: label,
      item: absolute(href),
    })),
  };
}
