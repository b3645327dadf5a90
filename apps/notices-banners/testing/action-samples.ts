import { today } from '@qmc/contract';

const withFile = () => ({ fileName: 'a.png' });

/** For the sweep of actions: by type, the columns and the `input` with which a sample can take each of its own. */
export const actionSamples = {
  banner: withFile,
  video: withFile,
  download: withFile,
  platform: () => ({ email: 'office@example.com' }),
  async notice({ db, sample }, { id: noticeId, title }) {
    const { id: columnId, platformId } = await sample('platformColumn');
    const body = '<p>正文</p>';
    await db.insertInto('noticeDraft').values({ noticeId, body, revision: 1 }).execute();
    await db.insertInto('noticeEdition').values({ noticeId, title, body, updatedAt: today() }).execute();
    await db.insertInto('noticeDelivery').values({ noticeId, platformId, columnId, pinned: 0 }).execute();
    return { input: { remove: [platformId] } };
  },
};
