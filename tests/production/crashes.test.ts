import { watch } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ADMIN, form, signIn } from '../support/api';
import { contentsOf, emptyOn, expectWholeVideos, launch, sha256, testOn } from '../support/installations';
import { mp4 } from '../support/media';
import { runCommand } from '../support/process';

const KILLS = 20;

for (const database of ['sqlite', 'postgres']) {
  testOn(database)(
    `${KILLS} kills during writes and uploads lose nothing on ${database}`,
    { timeout: 600_000 },
    async () => {
      const server = await launch(await emptyOn(database));
      const admin = await signIn(server.url, ADMIN);
      const [videos, emotions] = [new Map(), new Set()];
      let serial = 0;

      async function upload() {
        const [title, bytes] = [`Video ${++serial}`, mp4(20_000 + (serial % 7) * 100_000)];
        await admin.create('/video', form({ title, video: new File([bytes], 'clip.mp4') }));
        videos.set(title, sha256(bytes));
      }
      const write = async () => emotions.add((await admin.create('/emotion', { title: `Emotion ${++serial}` })).title);

      await upload();
      for (let round = 0; round < KILLS; round++) {
        // The kill comes in turn right after an answer, as an upload arrives, and between a file and its row.
        const watched = [undefined, 'incoming', 'files'][round % 3];
        let answersLeft = 4 + round;
        let killed;
        const killIfDue = () => void (answersLeft <= 0 && (killed ??= server.kill('SIGKILL')));
        const watcher = watched && watch(join(server.environment.DATA_DIR, watched), killIfDue);
        const writers = [...Array(5).fill(upload), ...Array(5).fill(write)].map(async (act) => {
          try {
            while (!killed) {
              await act();
              answersLeft -= 1;
              if (!watcher) killIfDue();
            }
          } catch (error) {
            if (!killed || !(error instanceof TypeError)) throw error;
          }
        });
        await Promise.all(writers).finally(() => watcher?.close());
        await killed;
        await server.start();
      }

      const contents = await contentsOf(server.environment);
      const { video, emotion, systemEvent } = contents.tables;
      expect(Math.min(videos.size, emotions.size)).toBeGreaterThan(0);
      const stored = Object.fromEntries(video.map((row) => [row.title, JSON.parse(row.video).sha256]));
      expect(stored).toMatchObject(Object.fromEntries(videos));
      expect(emotion.map(({ title }) => title)).toEqual(expect.arrayContaining([...emotions]));
      expectWholeVideos(contents);
      const recorded = systemEvent.filter(({ performedOn }) => performedOn === 'emotion');
      expect(recorded.map(({ objectId }) => objectId)).toEqual(emotion.map(({ id }) => id));
      expect(await runCommand(server.environment, ['verify-audit'])).toMatchObject({ code: 0 });
    },
  );
}
