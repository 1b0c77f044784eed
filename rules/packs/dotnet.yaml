# yaml-language-server: $schema=../schemas/pack.schema.json
description: The .NET SDK, NuGet and Entity Framework

programs:
  dotnet:
    values: >-
      -c --configuration -f --framework -r --runtime -o --output -v --verbosity -p --project --filter --logger -l -s --source -k --api-key
      -n --name --startup-project --context --connection --settings --results-directory --collect --tool-path -a --arch --os --packages
      --configfile --package-directory --add-source --tool-manifest --launch-profile --output-dir --version-suffix --lock-file-path
      --timeout --symbol-source
    help: [-h, $1=help, $#=0]
    rules:
      - {id: dotnet-secret-read, command: user-secrets list, effect: secret.read, targets: {resource: user-secrets},
         match: dotnet user-secrets list, no_match: dotnet list package}
      - {id: dotnet-secret-write, command: user-secrets set|remove|clear, effect: secret.write, targets: {resource: $1},
         match: dotnet user-secrets clear, no_match: dotnet user-secrets init}
      - {id: dotnet-look, command: [list, sdk check, '* list|search|why', sln * list, ef * list|info], effect: info.read,
         match: dotnet list package, no_match: dotnet build}
      - {id: dotnet-test, command: test|vstest, effect: test.run, targets: {resource: $@},
         match: dotnet test --filter Parser, no_match: dotnet build}
      - {id: dotnet-add, command: [add package, add * package, package add], values: --version, effect: package.add, targets: {package: $1},
         match: dotnet add app.csproj package Serilog, no_match: dotnet add reference lib.csproj}
      - {id: dotnet-remove, command: [remove package, remove * package, package remove|update], effect: package.update,
         targets: {package: $1}, traits: {uninstalls: $command=remove},
         match: dotnet remove package Serilog, no_match: dotnet add package Serilog}
      - {id: dotnet-restore, command: [restore, tool restore], effect: package.install, match: dotnet restore, no_match: dotnet build}
      - {id: dotnet-install, command: tool|workload|new install|update|restore|repair, values: --version, dry_run: --check-only,
         effect: software.install,
         targets: {package: $@}, match: dotnet tool install -g dotnet-ef, no_match: dotnet tool list}
      - {id: dotnet-uninstall, command: tool|workload|new uninstall, effect: software.remove, targets: {package: $@},
         match: dotnet tool uninstall -g x, no_match: dotnet tool list}
      - {id: dotnet-push, command: nuget push, effect: package.publish, targets: {resource: $1},
         match: dotnet nuget push a.nupkg, no_match: dotnet publish}
      - {id: dotnet-unlist, command: nuget delete, effect: resource.delete, targets: {resource: $1},
         match: dotnet nuget delete Demo 1.0.0, no_match: dotnet nuget list source}
      - {id: dotnet-setting, when: [$1=nuget $2=add|remove|update|enable|disable, $1=dev-certs --trust|--clean], effect: setting.change,
         match: dotnet dev-certs https --trust, no_match: dotnet dev-certs https --check}
      - {id: dotnet-database-wipe, command: ef database, when: [$1=drop, $1=update $2=0], dry_run: --dry-run, effect: db.wipe,
         match: dotnet ef database drop, no_match: dotnet ef database update}
      - {id: dotnet-migrate, command: ef database update, effect: db.migrate,
         match: dotnet ef database update, no_match: dotnet ef migrations add One}
      - {id: dotnet-migration-undo, command: ef migrations remove, when: -f|--force, effect: db.migrate,
         match: dotnet ef migrations remove --force, no_match: dotnet ef migrations remove}
      - {id: dotnet-publish-profile, command: publish|build|msbuild, when: '$args=/(?i)PublishProfile=|ContainerRegistry=|DeployOnBuild=true/',
         effect: deploy.run, match: 'dotnet publish -p:PublishProfile=Site', no_match: dotnet publish}
      - {id: dotnet-run, command: run, effect: task.run, passes: $@, match: dotnet run -- serve, no_match: dotnet build}
      - {id: dotnet-build, effect: task.run, match: [dotnet build, dotnet publish -c Release], no_match: dotnet test}

  dotnet-ef:
    rules: [{id: dotnet-ef, run: dotnet ef $args, match: dotnet-ef database drop, no_match: dotnet build}]

  nuget:
    rules:
      - {id: nuget, command: push|delete|list, run: dotnet nuget $command $args, match: nuget push a.nupkg, no_match: nuget restore}
      - {id: nuget-restore, command: restore|pack|locals, effect: package.install, match: nuget restore, no_match: nuget push a.nupkg}

  msbuild|mono|csc|csharpier|dotnet-format|dotnet-script|reportgenerator:
    rules: [{id: dotnet-tool, effect: task.run, match: msbuild app.sln, no_match: msbuild --help}]
