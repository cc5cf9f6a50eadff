import type * as z from 'zod';
import { readMoney } from '#domain/money/written-money.ts';
import { diarySchema, type Diary } from '../booking/diary.ts';
import type { Buffer } from '../booking/slots.ts';
import type { WrittenType } from './written-types.ts';

export interface SessionType extends Pick<
  WrittenType,
  'id' | 'title' | 'description' | 'minutes' | 'credit' | 'hosts' | 'agenda' | 'questions'
> {
  /** In the currency's smallest unit. With null, it cannot be bought alone. */
  price: number | null;
  buffer: Buffer;
  cancelNoticeHours: number;
}

interface Content {
  diary: Diary;
  pricing: { currency: string };
}

function standard({ diary }: Content, id: string, title: string): SessionType {
  return {
    ...{ id, title, description: '', minutes: diary.memberMinutes, price: null, credit: true },
    ...{ hosts: [], agenda: [], questions: [], buffer: { before: 0, after: 0 } },
    cancelNoticeHours: diary.cancelNoticeHours,
  };
}

/** Those that `booking.yaml` lists, each of which has a page. */
export function listedTypes({ diary, pricing }: Content): SessionType[] {
  return diary.sessionTypes.map(({ bufferBefore: before, bufferAfter: after, ...type }) => {
    const price = type.price === undefined ? null : readMoney(type.price, pricing.currency);
    return {
      ...type,
      price: typeof price === 'number' ? price : null,
      buffer: { before, after },
      cancelNoticeHours: type.cancelNoticeHours ?? diary.cancelNoticeHours,
    };
  });
}

/** All that a credit can be for. The first is the coaching session, which every business has. */
export function sessionTypesOf(content: Content): [SessionType, ...SessionType[]] {
  const listed = listedTypes(content);
  return [
    listed.find(({ id }) => id === 'coaching') ?? standard(content, 'coaching', 'Coaching session'),
    ...listed.filter(({ id }) => id !== 'coaching'),
  ];
}

/** It knows the brand strategy session too, which only a plan can pay for. */
export function findSessionType(content: Content, id: string): SessionType | undefined {
  if (id === 'brand')
    return { ...standard(content, id, 'Brand strategy session'), credit: false, hosts: ['owner'] };
  return sessionTypesOf(content).find((type) => type.id === id);
}

/** `booking.yaml` with its prices checked, which takes the currency from another file. */
export function diaryPricedIn(currency: string): z.ZodType<Diary> {
  return diarySchema.superRefine(({ sessionTypes }, context) => {
    for (const [index, { price }] of sessionTypes.entries()) {
      const amount = price === undefined ? undefined : readMoney(price, currency);
      const message =
        amount === 0
          ? 'must be more than 0; for a session that only a credit pays for, delete this line'
          : typeof amount === 'object' && amount.problem;
      if (message) context.addIssue({ code: 'custom', path: ['sessionTypes', index, 'price'], message });
    }
  });
}
