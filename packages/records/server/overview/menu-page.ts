import type { MenuPageDefault } from '@qmc/server-kit';
import { permissionOf } from '../../contract';
import type { ListPage } from './tiles';

/** The page of a record type's list, whose screen is `<type>-list.screen.tsx`. */
export function listMenuPage({ type, path }: ListPage, name: string, icon?: string): MenuPageDefault {
  const screen = `${type.name.charAt(0).toUpperCase()}${type.name.slice(1)}List`;
  return { name, icon, url: path, screen, permission: permissionOf(type, 'view') };
}
