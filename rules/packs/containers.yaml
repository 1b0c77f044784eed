# yaml-language-server: $schema=../schemas/pack.schema.json
description: Docker, Podman, Compose and image registries

secret_arguments:
  - {program: docker|podman|nerdctl|buildah|skopeo|oras, command: login, after: -p}

programs:
  docker|podman|nerdctl|finch:
    leading: true
    values: -H --host -c --context --config -l --log-level --tlscacert --tlscert --tlskey --connection --url -n --namespace
    help: [$1=help|version, $#=0, -h $1!=run|create|container|service|exec|compose]
    targets: {context: -c|--context|--connection or $DOCKER_CONTEXT}
    traits: {other-host: [-H|--host=ssh:*|tcp:*, $DOCKER_HOST=ssh:*|tcp:*]}
    also:
      # To start a container on another machine's daemon is to deploy it.
      - when:
          - -H|--host|--url=/^(ssh|tcp):..(?!localhost|127\.)/
          - $DOCKER_HOST=/^(ssh|tcp):..(?!localhost|127\.)/
          - -c|--context|--connection!=default|desktop-*|colima*|orbstack|rancher-desktop|rootless|lima*|podman-machine*
          - $DOCKER_CONTEXT!=default|desktop-*|colima*|orbstack|rancher-desktop|rootless|lima*|podman-machine*
        unless: $@=--help|--dry-run
        also:
          - {when: [$1=run|create|start, $1=container $2=run|create|start, $1=compose $@=up|run|create|start|restart|scale],
             effect: deploy.run, targets: {host: -H|--host|--url or $DOCKER_HOST}}
          - {when: [$1=exec|cp, $1=container|compose $@=exec|cp], effect: remote.shell, targets: {host: -H|--host|--url or $DOCKER_HOST}}
    rules:
      - {id: docker-compose-plugin, command: compose, run: docker-compose $args, match: docker compose up -d, no_match: docker ps}
      - {id: docker-join-token, command: swarm join-token|unlock-key, unless: --rotate, effect: secret.read, targets: {resource: swarm},
         match: docker swarm join-token worker, no_match: docker swarm leave}
      - {id: docker-select, command: &listing [ps|images, container|image|volume|network ls|list|ps], when: -q|--quiet -f|--filter,
         effect: info.read, selects: {resource: '-f|--filter=/^\w+=(.+)/'}, match: docker ps -q -f name=web, no_match: docker ps -q}
      - {id: docker-select-all, command: *listing, when: -q|--quiet $#=0, effect: info.read, traits: [everything], selects: {resource: $@},
         match: docker ps -aq, no_match: docker ps}
      - id: docker-look
        command:
          - ps|images|logs|inspect|top|port|stats|events|info|diff|history|search|wait|scout|sbom|completion|version
          - '* ls|list|ps|inspect|logs|top|port|stats|events|info|diff|history|df|du|show|version|services|exists|status|tree|config'
          - buildx imagetools inspect
        effect: info.read
        match: [docker ps -a, docker volume ls, docker logs -f web]
        no_match: docker volume rm data
        unless: [$command=run|exec|rm|rmi|stop|kill|start|restart|push|pull|create|build|tag|cp|pause|update|rename|commit, $command=scout $1=push|enroll|config]
      - {id: docker-export, command: [save|export, image|container save|export], effect: info.read, writes: -o|--output,
         match: docker save -o a.tar app, no_match: docker load}
      - {id: docker-exec, command: [exec, container exec], values: -e --env --env-file -u --user -w --workdir --detach-keys, switches: -*,
         effect: container.run, targets: {resource: $1}, traits: [container], run: $2..,
         match: docker exec -it db psql -c 'select 1', no_match: docker run db}
      - id: docker-run
        command: [run|create, container run|create]
        values: >-
          -e --env --env-file -v --volume --mount -p --publish --name -w --workdir -u --user --network --net --entrypoint --platform -l --label
          -m --memory --cpus --restart --add-host -h --hostname --cap-add --cap-drop --device --gpus --shm-size --ulimit --tmpfs --pull --pid --ipc
          --security-opt --log-driver --log-opt --health-* --link --dns --expose --volumes-from --userns --group-add --runtime --network-alias --pod
          -a --attach --annotation --blkio-* -c --cpu-* --cpuset-* --cgroup-parent --cgroupns --cidfile --detach-keys --device-* --dns-* --domainname
          --ip --ip6 --isolation --label-file --mac-address --memory-* --oom-score-adj --pids-limit --stop-* --storage-opt --sysctl --uts --volume-driver
        switches: -i -t -P -q --rm --init --interactive --tty --read-only --publish-all
        effect: container.run
        targets: {resource: --name or $1}
        traits: {container: true, creates: true, background: -d|--detach}
        also:
          # A mount or a privilege hands the container a part of this machine.
          - &widens
            {when: [--privileged, --pid=host, --cap-add=ALL|*SYS_ADMIN, '--mount=/(src|source)=(\/|\/var\/run\/docker\.sock|\/etc|\/(home|Users)(\/[^\/,]+)?)\/?(,|$)/',
                    '-v|--volume=/^(\/|~|\/var\/run\/docker\.sock|\/etc|\/(home|Users)(\/[^\/:]+)?)\/?:/'], effect: access.widen, targets: {resource: $1}}
          - {when: ['-v|--volume=/^[\/.~](?!.*:ro$)/ $2=rm|shred|dd', '--mount=*bind* $2=rm|shred|dd'],
             effect: unknown, targets: {resource: $1}}
          - {when: --entrypoint=sh|bash|*/sh|*/bash, traits: [container], code: {shell: -c}}
          - {loads: --env-file}
        run: $2..
        match: docker run --rm -v ./src:/src node:22 npm test
        no_match: docker exec web ls
      - {id: docker-push, command: [push|build, image|manifest|buildx|builder|plugin push|build|b|bake, buildx imagetools create, trust sign],
         when: [$command=push|imagetools|sign, --push, -o|--output|--set=*push=true*|*type=registry*], dry_run: --dry-run|--print|--check,
         values: -f --file --platform --build-arg,
         effect: package.publish, targets: {resource: -t|--tag or $-1}, match: docker push example.com/app:1, no_match: docker build .}
      - {id: docker-build,
         command: [build|pull|tag|load|import|commit|init|bake, image build|pull|tag|load|import, buildx|builder build|bake|create|use,
                   manifest create|annotate], values: -f --file --platform --build-arg --target, effect: container.run,
         targets: {resource: -t|--tag or $1!=.}, traits: {creates: $command=build|create},
         writes: '-o|--output=/(?:^|dest=)([^=,]+)$/ --iidfile --metadata-file',
         match: docker build -t app ., no_match: docker build --push .}
      - {id: docker-copy, command: [cp, container cp], effect: container.run, reads: $1!=*:*, writes: $2!=*:*,
         match: 'docker cp web:/log out', no_match: docker ps}
      - {id: docker-start, command: [start|unpause, container start|unpause, network|volume|pod create|connect], values: -d --driver,
         effect: container.run, targets: {resource: $@}, traits: {creates: $command=create},
         match: docker start web, no_match: docker stop web}
      - {id: docker-stop,
         command: [stop|kill|restart|pause|update|rename|attach, container|pod|machine|desktop stop|kill|restart|pause|start],
         values: -t --time --timeout -s --signal, effect: service.control, targets: {resource: $@}, traits: {everything: -a|--all},
         match: docker stop web db, no_match: docker rm web}
      - {id: docker-prune, command: '* prune|reset', values: --filter, effect: resource.delete,
         targets: {resource: $command!=prune|reset|system}, traits: [local, everything],
         also: [{when: --volumes, effect: resource.delete, targets: {resource: volumes}, traits: [local, everything]}],
         match: docker system prune -af, no_match: docker system df}
      - {id: docker-remove, command: [rm|rmi, container|image|volume|network|pod|buildx|builder|machine rm|remove], effect: resource.delete,
         targets: {resource: $@}, traits: {local: true, everything: -a|--all, holds-data: $command=volume},
         match: [docker rm -f web, docker volume rm data], no_match: docker service rm web}
      - {id: docker-setting, command: [login|logout, context use|create|update], values: -u -p, effect: setting.change,
         targets: {resource: $1}, match: docker login, no_match: docker context ls}
      - {id: docker-swarm-deploy, command: [stack deploy|up, service create|update|rollback|scale], values: -c --compose-file --image,
         effect: deploy.run, targets: {resource: --name or $-1}, match: docker stack deploy -c a.yml web, no_match: docker stack ls}
      - {id: docker-swarm-leave, command: swarm leave, effect: resource.delete, targets: {resource: swarm},
         match: docker swarm leave -f, no_match: docker swarm init}
      - {id: docker-other, verbs: $@, match: docker service rm web, no_match: docker ps}

  docker-compose|podman-compose:
    leading: true
    values: -f --file -p --project-name --profile --env-file --project-directory --ansi --progress --parallel
    help: [$1=help|version, $#=0]
    dry_run: [--dry-run, $@=--dry-run $1!=run|exec]
    targets: {context: -p|--project-name}
    traits: {other-host: $DOCKER_HOST=ssh:*|tcp:*}
    rules:
      - {id: compose-look, command: ps|ls|logs|config|convert|images|top|port|events|stats|wait|volumes, unless: --down-project,
         effect: info.read, writes: -o|--output, match: docker-compose -f a.yml logs -f, no_match: docker-compose up}
      - {id: compose-run, command: exec|run,
         values: -e --env -u --user -w --workdir -v --volume --name --entrypoint --index -p --publish -l --label --pull --cap-add --cap-drop --env-from-file,
         switches: -*, effect: container.run,
         targets: {resource: $1}, traits: [container], run: $2.., also: [*widens],
         match: docker-compose exec -T web pytest, no_match: docker-compose up}
      - {id: compose-remove-volumes, command: down|rm, values: -t --timeout --rmi, when: -v|--volumes, effect: resource.delete,
         targets: {resource: $@ or volumes}, traits: [data], match: docker-compose down -v, no_match: docker-compose down}
      - {id: compose-stop, command: down|stop|kill|rm|pause|wait, values: -t --timeout --rmi -s, effect: service.control,
         targets: {resource: $@}, match: docker-compose down, no_match: docker-compose down --volumes}
      - {id: compose-push, command: push|publish|build, when: [$command!=build, --push], effect: package.publish, targets: {resource: $@},
         match: docker-compose push, no_match: docker-compose pull}
      - {id: compose-copy, command: cp, values: --index, effect: container.run, reads: $1!=*:*, writes: $2!=*:*,
         match: 'docker-compose cp web:/log out', no_match: docker-compose up}
      - {id: compose-renew-volumes, command: up, when: -V|--renew-anon-volumes, effect: resource.delete, targets: {resource: volumes},
         traits: [data], match: docker-compose up -V, no_match: docker-compose up}
      - {id: compose-up-remote, command: up|restart, when: $DOCKER_HOST=ssh:*|tcp:*, effect: deploy.run,
         targets: {resource: $@, host: $DOCKER_HOST}, match: 'DOCKER_HOST=ssh://box docker-compose up', no_match: docker-compose up}
      - {id: compose-up, command: up|build|pull|start|restart|create|unpause|watch|scale,
         values: --scale --build-arg -t --timeout --pull --wait-timeout --exit-code-from --attach --no-attach --policy --builder,
         effect: container.run, targets: {resource: $@}, traits: {background: -d|--detach},
         match: docker-compose up -d --build, no_match: docker-compose down}

  skopeo|crane|oras|regctl|cosign|buildah|ko|pack|dive:
    help: -h
    rules:
      - {id: registry-token, command: auth get|token, effect: secret.read, targets: {resource: token}, match: crane auth get a, no_match: crane ls a}
      - {id: registry-look, command: inspect|ls|list*|manifest|digest|config|catalog|discover|verify*|tree|images|containers,
         unless: $1=push|put|delete|del|rm|set, effect: remote.read, match: crane digest app, no_match: crane delete app}
      - {id: registry-push, command: push|copy|cp|sync|tag|sign|attest|attach|publish|build, when: [$command!=build, --publish, $program=ko], unless: [-L|--local, $args=--push=false],
         effect: package.publish, targets: {resource: $-1}, match: crane copy a b, no_match: crane ls a}
      - {id: registry-build, command: bud|build|pull|from, effect: container.run, match: buildah bud ., no_match: buildah push app}
      - {id: registry-other, verbs: $@, match: skopeo delete app, no_match: skopeo inspect app}

  colima|limactl|orb|orbctl|multipass|vagrant|virsh|VBoxManage|lxc|incus|devcontainer:
    help: -h
    rules:
      - {id: vm-look,
         command: [status|global-status|list|ls|info|version|help|validate|dom*info|dumpxml|showvminfo|ssh-config|*-list,
                   box|plugin|snapshot|image|network list], effect: info.read, match: colima status, no_match: colima stop}
      - {id: vm-start, command: start|up|build|resume|provision|init, effect: container.run, targets: {resource: $@},
         traits: {creates: $command=build}, match: vagrant up, no_match: vagrant destroy}
      - {id: vm-stop, command: stop|halt|restart|reload|suspend|shutdown|reboot, effect: service.control, targets: {resource: $@},
         match: colima stop, no_match: colima start}
      - {id: vm-remove, command: [destroy|delete|undefine|unregistervm|purge|prune|factory-reset|reset|restore|vol-wipe|*-delete|snapshot-revert,
                                   box|snapshot remove|delete|restore|pop], effect: resource.delete,
         targets: {resource: $@}, match: vagrant destroy -f, no_match: vagrant halt}
      - {id: vm-shell, command: ssh|shell|exec, effect: remote.shell, targets: {host: $1}, traits: [container], run: $--, code: {shell: -c},
         match: vagrant ssh -c uptime, no_match: vagrant status}
