// The native add-ons that a replica may load, by package name without the platform.
import { type Check, type Checks, loadsExtension, opensFirst, runsFirst } from './native-checks.ts'

/** These compile, resolve, watch or compute, and write nothing of the user's. */
export const HARMLESS_ADDONS = [
  '@rollup/rollup',
  '@swc/core',
  '@next/swc',
  '@oxc-parser/binding',
  '@oxc-resolver/binding',
  '@oxc-transform/binding',
  '@unrs/resolver-binding',
  '@tailwindcss/oxide',
  'lightningcss',
  '@parcel/watcher',
  'fsevents',
  'argon2',
  'bcrypt',
  '@node-rs/argon2',
  '@node-rs/bcrypt',
  'bufferutil',
  'utf-8-validate',
  '@msgpackr-extract/msgpackr-extract',
  'msgpackr-extract',
  'canvas',
  're2',
]

const runsSecond: Check = (databases, [, sql]) => databases.run(sql)
const opensPath: Check = (databases, [path]) => databases.open(path)

const levelDb: Checks = {
  db_open: (databases, [, folder]) => databases.open(folder),
  destroy_db: opensPath,
  repair_db: opensPath,
}

const lmdb: Checks = {
  'Env.open': (databases, [{ path }]) => databases.open(path),
  'Env.copy': opensPath,
}

/** DuckDB's functions read and write files and URLs from inside any query, so that is turned off. */
const opensDuckDb =
  (position: number): Check =>
  (databases, args, duckdb) => {
    databases.openNamed(args[position])
    args[position + 1] ??= duckdb.create_config()
    duckdb.set_config(args[position + 1], 'enable_external_access', 'false')
  }

/** These can write, and are given only databases of the replica's own. */
export const CHECKED_ADDONS: Record<string, Checks> = {
  'better-sqlite3': {
    Database: (databases, [file, , isAnonymous, isReadOnly]) => {
      if (!isAnonymous && !isReadOnly) databases.openNamed(file)
    },
    'Database.exec': runsFirst,
    'Database.prepare': runsFirst,
    'Database.backup': (databases, [, , file]) => databases.openNamed(file),
    'Database.loadExtension': loadsExtension,
  },
  sqlite3: {
    Database: (databases, [file, mode], { OPEN_READWRITE }) => {
      if (typeof mode !== 'number' || mode & OPEN_READWRITE) databases.openNamed(file)
    },
    'Database.exec': runsFirst,
    'Database.loadExtension': loadsExtension,
    Statement: runsSecond,
    Backup: (databases, [, file]) => databases.openNamed(file),
  },
  '@libsql': {
    databaseOpen: opensFirst,
    databaseOpenWithSync: (databases) => databases.forbid('connecting to a database server'),
    databaseExecSync: runsFirst,
    databaseExecAsync: runsFirst,
    databasePrepareSync: runsFirst,
    databasePrepareAsync: runsFirst,
    databaseLoadExtension: loadsExtension,
  },
  lmdb,
  '@lmdb/lmdb': lmdb,
  'classic-level': levelDb,
  leveldown: levelDb,
  '@duckdb/node-bindings': {
    open: opensDuckDb(0),
    get_or_create_from_cache: opensDuckDb(1),
    query: runsSecond,
    prepare: runsSecond,
    extract_statements: runsSecond,
  },
  '@rolldown/binding': {
    'BindingBundler.write': (databases) => databases.forbid('writing a bundle with Rolldown'),
  },
}
