# yaml-language-server: $schema=../schemas/pack.schema.json
description: Microsoft Azure

secret_arguments:
  - {program: az, command: login, after: -p}
  - {program: az, command: secret set, after: --value}
  - {program: az, after: --*-password|--account-key|--sas-token}

programs:
  az:
    values: >-
      --*... --subscription --output --query -g -n -o -l -p -c -s -u -f -d -t -m -i -e -r --ids... --name --resource-group --account-name
      --location
    switches: >-
      --yes --no-* --debug --verbose --only-show-errors --force --all --help --version --what-if --dry-run --dryrun --follow
      --service-principal --identity --use-device-code --show-values --expose-token --show-secrets --list --list-defaults
    help: [-h, $1=help|version|find, $#=0]
    dry_run: --what-if|--dry-run|--dryrun
    http: {url: -u|--url|--uri, method: -m|--method or GET}
    targets: {context: -g|--resource-group|--subscription|--slot}
    rules:
      - {id: az-rest-get, command: rest, when: $method=GET|HEAD, effect: remote.read, targets: {host: $url},
         match: az rest --url /subscriptions, no_match: az rest -m put --url /a}
      - {id: az-rest-delete, command: rest, when: $method=DELETE, effect: resource.delete, targets: {resource: $url},
         match: az rest -m delete --url /a, no_match: az rest --url /a}
      - id: az-secret-read
        command:
          - keyvault secret show|download|backup
          - '** get-access-token|list-keys|show-connection-string|list-connection-strings|list-publishing-*|generate-sas'
          - '** keys|key|credential|admin-key|query-key|api-key|connection-string list|show'
          - '** appsettings|secrets list'
          - '** list-secrets|list-credentials|list-account-keys|get-keys|get-secret*|get-shared-keys|show-secret*|show-credentials'
        unless: [$command=ad, $command=keyvault $command=key]
        effect: secret.read
        targets: {resource: &name -n|--name or --ids|--id or --account-name or $@}
        match: az keyvault secret show --vault-name v -n db
        no_match: az keyvault secret list --vault-name v
      - {id: az-rest-keys, command: rest, when: '$url=/(?i)\/list\w*(keys|secrets|credentials?|connectionstrings)\b/', effect: secret.read,
         targets: {resource: $url}, match: az rest -m post --url /a/listKeys, no_match: az rest -m post --url /a/start}
      - {id: az-secret-shown, when: [--show-values|--expose-token|--show-secrets, $1=aks $2=get-credentials -f|--file=-], effect: secret.read,
         targets: {resource: -n|--name}, match: az acr login -n hub --expose-token, no_match: az acr login -n hub}
      - {id: az-defaults, command: '** configure', when: -l|--list|--list-defaults, effect: info.read,
         match: az configure --list-defaults, no_match: az configure}
      - {id: az-secret-write,
         command: [keyvault secret|key set|delete|purge|rotate, '** keys|credential renew|regenerate|reset|set',
                   '** regenerate-key*|rotate-certs'],
         effect: secret.write, targets: {resource: *name}, match: az keyvault secret set -n db --value x, no_match: az keyvault secret list}
      - {id: az-setting,
         command: [login|logout|configure|init|interactive, account set|clear, config set|unset, aks get-credentials, acr login],
         effect: setting.change, targets: {resource: *name}, match: az login, no_match: az account show}
      - {id: az-install, command: [upgrade, extension|bicep add|install|update|upgrade, aks install-cli], effect: software.install,
         targets: {package: -n|--name}, match: az extension add -n ml, no_match: az extension list}
      - {id: az-uninstall, command: [extension remove, bicep uninstall], effect: software.remove, targets: {package: -n|--name},
         match: az extension remove -n ml, no_match: az extension list}
      - {id: az-azcopy, command: storage azcopy run-command, effect: unknown,
         match: az storage azcopy run-command 'list a', no_match: az storage blob list}
      - {id: az-sql, command: postgres|mysql * execute, targets: {host: -n|--name, resource: -d|--database-name},
         code: {sql: -q|--querytext}, script: {sql: -f|--file-path},
         match: az postgres flexible-server execute -n db -q 'select 1', no_match: az postgres flexible-server list}
      - {id: az-flush, command: redis* ** flush, effect: db.wipe, targets: {resource: -n|--name|--cluster-name},
         match: az redis flush -n cache, no_match: az redis show -n cache}
      # These delete by an option.
      - {id: az-delete-by-option, effect: resource.delete, targets: {resource: *name},
         when: [--delete-backup-data=true, '--http-method=/(?i)^delete$/', '--cmd=/\bpurge\b/ --cmd!=*--dry-run*', $@=import --strict],
         match: az backup protection disable --delete-backup-data true, no_match: az backup protection disable}
      - {id: az-storage-mirror, command: storage ** sync, unless: --delete-destination=false, effect: resource.delete,
         targets: {resource: -c|--container}, match: az storage blob sync -c site -s dist, no_match: az storage blob list}
      - {id: az-delete, command: '** delete|delete-*|purge|remove|untag|cancel', effect: resource.delete, targets: {resource: *name},
         traits: {holds-data: $command=*volume*}, match: az group delete -n qa --yes, no_match: az group show -n qa}
      - {id: az-shell, command: [ssh, '** ssh|exec', '** run-command|command invoke', vm|vmss run-command create|update], effect: remote.shell,
         targets: {host: --vm-name or -n|--name}, traits: [other-host], code: {shell: --scripts|--script|--command|-c},
         match: az vm run-command invoke -n box --scripts uptime, no_match: az vm show -n box}
      - {id: az-access,
         command: [role assignment create, '** firewall-rule create|update', network nsg rule create|update,
                   '** open-port|set-policy|grant-access|create-for-rbac|set-permission|admin-consent', ad ** member|owner add],
         effect: access.widen, targets: {resource: --assignee or -n|--name},
         match: az role assignment create --assignee sam --role Owner, no_match: az role assignment list}
      - {id: az-deploy, command: [deployment|stack * create, '** deploy|up|config-zip|swap'], effect: deploy.run,
         dry_run: -w $command=deployment, targets: {resource: *name}, traits: {forced: ['--mode=/(?i)^complete$/', --action-on-unmanage|--aou=delete*]},
         match: az webapp deploy -n api, no_match: az deployment group list}
      - {id: az-merge, command: repos pr update, when: [--status=completed, --auto-complete=true], effect: pr.merge,
         targets: {number: --id}, match: az repos pr update --id 3 --status completed, no_match: az repos pr show --id 3}
      - {id: az-pr, command: repos pr create, effect: pr.create, match: az repos pr create, no_match: az repos pr list}
      - {id: az-ci, command: [pipelines run, pipelines build queue], effect: ci.run, targets: {resource: *name},
         match: az pipelines run --id 3, no_match: az pipelines runs list}
      - {id: az-power, command: '** stop|restart|deallocate|redeploy|reimage|failover|force-reboot', effect: service.control, traits: [other-host],
         targets: {resource: *name}, match: az vm stop -n box, no_match: az vm start -n box}
      - {id: az-create, command: '** create', effect: resource.create, targets: {resource: *name},
         traits: {public: --public-access=blob|container, creates: true}, match: az group create -n qa, no_match: az group list}
      - {id: az-bicep, command: bicep build*|lint|format|decompile|version, effect: task.run,
         match: az bicep build -f a.bicep, no_match: az bicep install}
      - {id: az-download, command: '** download|download-batch', effect: remote.read, writes: -d|--destination,
         also: [{writes: -f|--file, traits: [replace]}],
         match: az storage blob download -f a, no_match: az storage blob upload -f a}
      - {id: az-upload, command: storage ** upload|upload-batch, effect: resource.update, targets: {resource: -n|--name or --ids|--id},
         reads: -f|--file|-s|--source, match: az storage blob upload -f a, no_match: az storage blob list}
      - {id: az-look,
         when: '$-1=list|list-*|show|show-*|get|get-*|exists|wait|query|logs|tail|url|summarize|validate|what-if|check-*|search|browse|output|status',
         effect: remote.read, targets: {resource: -n|--name}, match: az vm list -o table, no_match: az vm start -n box}
      - {id: az-look-named, command: ['** show|list', config get, group export, monitor ** query], effect: remote.read, targets: {resource: $@},
         match: az vm show box, no_match: az vm start box}
      - {id: az-update,
         command: ['** update|set|start|add|scale|upgrade|upload*|enable|disable|move|copy|restore|invoke|resize', '* *', '*'],
         effect: resource.update, targets: {resource: -n|--name or --ids|--id}, traits: {public: --allow-blob-public-access=true},
         match: az vm update -n box, no_match: az vm list}

  azd:
    values: -e --environment
    help: [-h, $1=version]
    targets: {context: -e|--environment}
    rules:
      - {id: azd-deploy, command: up|deploy|provision, dry_run: --preview, effect: deploy.run, targets: {resource: $1},
         match: azd up, no_match: azd provision --preview}
      - {id: azd-down, command: down, effect: resource.delete, match: azd down --purge, no_match: azd up}
      - {id: azd-secrets, command: env get-value*, effect: secret.read, targets: {resource: $1},
         match: azd env get-values, no_match: azd env list}
      - {id: azd-other, verbs: $@, match: azd env list, no_match: azd up}
