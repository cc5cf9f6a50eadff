import type { Feature } from '#platform/feature.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { groupMessages, groups } from './collections.ts';
import { moderateGroupChat, readGroupChat, removeGroupMessage, writeToGroupRoute } from './group-chat.ts';
import {
  joinGroupRoute,
  leaveGroup,
  releaseLapsedPlaces,
  releasePlacesOf,
  storeGroup,
} from './membership.ts';
import { groupCalendar, listGroups, readGroup } from './read-groups.ts';
import { listEarlierRemovals, readmitGroupMember, removeGroupMember } from './remove-member.ts';
import { closeGroup, changeGroup, createGroup } from './edit-groups.ts';
import { listGroupWeeks, skipWeek } from './skip-week.ts';
import { listGroupMembers, listGroupsForStaff } from './staff-lists.ts';

export const mastermind = {
  part: 'mastermind',
  routes: [
    listGroups,
    readGroup,
    groupCalendar,
    joinGroupRoute,
    leaveGroup,
    readGroupChat,
    writeToGroupRoute,
    listGroupsForStaff,
    listGroupMembers,
    changeGroup,
    createGroup,
    listGroupWeeks,
    skipWeek,
    closeGroup,
    removeGroupMember,
    readmitGroupMember,
    moderateGroupChat,
    removeGroupMessage,
  ],
  jobs: [releaseLapsedPlaces, listEarlierRemovals],
  collections: [groups, groupMessages],
  personalData: [
    personal(groups, {
      find: (db, { id }) =>
        ['memberIds', 'removedIds'].map((list) => groups.in(db).where(list, 'array-contains', id)),
      show: ({ name }) => ({ name }),
      erase(dependencies, transaction, snapshot, person) {
        const group = snapshot.data();
        storeGroup(dependencies, transaction, snapshot.id, group, {
          memberIds: group.memberIds.filter((id) => id !== person.id),
          removedIds: group.removedIds.filter((id) => id !== person.id),
        });
      },
    }),
    personal(groupMessages, {
      find: (db, { id }) => groupMessages.everywhere(db).where('authorId', '==', id),
    }),
  ],
  onMember: { membershipChanged: releasePlacesOf, suspensionChanged: releasePlacesOf },
} satisfies Feature;
