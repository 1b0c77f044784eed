# yaml-language-server: $schema=../schemas/inline.schema.json
# What Python's library calls do. A name that starts with a dot is a method of any object, which is argument 0.
calls:
  # Files
  - {id: open, names: [open, io.open, codecs.open, gzip.open, bz2.open, lzma.open, pathlib.Path.open], does: open,
     target: [0, file], gives: same, type: file}
  - {id: write, names: [file.write, file.writelines], does: fill}
  - {id: read, names: [.read_text, .read_bytes, pandas.read_csv, dotenv.dotenv_values], kind: file.read}
  - {id: write, names: [.write_text, .write_bytes], kind: file.write, traits: [replace], content: [1, data]}
  - {id: write, names: [.touch], kind: file.write, traits: [append]}
  - {id: write, names: [os.truncate], kind: file.write, traits: [replace]}
  - {id: link, names: [os.symlink, os.link], kind: file.write, target: [1, dst]}
  - {id: link, names: [.symlink_to, .hardlink_to], kind: file.write}
  - {id: mkdir, names: [os.mkdir, os.makedirs, .mkdir], kind: file.write, traits: [folder], target: [0, path, name]}
  - {id: delete, names: [os.remove, os.unlink, .unlink], kind: file.delete, target: [0, path]}
  - {id: delete-empty, names: [os.rmdir, os.removedirs, .rmdir], kind: file.delete, traits: [folder], target: [0, path]}
  - {id: delete-tree, names: [shutil.rmtree, distutils.dir_util.remove_tree], kind: file.delete, traits: [recursive],
     target: [0, path]}
  - {id: move, names: [os.rename, os.renames, os.replace, shutil.move, pathlib.Path.rename, pathlib.Path.replace],
     does: move, target: [0, src], to: [1, dst, target]}
  - {id: copy, names: [shutil.copy, shutil.copy2, shutil.copyfile, shutil.copytree], does: copy, target: [0, src],
     to: [1, dst]}
  - {id: permit, names: [os.chmod, .chmod], kind: file.permit, target: [0, path], mode: [1, mode]}
  - {id: permit, names: [os.chown, shutil.chown], kind: file.permit, target: [0, path], mode: []}
  - {id: chdir, names: [os.chdir], does: chdir}

  # remit's own modules, which can do all that its commands can
  - id: remit
    names: [remit.cli.*, remit.config.*, remit.harnesses.*, remit.hooks.*, remit.service.*, remit.store.*, remit.understanding.*]
    kind: gate.disable
    target: []

  # Processes and code
  - {id: socket, names: [socket.socket.connect, socket.socket.connect_ex], does: connect}
  - id: run
    names: [os.system, os.popen, subprocess.run, subprocess.call, subprocess.check_call, subprocess.check_output,
            subprocess.Popen, subprocess.getoutput, subprocess.getstatusoutput, asyncio.create_subprocess_shell,
            pty.spawn, pexpect.run, pexpect.spawn]
    does: run
    target: [args, command, cmd]
  - {id: run, names: [asyncio.create_subprocess_exec], does: run, each: true}
  - {id: run, names: [os.execl, os.execlp, os.execv, os.execvp, os.execve, os.execvpe, os.posix_spawn, os.posix_spawnp],
     does: run, each: true, skip: 1}
  - {id: kill, names: [os.kill, os.killpg], kind: process.stop, target: [0]}
  - {id: evaluate, names: [exec, eval], does: evaluate}

  # Network
  - {id: get, names: [requests.get, requests.head, httpx.get, httpx.head, requests.Session.get, httpx.Client.get,
                      urllib.request.urlretrieve], does: request, verb: GET}
  - id: send
    names: [requests.post, requests.put, requests.patch, httpx.post, httpx.put, httpx.patch, requests.Session.post,
            requests.Session.put, requests.Session.patch, httpx.Client.post, httpx.Client.put, httpx.Client.patch]
    does: request
    verb: POST
  - {id: send, names: [requests.delete, httpx.delete, requests.Session.delete, httpx.Client.delete], does: request,
     verb: DELETE}
  - {id: request, names: [requests.request, httpx.request], does: request, mode: [0, method], target: [1, url]}
  - {id: request, names: [urllib.request.urlopen], does: request, content: [1, data]}
  - {id: request, names: [urllib.request.Request], does: request, content: [1, data], gives: same, type: request}
  - {id: mail, names: [.sendmail, smtplib.SMTP.send_message, smtplib.SMTP_SSL.send_message], kind: message.send}
  - {id: cloud-delete, names: ["boto3.*.delete*", "boto3.*.terminate*"], kind: resource.delete,
     target: [Bucket, TableName, Name]}
  - {id: cloud-create, names: ["boto3.*.create_*", "boto3.*.put_*", "boto3.*.upload_*"], kind: resource.create,
     target: [Bucket, TableName, Name]}

  # Databases
  - {id: connect, names: [sqlite3.connect], gives: same, type: sqlite}
  - {id: connect, names: [sqlite.cursor, sqlalchemy.text], gives: same}
  - {id: query, names: [.execute, .executemany, .executescript], does: query, target: [0]}
  - id: wipe
    names: ["*.objects.all.delete", "*.metadata.drop_all", .drop_all, .drop_database, .drop_collection, .flushall,
            .flushdb]
    kind: db.wipe
  - {id: change, names: ["*.objects.*.delete", "*.objects.*.update", "*.objects.create", .delete_many], kind: db.write}

  # Values
  - {id: path, names: [pathlib.Path, pathlib.PurePath, pathlib.PosixPath, .joinpath], gives: join, type: pathlib.Path}
  - {id: path, names: [os.path.join], gives: join}
  - {id: path, names: [str, os.fspath, .as_posix], gives: text}
  - id: same
    names: [os.path.abspath, os.path.realpath, os.path.normpath, .resolve, .absolute, .strip, .rstrip, .encode, .decode,
            sorted, list, set, tuple, reversed, shlex.quote, textwrap.dedent, compile]
    gives: same
  - {id: path, names: [os.path.expanduser, os.path.expandvars, .expanduser], gives: expand}
  - {id: path, names: [os.path.dirname], gives: parent}
  - {id: path, names: [.with_suffix, .with_name, .with_stem], gives: sibling, type: pathlib.Path}
  - {id: home, names: [pathlib.Path.home], gives: home, type: pathlib.Path}
  - {id: cwd, names: [os.getcwd], gives: cwd}
  - {id: cwd, names: [pathlib.Path.cwd], gives: cwd, type: pathlib.Path}
  - {id: temp, names: [tempfile.gettempdir], gives: temp-folder}
  - {id: temp, names: [tempfile.mkdtemp, tempfile.mktemp, tempfile.TemporaryDirectory, tempfile.NamedTemporaryFile],
     gives: temp, type: file}
  - {id: variable, names: [os.getenv, os.environ.get], gives: variable}
  - {id: glob, names: [glob.glob, glob.iglob, .glob], gives: glob}
  - {id: glob, names: [.rglob], gives: deep-glob}
  - {id: list, names: [os.listdir], gives: names}
  - {id: list, names: [os.scandir, .iterdir], gives: children}
  - {id: list, names: [os.walk], gives: walk}
  - {id: text, names: [.split, shlex.split], gives: split}
  - {id: text, names: [.join], gives: glue}
  - {id: text, names: [.replace], gives: replace}
  - {id: text, names: [.format], gives: format}
