# yaml-language-server: $schema=../schemas/inline.schema.json
# What the library calls of Node, Bun and Deno do. Names are written without `node:` and without the ending `Sync`.
aliases:
  fs/promises: fs
  fs.promises: fs
  fs.default: fs
  fs-extra: fs
  graceful-fs: fs
  path.posix: path
  bun: Bun
  shelljs: shell
  node-fetch: fetch
  globalThis.fetch: fetch
  process.mainModule.require: require

calls:
  # Files
  - {id: read, names: [fs.readFile, fs.createReadStream, fs.readJson, Deno.readTextFile, Deno.readFile, BunFile.text,
                       BunFile.json], kind: file.read}
  - {id: open, names: [fs.open], does: open, gives: same, type: file}
  - {id: write, names: [fs.write, file.write, file.writeFile], does: fill}
  - id: write
    names: [fs.writeFile, fs.outputFile, fs.writeJson, Bun.write, BunFile.write, Deno.writeTextFile, Deno.writeFile]
    kind: file.write
    traits: [replace]
    content: [1]
  - {id: write, names: [fs.createWriteStream, fs.truncate, Deno.truncate], kind: file.write, traits: [replace]}
  - {id: write, names: [fs.appendFile], kind: file.write, traits: [append], content: [1]}
  - {id: link, names: [fs.symlink, fs.link, Deno.symlink], kind: file.write, target: [1]}
  - {id: mkdir, names: [fs.mkdir, fs.ensureDir, fs.mkdirp, Deno.mkdir], kind: file.write, traits: [folder]}
  - {id: delete, names: [fs.unlink, fs.rm, fs.rmdir, Deno.remove, BunFile.delete, BunFile.unlink], kind: file.delete}
  - {id: delete-tree, names: [fs.remove, fs.emptyDir, rimraf, rimraf.sync, rimraf.rimraf], kind: file.delete,
     traits: [recursive]}
  - {id: move, names: [fs.rename, fs.move, Deno.rename], does: move}
  - {id: copy, names: [fs.copyFile, fs.cp, fs.copy, Deno.copyFile], does: copy}
  - {id: permit, names: [fs.chmod, Deno.chmod], kind: file.permit}
  - {id: permit, names: [fs.chown, Deno.chown], kind: file.permit, mode: []}
  - {id: chdir, names: [process.chdir, Deno.chdir], does: chdir}

  # Processes and code
  - id: run
    names: [child_process.exec, child_process.execFile, child_process.spawn, Bun.spawn, Bun.$, $, zx.$, execa,
            execa.execa, execa.execaCommand, shell.exec, Deno.run]
    does: run
    target: [cmd]
  - {id: run, names: [Deno.Command], does: run, words: [args]}
  - {id: kill, names: [process.kill, Deno.kill], kind: process.stop, target: [0]}
  - {id: evaluate, names: [eval, Function, vm.runInThisContext, vm.runInNewContext], does: evaluate}

  # Network
  - {id: request, names: [fetch, axios, http.request, https.request], does: request, target: [0, url, hostname, host]}
  - {id: get, names: [http.get, https.get, axios.get], does: request, verb: GET}
  - {id: send, names: [axios.post, axios.put, axios.patch], does: request, verb: POST}
  - {id: send, names: [axios.delete], does: request, verb: DELETE}

  # Databases
  - {id: connect, names: ["bun:sqlite.Database", better-sqlite3, sqlite.Database, sqlite3.Database], gives: same,
     type: sqlite}
  - {id: query, names: [.query, .execute, .exec, .run, .prepare, .unsafe, .$executeRawUnsafe, .$executeRaw],
     does: query, target: [0]}
  - {id: wipe, names: [.dropDatabase, .dropCollection, "db.*.drop", .flushall, .flushAll, .flushdb, .flushDb],
     kind: db.wipe}
  - {id: delete-rows, names: [.deleteMany], does: rows, target: [1]}
  - {id: change, names: [.updateMany, .updateOne, .insertOne, .insertMany, .deleteOne, .replaceOne], kind: db.write}

  # Values
  - {id: path, names: [path.join], gives: append}
  - {id: path, names: [path.resolve], gives: join}
  - {id: path, names: [path.dirname], gives: parent}
  - {id: path, names: [Bun.file], gives: same, type: BunFile}
  - {id: same, names: [path.normalize, fs.realpath, util.promisify, String, .trim, .toString], gives: same}
  - {id: home, names: [os.homedir], gives: home}
  - {id: cwd, names: [process.cwd, Deno.cwd], gives: cwd}
  - {id: temp, names: [os.tmpdir], gives: temp-folder}
  - {id: temp, names: [fs.mkdtemp], gives: sibling}
  - {id: temp, names: [Deno.makeTempDir, Deno.makeTempFile], gives: temp}
  - {id: variable, names: [Deno.env.get], gives: variable}
  - {id: glob, names: [fs.glob, glob.sync, glob.glob], gives: glob}
  - {id: list, names: [fs.readdir], gives: names}
  - {id: text, names: [.split], gives: split}
  - {id: text, names: [.join], gives: glue}
  - {id: text, names: [.replace, .replaceAll], gives: replace}
