// Names are camelCase in the code and snake_case in the database. Kysely's plugin for this copies each query's whole
// tree and each row, which is a quarter of a request's work, so the compilers and the drivers do it instead.
import { CamelCasePlugin, PostgresQueryCompiler, SqliteQueryCompiler } from 'kysely';

// Its spelling is that of the released tables and indexes.
class Spelling extends CamelCasePlugin {
  readonly of = (name: string): string => this.snakeCase(name);
}

const spelling = new Spelling();

export class SqliteCompiler extends SqliteQueryCompiler {
  protected override sanitizeIdentifier(name: string): string {
    return super.sanitizeIdentifier(spelling.of(name));
  }
}

export class PostgresCompiler extends PostgresQueryCompiler {
  protected override sanitizeIdentifier(name: string): string {
    return super.sanitizeIdentifier(spelling.of(name));
  }
}
