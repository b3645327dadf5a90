let position = 100_000;

/** Adds a menu row named `name`, as an administrator would. Without a parent it is a top menu. */
export function addMenu(server, name, parentId, url, component, flags = {}) {
  return server.insert('menu', {
    id: name,
    name,
    parentId,
    url,
    component,
    position: (position += 1),
    ...flags,
  });
}
