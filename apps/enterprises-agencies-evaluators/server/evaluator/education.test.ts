import { expect, test } from '@jest/globals';
import { addDays, today } from '@qmc/contract';
import { lastDayOf } from '@qmc/magazines-certificates/contract';
import { csv, Records, useServer } from '@qmc/testing';

const server = useServer();
const [evaluators, trainings, schemes] = ['evaluator', 'training', 'scheme'].map(
  (name) => new Records(name, () => server.admin),
);
const day = (offset) => addDays(today(), offset);
const register = (values?) =>
  evaluators.add({
    name: '张三',
    registrationNumber: 'PS-1',
    validFrom: day(-3000),
    validTo: day(30),
    ...values,
  });
const take = ({ id }, hours, takenOn) =>
  trainings.add({ evaluatorId: id, course: '年度培训', hours: String(hours), takenOn });
const renew = ({ id }, more?) => evaluators.post('renew', { ids: [id], ...more });
const hoursShown = async () => (await evaluators.list())[0].standings.map(({ label }) => label);

test('renewal needs the hours of the ending term, entered or imported, and they serve only once', async () => {
  const person = await register();
  await take(person, 100, day(-1100));
  await take(person, 16, day(-1000));
  const sheet = csv('注册编号,培训名称,培训日期,学时', `PS-1,新标准宣贯,${day(-20)},31.5学时`);
  expect((await trainings.import(sheet)).rejected).toEqual([]);
  expect((await trainings.import(sheet)).counts).toMatchObject({ created: 0, unchanged: 1 });
  expect((await renew(person)).msg).toMatch(/有 47.5 学时，须有 48 学时，还差 0.5 学时$/);

  await take(person, 0.5, today());
  expect(await hoursShown()).toEqual(['48 / 48']);
  expect((await renew(person, { validTo: day(2000) })).status).toBe(422);
  expect((await renew(person, { validTo: day(200) })).status).toBe(200);
  expect((await renew(person)).msg).toContain('有 0 学时');
});

test('a shorter registration needs fewer hours, as many a year as the schemes ask, and runs on from its end', async () => {
  await schemes.add({
    name: '示例评价',
    levels: '一级',
    termMonths: 36,
    numberPattern: 'A',
    educationHours: 20,
  });
  const person = await register({ validFrom: day(-340) });
  await take(person, 20, day(-1));
  await renew(person);
  expect((await evaluators.list())[0]).toMatchObject({
    validFrom: day(-340),
    validTo: lastDayOf(day(31), 36),
  });
  expect(await hoursShown()).toEqual(['0 / 60']);
  expect((await renew(person)).msg).toContain('最后一年才能续注册');
});
