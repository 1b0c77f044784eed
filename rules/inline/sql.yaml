# yaml-language-server: $schema=../schemas/inline-sql.schema.json
# A statement's kind by its first words; the longest match wins. The parser then tells a DELETE or UPDATE of
# some rows from one of all, and finds a change inside a WITH.
statements:
  select: db.read
  with: db.read
  values: db.read
  table: db.read
  from: db.read
  show: db.read
  describe: db.read
  desc: db.read
  explain: db.read
  summarize: db.read
  pragma: db.read
  use: db.read
  set: db.read
  reset: db.read
  begin: db.read
  start: db.read
  commit: db.read
  end: db.read
  rollback: db.read
  savepoint: db.read
  release: db.read
  analyze: db.write
  check: db.read
  attach: db.read
  detach: db.read
  declare: db.read
  fetch: db.read
  close: db.read
  listen: db.read
  exit: db.read
  quit: db.read
  status: db.read
  create temp: db.read
  create temporary: db.read

  insert: db.write
  update: db.write
  delete: db.write
  replace: db.write
  merge: db.write
  upsert: db.write
  copy: db.write
  load: db.write
  call: db.write
  exec: db.write
  execute: db.write
  vacuum: db.write
  reindex: db.write
  optimize: db.write
  refresh: db.write
  cluster: db.write
  lock: db.write
  unlock: db.write
  flush: db.write
  kill: db.write
  notify: db.write
  revoke: db.write
  set global: db.write
  alter system: db.write

  create: db.migrate
  alter: db.migrate
  rename: db.migrate
  comment: db.migrate
  # These hold no rows.
  drop index: db.migrate
  drop view: db.migrate
  drop trigger: db.migrate
  drop function: db.migrate
  drop procedure: db.migrate

  drop: db.wipe
  truncate: db.wipe
  create or replace table: db.wipe
  do: db.write

  grant: access.widen
  create user: access.widen
  create role: access.widen
  alter user: access.widen
  alter role: access.widen
  alter default privileges: access.widen
  drop policy: access.widen
  set password: secret.write

# What may follow DROP in an ALTER without losing data.
harmless-drops: [constraint, default, not, index, key, foreign, primary, check, identity, expression]

# Functions that change something from inside a SELECT.
writing-functions: [pg_terminate_backend, pg_cancel_backend, pg_drop_replication_slot, setval, lo_unlink, dblink_exec]

# Any other meta command only looks.
meta:
  '\!': shell
  .shell: shell
  .system: shell
  '\o': output
  '\out': output
  '\g': output
  '\w': output
  .output: output
  .once: output
  .backup: output
  .save: output
  .clone: output
  '\i': input
  '\ir': input
  '\include': input
  '\gexec': input
  .read: input
  .load: input
  '\copy': copy
  .import: write
  '\password': write
  .restore: wipe
