# yaml-language-server: $schema=../schemas/pack.schema.json
description: Terraform, Pulumi, CDK, Ansible, Packer and their kin

programs:
  terraform|tofu|terragrunt|tflocal:
    single_dash: true
    values: >-
      -var -var-file -target -replace -out -state -backend-config -lock-timeout -parallelism -backup -state-out -generate-config-out
      -from-module -plugin-dir -lockfile -config -filter -test-directory -exclude
    chdir: -chdir|--working-dir|--terragrunt-working-dir
    help: [-h, -help, -version, -v, $1=version|help, $#=0]
    targets: {context: '$TF_WORKSPACE -var-file=/([^\/]{1,200})\.tfvars/ -chdir=/([^\/]{1,200})\/?$/'}
    rules:
      - {id: terragrunt-all, command: run-all|run, run: terraform $args, match: terragrunt run-all plan, no_match: terragrunt plan}
      - {id: terraform-secret-output, command: output, when: '$1=/(?i).*(?:secret|password|token|private_key|credential).*/',
         effect: secret.read, targets: {resource: $1}, match: terraform output -raw db_password, no_match: terraform output url}
      - {id: terraform-state-secrets, when: [$1=state $2=pull, $1=output $#=1 -json], effect: secret.read, targets: {resource: state},
         match: terraform state pull, no_match: terraform output}
      - {id: terraform-look, effect: remote.read, writes: -out,
         match: [terraform plan -destroy, terraform state list], no_match: terraform state rm a.b,
         command: [plan|show|output|graph|providers|modules|metadata|console, state list|show, workspace list|show]}
      - {id: terraform-move-state, command: init, when: -migrate-state|-force-copy, effect: resource.update, targets: {resource: state},
         match: terraform init -migrate-state, no_match: terraform init}
      - {id: terraform-local, command: [init|get|fmt|validate|hclfmt|hcl, workspace select], effect: task.run,
         match: terraform fmt -recursive, no_match: terraform apply}
      - {id: terraform-destroy, command: destroy|apply, when: [$command=destroy, -destroy], effect: resource.delete,
         targets: {resource: -target}, match: terraform apply -destroy, no_match: terraform plan -destroy}
      - {id: terraform-apply, command: apply, effect: deploy.run, targets: {resource: -target|-replace},
         match: terraform apply -auto-approve, no_match: terraform plan}
      - {id: terraform-forget, command: [state rm|push, workspace delete, force-unlock], dry_run: -dry-run, effect: resource.delete,
         targets: {resource: $@}, match: terraform state rm a.b, no_match: terraform state mv a.b a.c}
      - {id: terraform-login, command: login|logout, effect: setting.change, targets: {host: $1},
         match: terraform login, no_match: terraform init}
      - {id: terraform-change, command: [import|refresh|taint|untaint|test, state|workspace *], dry_run: -dry-run, effect: resource.update,
         targets: {resource: $1}, match: terraform import a.b id-1, no_match: terraform state list}

  pulumi:
    values: -s --stack -t --target -m --message --config-file
    chdir: -C|--cwd
    help: [-h, $1=help|version|about|whoami, $#=0]
    dry_run: --preview-only
    targets: {context: -s|--stack}
    rules:
      - {id: pulumi-secrets, when: [--show-secrets, $1=env $2=open, '$1=config $2=get $3=/(?i)secret|password|token|key/'],
         unless: $1=up|destroy, effect: secret.read,
         match: pulumi config --show-secrets, no_match: pulumi config}
      - {id: pulumi-look, when: [$1=preview|pre|logs, $1=stack|config|org|plugin $#=1, $2=ls|hist|output|history|export|graph|get|get-default],
         unless: $1=up|destroy|import, effect: remote.read, match: pulumi preview, no_match: pulumi up}
      - {id: pulumi-up, command: up|update|watch, effect: deploy.run, targets: {resource: -t|--target},
         match: pulumi up -y, no_match: pulumi preview}
      - {id: pulumi-destroy, command: [destroy|down|dn|cancel, stack rm|remove|import, state delete|remove|rm], effect: resource.delete,
         targets: {resource: $@ -t|--target}, match: pulumi destroy -s qa, no_match: pulumi destroy --preview-only}
      - {id: pulumi-local, command: [install|new|convert, stack select, config set|rm|set-all], effect: task.run,
         match: pulumi stack select qa, no_match: pulumi stack rm qa}
      - {id: pulumi-other, verbs: $@, match: pulumi stack init qa, no_match: pulumi up}

  cdk|aws-cdk|cdktf|cdklocal|cdk8s:
    values: -a --app -c --context --profile -o --output --require-approval --parameters -O --outputs-file -r --role-arn -l? --language
    help: [-h, $#=0]
    targets: {context: --profile or $AWS_PROFILE}
    also: [{code: {shell: '-a|--app=/\s/'}}]
    rules:
      - {id: cdk-look, command: ls|list|diff|drift|metadata|notices|doctor|docs|doc|output|plan, effect: remote.read,
         match: cdk diff, no_match: cdk deploy}
      - {id: cdk-synth, command: synth|synthesize|context|get|ack|acknowledge, effect: task.run, match: cdk synth, no_match: cdk deploy}
      - {id: cdk-init, command: init, unless: --generate-only|--list, effect: package.add, targets: {package: aws-cdk-lib},
         match: cdk init app, no_match: cdk synth}
      - {id: cdk-destroy, command: destroy|gc, effect: resource.delete, targets: {resource: $@}, traits: {everything: --all},
         match: cdk destroy Api, no_match: cdk diff}
      - {id: cdk-deploy, command: deploy|apply|watch|bootstrap|rollback, effect: deploy.run, targets: {resource: $@},
         traits: {everything: --all}, match: cdk deploy Api, no_match: cdk synth}
      - {id: cdk-other, command: '*', effect: resource.update, targets: {resource: $@}, match: cdk import Api, no_match: cdk ls}

  ansible|ansible-playbook|ansible-pull|ansible-console:
    values: -i --inventory -l --limit -e --extra-vars -t --tags --skip-tags -u --user -m --module-name -a --args -f --forks --private-key --vault-* -c --connection -U --url
    help: -h
    dry_run: [--check|--syntax-check|--list-*, -C $program!=ansible-pull]
    targets: {context: -i|--inventory, host: -l|--limit}
    rules:
      - {id: ansible-look, when: -m|--module-name=ping|setup|*.ping|*.setup|gather_facts|stat|debug, effect: remote.read,
         match: ansible all -m ping, no_match: ansible all -a uptime}
      - {id: ansible-command, when: -a|--args, unless: -m|--module-name!=shell|command|raw|*.shell|*.command, effect: remote.shell,
         targets: {host: $1}, traits: {other-host: true, root: -b|--become}, code: {shell: -a|--args},
         match: ansible web -a uptime, no_match: ansible web -m apt -a name=git}
      - {id: ansible-apply, effect: deploy.run, targets: {resource: $@},
         match: ansible-playbook site.yml, no_match: ansible-playbook site.yml --check}

  ansible-doc|ansible-inventory|ansible-config|infracost:
    rules: [{id: ansible-info, effect: info.read, writes: --output, match: ansible-inventory --graph, no_match: ansible all -m ping}]

  ansible-lint|ansible-test:
    rules: [{id: ansible-test, effect: test.run, match: ansible-lint site.yml, no_match: ansible-lint --help}]

  ansible-galaxy:
    values: -r --requirements-file --role-file -p
    help: -h
    rules:
      - {id: galaxy-look, command: '** list|search|info|verify', effect: info.read,
         match: ansible-galaxy collection list, no_match: ansible-galaxy install a.b}
      - {id: galaxy-add, command: '** install', when: $1, effect: package.add, targets: {package: $@},
         match: ansible-galaxy install a.b, no_match: ansible-galaxy install -r req.yml}
      - {id: galaxy-local, command: '** install|init|build|download|remove', effect: package.install,
         match: ansible-galaxy install -r req.yml, no_match: ansible-galaxy list}
      - {id: galaxy-other, verbs: $@, match: ansible-galaxy collection publish a.tgz, no_match: ansible-galaxy list}

  ansible-vault:
    values: --vault-* --new-vault-* --output --name
    help: -h
    rules:
      - {id: ansible-vault-read, command: view|decrypt|edit, effect: secret.read, targets: {resource: $@},
         match: ansible-vault view a.yml, no_match: ansible-vault encrypt a.yml}
      - {id: ansible-vault-rekey, command: rekey, effect: secret.write, targets: {resource: $@},
         match: ansible-vault rekey a.yml, no_match: ansible-vault view a.yml}
      - {id: ansible-vault-encrypt, command: encrypt|create|encrypt_string, effect: task.run,
         match: ansible-vault encrypt a.yml, no_match: ansible-vault view a.yml}

  packer:
    single_dash: true
    values: -var -var-file -only -except
    help: [-h, -help, -version, -v, $1=version, $#=0]
    rules:
      - {id: packer-build, command: build, effect: resource.create, targets: {resource: $1},
         traits: [creates], match: packer build a.pkr.hcl, no_match: packer validate .}
      - {id: packer-local, command: [validate|inspect|fmt|fix|console|init|hcl2_upgrade, plugins installed|required], effect: task.run,
         match: packer validate ., no_match: packer build .}
      - {id: packer-plugin, command: plugins *, effect: software.install, targets: {package: $1},
         match: packer plugins install a, no_match: packer plugins installed}
