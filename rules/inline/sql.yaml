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
  start transaction: db.read
  commit: db.read
  end: db.read
  rollback: db.read
  savepoint: db.read
  release: db.read
  analyze: db.write
  check: db.read
  checksum: db.read
  attach: db.read
  detach: db.read
  exists: db.read
  print: db.read
  go: db.read
  help: db.read
  move: db.read
  unlisten: db.read
  deallocate: db.read
  discard: db.read
  abort: db.read
  pivot: db.read
  unpivot: db.read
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
  analyse: db.write
  checkpoint: db.write
  repair: db.write
  start: db.write
  stop: db.write
  change: db.write
  reassign: db.write
  commit prepared: db.write
  rollback prepared: db.write
  reset persist: db.write
  reset query cache: db.write
  attach table: db.write
  detach table: db.write
  detach view: db.write
  detach dictionary: db.write
  set default role: db.write
  set cluster setting: db.write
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
  drop table: db.wipe
  truncate: db.wipe
  purge: db.wipe
  restore: db.wipe
  reset master: db.wipe
  reset binary: db.wipe
  reset slave: db.wipe
  reset replica: db.wipe
  create or replace schema: db.wipe
  create or replace database: db.wipe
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

# A query that calls a function which is neither here nor built into the parser counts as a change. These are regexes
# for the whole name, as written or in lower case, with spaces between.
reading-functions: >-
  pg_(?:get|stat_get|ls|current|last|is|has|show|control|options|identify|describe|partition|visibility|available)_\w+
  pg_\w+_(?:size|is_visible|has_property|pids|lsn_diff|filepath|filenode) pg_size_\w+
  pg_(?:sleep\w*|typeof|backend_pid|postmaster_start_time|conf_load_time)
  pg_(?:encoding_to_char|client_encoding|tablespace_\w+|stat_file|walfile_name\w*|xact_\w+|my_temp_schema|timezone_\w+|input_\w+|lock_status)
  pg_(?:stat_statements|collation_for|column_\w+|sequence_last_value|listening_channels|index_\w+|jit_available|trigger_depth) pgstat\w+
  has_\w+_privilege row_security_active acl\w+ format_type \w+_description current_\w+ current[A-Z]\w+ txid_\w+ inet6?_\w+ to_\w+ make_(?:date|time\w*|interval|set)
  (?:json|jsonb|array|regexp|string|list|map|struct|bit|bool|range|enum|date|time|timestamp|datetime|unix|str|char|octet|uuid|xml|vector)_\w+
  (?:st|ts|var|stddev|covar|regr|percentile|approx|justify|quote|parse|try|is|from|pragma|sqlite|duckdb|parquet|gen_random)_(?!rewrite|log)\w+
  read_(?:csv|json|ndjson|parquet|xlsx)\w* \w+_to_(?:json|array|string|tsquery|tsvector|timestamp|date|sec|time|uuid|bin) \w*to_tsquery
  (?:int[48]|num|ts|tstz|date)(?:multi)?range (?:clock|statement|transaction|utc)_(?:timestamp|date|time) (?:l[12]|cosine)_distance \w*similarity
  (?:to|from|array|format|parse|JSON|simpleJSON|multi|quantiles?|uniq|group|arg|date|is|bit|split|replace|extract|starts|ends|dict(?=Get|Has))[A-Z]\w*
  (?:count|sum|avg|min|max|any|uniq|multi|null)(?:If|Merge|State|Distinct|Last) ifNull assumeNotNull notEmpty hasAny hasAll indexOf hostName \w+Hash\d+
  abs acosh? age all any area ascii asinh? atan[2h]? avg bin bm25 btrim cardinality cbrt ceil(?:ing)? changes char charindex charset chr coalesce
  collation concat(?:_ws)? connection_id conv convert(?:_\w+)? corr cosh? cot count(?:_big)? crc32 crypt cube cume_dist curdate currval curtime
  database(?:propertyex)? datalength date(?:add|diff|name|part|time)? day(?:name|of\w+)? db_(?:id|name) decode degrees dense_rank digest div elt empty
  encode every exp family field filter find_in_set first(?:_value)? floor format found_rows gcd gen_salt generate_(?:series|subscripts) get_(?:bit|byte) get(?:utc)?date glob greatest
  group_concat grouping has hex highlight hmac host(?:name)? hour hstore ifnull iif initcap instr isempty isfinite isnull json julianday lag
  last(?:_\w+|val)? lcm lead least left len length levenshtein like ln locate log\d* lower(?:_inc|_inf)? lpad ltrim masklen match max md5 median mid min
  minute mod mode month(?:name)? network newid normalize now(?:64)? nth_value ntile nullif num_(?:non)?nulls numbers object_(?:id|name|definition) over
  overlay percent_rank pi position pow(?:er)? printf quantile quarter quote radians rand random(?:blob)? rank repeat replace reverse right rollup round
  row(?:_count|_number)? rpad rtrim scale schema(?:_name)? second serverproperty session_user setweight sha\d* sign sinh? sleep snippet some soundex
  split_part sqrt starts_with strftime strpos strptime substr(?:ing)?(?:_index)? sum sysdate(?:time)? tanh? time(?:diff|ofday|zone|stamp\w*)? today
  total(?:_changes)? translate trim(?:_\w+)? trunc tuple typeof unaccent unhex unicode uniq unixepoch unnest upper(?:_inc|_inf)? uptime user
  uuid(?:v[47])? values version week(?:day|ofyear)? width_bucket xpath\w* year(?:week)? yesterday zeroblob hypertable_\w*size show_chunks uid role jwt
  n?varchar numeric decimal

# Such a change counts as a wipe where the function's name says so.
wiping-functions: (?:^|_)(?:drop|delete|purge|truncate|wipe|unlink|destroy)(?:_|$)

# SQLite's pragmas that leave the database as it is, written without spaces: those that only report, those that hold for
# one connection, and any other that is given no value.
reading-pragmas: >-
  (?:\w+_(?:x?info|list|check)|show\w*|foreign_keys|busy_timeout|cache_size|query_only|case_sensitive_like|synchronous|temp_store|mmap_size|threads)(?:[=(].*)?|(?!optimize|incremental_vacuum|wal_checkpoint)\w+

# Meta commands that only look, or set how the client prints. One that is neither here nor under `meta` is unknown.
reading-meta: >-
  \\(?:d[a-zA-Z]*|l|list|z|s[fv]|[acfhqrptxCGHT?]|connect|conninfo|q?echo|warn|encoding|errverbose|[pg]?set|unset|timing|watch|gdesc|crosstabview|if|elif|else|endif|quit|help|u)\+?|\.(?:t(?:a(?:b(?:les?)?)?)?|sch(?:ema?)?|fullschema|ind(?:exes|ices)?|databases?|db(?:info|config)|dump|recover|h(?:e(?:ad(?:ers?)?|lp))?|m(?:ode?)?|width|separator|nullvalue|print|echo|bail|binary|changes|eqp|explain|expert|limit|lint|param(?:eter)?|scanstats|sha3sum|show|stats|timeout|timer|version|vfs\w+|max(?:rows|width)|columns|rows|q(?:uit)?|exit)

meta:
  '\c': switch
  '\connect': switch
  '\u': switch
  '\!': shell
  .shell: shell
  .system: shell
  '\o': output
  '\out': output
  '\g': output
  '\gx': output
  '\s': output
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
  '\lo_import': write
  '\lo_unlink': wipe
  .restore: wipe
