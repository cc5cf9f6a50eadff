import type { Feature } from '#platform/feature.ts';
import { exempt } from '#platform/personal-data/declare.ts';
import { memberChats, visitorChats } from './conversations.ts';
import { confirmProposal, dismissProposal } from './decide.ts';
import { forgetHealth } from './forget-health.ts';
import { askAsMember, clearChats, openAssistant, stopAsMember } from './member-chat.ts';
import { deleteMemory, editMemory, listKept, memories } from './memories.ts';
import { tellCoach } from './tell-coach.ts';
import { askAsVisitor, clearVisitorChat, readVisitorChat, stopAsVisitor } from './visitor-chat.ts';

export const assistant = {
  routes: [
    openAssistant,
    askAsMember,
    stopAsMember,
    confirmProposal,
    dismissProposal,
    tellCoach,
    listKept,
    editMemory,
    deleteMemory,
    clearChats,
    readVisitorChat,
    askAsVisitor,
    stopAsVisitor,
    clearVisitorChat,
  ],
  collections: [memberChats, visitorChats, memories],
  onMember: { healthDataDeleted: forgetHealth },
  personalData: [
    exempt(visitorChats, 'It is tied to no account or address. The visitor can delete it, and it expires.'),
  ],
} satisfies Feature;
