test.each([
  ['http://10.0.0.8:8080', 'ws://10.0.0.8:8080'],
  ['https://qmc.example', 'wss://qmc.example'],
])('a console at %s has every service on that origin', async (origin, socketOrigin) => {
  jest.resetModules();
  Object.assign(globalThis, { location: new URL(`${origin}/enterprise/list?page=2`) });
  expect((await import('./addresses')).ADDRESSES).toEqual({
    baseApi: origin,
    deployUploadApi: `${origin}/api/systemManage/release/publish`,
    databaseUploadApi: `${origin}/api/systemManage/backup/upload/tar`,
    updateAvatarApi: `${origin}/api/user/updateAvatar`,
    socketApi: `${socketOrigin}/api/events/socket`,
    sqlApi: `${origin}/monitor?view=database`,
    swaggerApi: `${origin}/api/openapi.json`,
  });
});
