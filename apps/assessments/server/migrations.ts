import type { Migration } from '@qmc/server-kit';

function texts(names: string): Record<string, 'text'> {
  return Object.fromEntries(names.split(' ').map((name) => [name, 'text']));
}

export const migrations: Migration[] = [
  {
    name: '001-assessments',
    adds: {
      tables: {
        assessment: {
          columns: {
            number: 'sortableText',
            nameSort: 'sortableText',
            reworks: 'integer',
            ...texts(
              'name creditCode enterpriseId schemeId agencyId kind level scope appliedOn status remark',
            ),
            ...texts('stageFrom dueOn owner leaderId memberIds teamIds visitFrom visitTo conclusion review'),
            ...texts('grantedLevel decidedOn certificateId entryId'),
          },
          required: [
            'number',
            'name',
            'nameSort',
            'enterpriseId',
            'schemeId',
            'agencyId',
            'kind',
            'level',
            'appliedOn',
            'status',
          ],
          unique: [['number']],
        },
        assessmentStep: {
          columns: {
            id: 'sortableText',
            days: 'integer',
            ...texts('assessmentId status owner startedOn dueOn endedOn action note accountId'),
          },
          key: ['id'],
        },
        finding: {
          columns: texts(
            'assessmentId severity clause fact origin status correction evidence verification closedOn',
          ),
          required: ['assessmentId', 'severity', 'fact', 'status'],
        },
        reviewMeeting: {
          columns: texts('name heldOn place chair expertIds status decidedBy remark'),
          required: ['name', 'heldOn', 'expertIds', 'status'],
        },
        reviewEntry: {
          columns: texts('meetingId assessmentId opinions result level reason'),
          key: ['meetingId', 'assessmentId'],
        },
      },
      indexes: {
        assessment: [['enterpriseId'], ['agencyId'], ['status'], ['certificateId'], ['entryId']],
        assessmentStep: [['assessmentId']],
        finding: [['assessmentId']],
        reviewEntry: [['assessmentId']],
      },
    },
  },
];
