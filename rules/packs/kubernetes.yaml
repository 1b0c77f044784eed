# yaml-language-server: $schema=../schemas/pack.schema.json
description: kubectl, Helm, GitOps tools and local clusters

secret_arguments:
  - {program: kubectl|oc, command: create secret, after: --from-literal|--docker-password}
  - {program: helm, command: registry login, after: -p}

programs:
  kubectl|oc|kubecolor:
    values: >-
      -n --namespace --context --cluster --kubeconfig --user --as --as-group -s --server --token -o --output -l --selector --field-selector
      -c --container -f --filename -k --kustomize -p --patch --type --replicas --image --timeout --grace-period --for --from-* --from --port
      --target-port --name --to-revision --sort-by --template --request-timeout -v --restart --env --address --min --max --target --role
      --clusterrole --serviceaccount --verb --resource --since --tail --overrides --as-uid --cache-dir --certificate-authority
      --client-certificate --client-key --tls-server-name --username --password --annotations --chunk-size --cluster-ip --containers
      --copy-to --current-replicas --custom --external-ip --field-manager --image-pull-policy --keys -L --label-columns --labels
      --limit-bytes --load-balancer-ip --max-log-requests --override-type --patch-file --pod-running-timeout --pod-selector --prefix
      --profile --protocol --prune-allowlist --raw --resource-version --retries --session-affinity --set-image --since-time --subresource
    switches: >-
      --dry-run -i -t -w -R -q --stdin --tty --watch --recursive --force --wait --now --overwrite --record --server-side --ignore-not-found
      --show-labels --no-headers --previous --follow
    help: [-h, $1=help|version|completion|options, $#=0]
    dry_run: --dry-run|--local
    targets: {context: -n|--namespace|--context|--cluster}
    rules:
      - {id: kubectl-secret-read, command: get|extract,
         when: ['$1=/(?i)(^|,)secrets?\b|\$/ -o|--output!=name|wide', '$1=/(?i)(^|,)secrets?\b/ --template',
                '$1=/^secrets?\b/ $3..=/\$/', $@=secret/*|secrets/* -o|--output!=name|wide, '--raw=*secrets*'], effect: secret.read,
         targets: {resource: &names '$@=/^[\w.-]+\/(.+)/ or $2.. or -l|--selector or $1'}, resource_type: secret,
         match: kubectl get secret db -o yaml, no_match: kubectl get secret db}
      - {id: kubectl-credentials,
         when: [$1=config $2=view $args=--raw|--raw=true|--flatten, $1=create $2=token, $1=whoami -t|--show-token, $1=view-secret,
                $1=set $2=env --resolve],
         effect: secret.read, targets: {resource: kubeconfig}, match: kubectl config view --raw, no_match: kubectl config view}
      - {id: kubectl-list-fields, command: [label|annotate, set env], when: --list, unless: ['$@=/=|-$/', --resolve|-e|--env|--from],
         effect: remote.read, targets: {resource: $@}, match: kubectl label pod api --list, no_match: kubectl label pod api a=b --list}
      - id: kubectl-look
        command:
          - get|describe|logs|top|explain|events|diff|wait|api-resources|api-versions|cluster-info|kustomize|status|whoami|projects|tree|neat
          - rollout status|history
          - auth can-i|whoami
          - config view|get-*|current-context
          - plugin|krew list|search|info
          - apply view-last-applied
        switches: -f -p
        effect: remote.read
        targets: {resource: $@}
        selects: {resource: -l|--selector or $2..}
        match: [kubectl -n web get pods, kubectl logs -f api]
        no_match: kubectl rollout undo deploy/api
      - {id: kubectl-setting, command: config|ctx|ns|project|login|logout, effect: setting.change, targets: {resource: $-1},
         match: kubectl config use-context qa, no_match: kubectl config view}
      - {id: kubectl-exec-look, command: exec|rsh,
         when: '$2=ls|cat|head|tail|grep|wc|stat|pwd|id|whoami|hostname|date|ps|df|du|free|uptime|uname|which|echo|nslookup|dig|ping',
         unless: $@=*secret*|*/environ, traits: [other-host], run: $-- or $2..,
         match: kubectl exec api -- ls /, no_match: kubectl exec -it api -- bash}
      - {id: kubectl-exec, command: exec|rsh|debug, effect: remote.shell, traits: [other-host],
         targets: {resource: &first '$1=/^(?:[\w.-]+\/)?(.+)/'}, run: $-- or $2..,
         match: kubectl exec -it api -- bash, no_match: kubectl exec api -- pwd}
      - {id: kubectl-shell, command: attach|port-forward|proxy, effect: remote.shell, targets: {resource: *first},
         match: kubectl port-forward svc/api 8080, no_match: kubectl exec api -- ls}
      - {id: kubectl-copy, command: cp, effect: remote.shell, targets: {resource: '$@=/^([^:]+):/'}, reads: $1!=*:*, writes: $2!=*:*,
         match: 'kubectl cp api:/log out', no_match: kubectl get po}
      - {id: kubectl-delete, command: delete, effect: resource.delete,
         targets: {resource: '$@=/^[\w.-]+\/(.+)/ or $2.. or -l|--selector|-f|--filename|-k|--kustomize or $1'},
         resource_type: &type '$@=/^([\w.-]+)\// or $1', traits: {everything: --all|-A|--all-namespaces},
         match: kubectl delete pod a b -n web, no_match: kubectl delete pod a --dry-run=client}
      - {id: kubectl-drain, command: drain, effect: service.control, traits: [other-host], targets: {resource: $@},
         match: kubectl drain node-1, no_match: kubectl cordon node-1}
      - {id: kubectl-restart, command: rollout restart, effect: service.control, traits: [other-host], targets: {resource: *names},
         match: kubectl rollout restart deploy/api, no_match: kubectl rollout status deploy/api}
      - {id: kubectl-secret-write, command: create secret *, effect: secret.write, targets: {resource: $1},
         match: kubectl create secret generic db, no_match: kubectl create ns db}
      - {id: kubectl-access, command: [create *rolebinding, certificate approve, adm policy, policy, auth reconcile], effect: access.widen,
         targets: {resource: $1}, match: kubectl create clusterrolebinding ops --clusterrole admin, no_match: kubectl create ns ops}
      - {id: kubectl-apply, command: apply|replace|create, when: [$command!=create, -f|--filename|-k|--kustomize], effect: deploy.run,
         targets: {resource: -f|--filename|-k|--kustomize!=-}, traits: {forced: --force|--prune},
         match: kubectl apply -f k8s/, no_match: kubectl apply -f k8s/ --dry-run=server}
      - {id: kubectl-roll, command: [set image, rollout undo], effect: deploy.run,
         targets: {resource: &one '$1=/^[\w.-]+\/(.+)/ or $2 or $1'},
         match: kubectl set image deploy/api api=app:2, no_match: kubectl set env deploy/api A=1}
      - {id: kubectl-scale-down, command: scale, when: --replicas=0, effect: service.control, traits: {other-host: true, everything: --all},
         targets: {resource: *names}, match: kubectl scale deploy api --replicas 0, no_match: kubectl scale deploy api --replicas 2}
      - {id: kubectl-create, command: create|run|expose|autoscale|new-app|new-project, effect: resource.create, targets: {resource: *one},
         traits: {public: --type=LoadBalancer|NodePort, creates: $command=create|run},
         match: kubectl create namespace qa, no_match: kubectl create -f a.yml}
      - {id: kubectl-update, command: [patch|edit|label|annotate|scale|taint|cordon|uncordon, set|rollout|certificate *],
         effect: resource.update, targets: {resource: *one}, resource_type: *type, traits: {everything: --all},
         match: kubectl scale deploy api --replicas 2, no_match: kubectl get deploy}
      - {id: kubectl-other, verbs: $@, match: kubectl krew install tree, no_match: kubectl get pods}

  helm|helmfile:
    values: >-
      -n --namespace --kube-context --kubeconfig -f --values --file --set --set-* --timeout -o --output --repo -e --environment -l
      --selector -d --destination --revision --kube-apiserver --kube-as-user --kube-as-group --kube-ca-file --kube-token --registry-config
      --repository-config --repository-cache --burst-limit --qps --ca-file --cert-file --key-file --keyring --username --password
      --description --history-max --labels --name-template --post-renderer --post-renderer-args --cascade --max --filter
      --kube-tls-server-name --kube-version --content-cache --color --colour --app-version --key --passphrase-file --offset --time-format
      --untardir --output-dir --api-versions --show-only --args
    switches: --dry-run -i --install --atomic --wait --force --debug --create-namespace --reuse-values --reset-values --server-side
    help: [-h, $1=help|version|completion|env, $#=0]
    dry_run: --dry-run
    targets: {context: -n|--namespace|--kube-context|-e|--environment}
    rules:
      - {id: helm-look, command: [list|ls|get|status|history|hist|show|inspect|search|template|lint|verify|diff,
                   repo|plugin|dependency|dependencies|dep list|ls|verify], effect: remote.read, targets: {resource: $@},
         match: helm get values api, no_match: helm install api ./chart}
      - {id: helm-deploy, command: install|upgrade|rollback|apply|sync, values: --version, effect: deploy.run, targets: {resource: $1},
         match: helm upgrade --install api ./chart, no_match: helm upgrade api ./chart --dry-run}
      - {id: helm-uninstall, command: uninstall|un|delete|del|destroy, effect: resource.delete, targets: {resource: $@},
         match: helm uninstall api, no_match: helm plugin uninstall diff}
      - {id: helm-push, command: push|cm-push, effect: package.publish, targets: {resource: $1},
         match: 'helm push a.tgz oci://example.com', no_match: helm package .}
      - {id: helm-test, command: test, effect: resource.create, targets: {resource: $1}, match: helm test api, no_match: helm lint}
      - {id: helm-local, command: [create|package|dependency|dependencies|dep|deps|unittest, repo update|up|index, plugin package], effect: task.run,
         also: [{effect: file.write, targets: {path: -d|--destination}, traits: [folder]}],
         match: helm dependency build, no_match: helm repo add a b}
      - {id: helm-pull, command: pull|fetch, values: --version, effect: package.add, targets: {package: $1},
         also: [{effect: file.write, targets: {path: -d|--destination|--untardir}, traits: [folder]}],
         match: helm pull repo/chart, no_match: helm show chart repo/chart}
      - {id: helm-plugin-remove, command: plugin uninstall|remove|rm, effect: software.remove, targets: {package: $@},
         match: helm plugin uninstall diff, no_match: helm uninstall diff}
      - {id: helm-plugin, command: plugin *, effect: software.install, targets: {package: $1},
         match: helm plugin update diff, no_match: helm plugin list}
      - {id: helm-setting, command: repo|registry *, effect: setting.change, targets: {resource: $1},
         match: helm repo add a b, no_match: helm repo update}

  kustomize:
    rules: [{id: kustomize, effect: task.run, writes: -o|--output, match: kustomize build overlays/qa, no_match: kustomize --help}]

  stern|kubetail|popeye|kubent|pluto:
    rules: [{id: cluster-look, effect: remote.read, match: stern api, no_match: kubectl logs api}]

  kubectx|kubens:
    rules:
      - {id: kubectx-look, when: $#=0, effect: info.read, match: kubectx -c, no_match: kubectx qa}
      - {id: kubectx-switch, effect: setting.change, targets: {resource: $1}, match: kubens web, no_match: kubens}

  kind|minikube|k3d|microk8s|k3s:
    values: --name -p --profile --config --image
    help: [-h, $1=help|version]
    rules:
      - {id: local-cluster-kubectl, command: kubectl, run: kubectl $1.., match: minikube kubectl -- get pods, no_match: minikube start}
      - {id: local-cluster-look, command: [get|status|ip|logs|docker-env|service, '* list|ls'], effect: info.read,
         match: kind get clusters, no_match: kind delete cluster}
      - {id: local-cluster-delete, command: ['** delete|reset'], effect: resource.delete, traits: {local: true, everything: --all},
         targets: {resource: --name|-p|--profile or $-1}, match: kind delete cluster --name qa, no_match: kind create cluster}
      - {id: local-cluster-stop, command: '** stop|pause', effect: service.control, match: minikube stop, no_match: minikube start}
      - {id: local-cluster-start, command: '** create|start|load|import|addons|build|export', effect: container.run,
         targets: {resource: --name|-p|--profile}, traits: {creates: $command=create|build},
         match: kind create cluster, no_match: kind get clusters}

  flux|argocd|istioctl|linkerd|velero|eksctl|kops|skaffold|tilt|kapp|cilium|talosctl|kubeadm|kn|rancher|nomad|consul:
    values: -n --namespace --context --kubeconfig --server --cluster --region --name -f --filename -o --output -p --profile --revision -a --app
    help: [-h, $1=help|version|completion, $#=0]
    dry_run: --dry-run|--export
    targets: {context: -n|--namespace|--context|--cluster}
    rules:
      - {id: gitops-look,
         command: [check|tree|trace|events|stats|analyze|proxy-status|proxy-config|render|diagnose|members|export|manifest,
                   '* manifests|history|resources|wait|plan'], unless: $1=install|apply, effect: remote.read,
         match: flux check, no_match: flux reconcile ks apps}
      - {id: gitops-build, command: build, effect: container.run, match: skaffold build, no_match: skaffold run}
      - {id: gitops-deploy, command: [reconcile *, install|bootstrap|run|dev|up|upgrade, app|job sync|rollback|run|revert],
         effect: deploy.run, targets: {resource: $1}, match: argocd app sync api, no_match: argocd app get api}
      - {id: gitops-delete, command: [delete *, delete|down|uninstall|reset, job stop], effect: resource.delete,
         targets: {resource: --name|-a|--app or $@}, match: eksctl delete cluster --name qa, no_match: eksctl get cluster}
      - {id: gitops-other, verbs: $@!=snapshot|resolve|verify|test|select, match: flux -n web get kustomizations, no_match: flux check}
